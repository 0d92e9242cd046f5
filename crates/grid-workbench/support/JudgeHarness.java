package judgeharness;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Runs a Java program many times in one JVM, with a fresh class loader, and so fresh static fields,
 * each time.
 *
 * <p>Usage: JudgeHarness CLASSES MAIN_CLASS STREAMS. The protocol is described in
 * src/executors/warm.rs. With no arguments it only says that it is ready. If JUDGE_VARIABLES is set,
 * each run leaves its variables in a file.
 */
public final class JudgeHarness implements Runnable {
    /**
     * A class that mentions one of these may bypass our streams or change the JVM for later runs.
     */
    private static final String[] UNFIT_SIGNS = {
        "java/io/FileDescriptor", "/dev/std", "addShutdownHook", "setProperty", "setDefault"
    };

    private static final boolean COPIES_VARIABLES = System.getenv("JUDGE_VARIABLES") != null;

    private final Map<String, byte[]> classFiles = new HashMap<>();
    private final Path classes;
    private final String mainClass;
    private boolean isUnfit;
    private int status;

    private JudgeHarness(Path classes, String mainClass) {
        this.classes = classes;
        this.mainClass = mainClass;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        InputStream requests = System.in;
        PrintStream replies = System.out;
        replies.println("ready");
        if (args.length == 0) {
            return;
        }
        JudgeHarness harness = new JudgeHarness(Paths.get(args[0]), args[1]);
        Sink out = new Sink(Paths.get(args[2], "stdout"));
        Sink err = new Sink(Paths.get(args[2], "stderr"));
        while (requests.read() >= 0) {
            byte[] bytes = Files.readAllBytes(Paths.get(args[2], "stdin"));
            ByteArrayInputStream input = new ByteArrayInputStream(bytes);
            System.setIn(new BufferedInputStream(input));
            System.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
            System.setErr(new PrintStream(new BufferedOutputStream(err), true, "UTF-8"));

            JudgeProbe.start();
            Thread thread = new Thread(harness);
            thread.start();
            thread.join();

            replies.println(harness.reply(input.available() < bytes.length));
        }
    }

    @Override
    public void run() {
        status = 0;
        try {
            Loader loader = new Loader();
            Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
            main.setAccessible(true);
            if (!isUnfit) {
                if (COPIES_VARIABLES) {
                    Class<?> initialised = Class.forName(mainClass, true, loader);
                    JudgeVariables.start(initialised, loader.loaded);
                }
                main.invoke(null, (Object) new String[0]);
            }
        } catch (InvocationTargetException | ExceptionInInitializerError crash) {
            status = statusAfter(crash.getCause());
        } catch (Throwable other) {
            // A JDK 25 short `main` lands here, since only the `java` launcher can call it.
            isUnfit = true;
        } finally {
            JudgeVariables.finish();
        }
    }

    private static int statusAfter(Throwable thrown) {
        if (thrown instanceof JudgeProbe.Exit) {
            return ((JudgeProbe.Exit) thrown).status;
        }
        thrown.printStackTrace();
        return 1;
    }

    private String reply(boolean hasReadInput) {
        if (isUnfit || Thread.activeCount() > 1) {
            return "unfit";
        }
        return status + (hasReadInput ? " 1" : " 0");
    }

    /** Loads the program's classes and the JDK's, but of the harness's only what probes call. */
    private final class Loader extends ClassLoader {
        final List<Class<?>> loaded = new CopyOnWriteArrayList<>();

        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            for (Class<?> shared : new Class<?>[] {JudgeProbe.class, JudgeVariables.class}) {
                if (shared.getName().equals(name)) {
                    return shared;
                }
            }
            if (!classFiles.containsKey(name)) {
                classFiles.put(name, read(name));
            }
            byte[] bytes = classFiles.get(name);
            Class<?> defined = defineClass(name, bytes, 0, bytes.length);
            loaded.add(defined);
            return defined;
        }

        private byte[] read(String name) throws ClassNotFoundException {
            try {
                byte[] bytes = Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"));
                String text = new String(bytes, StandardCharsets.ISO_8859_1);
                for (String sign : UNFIT_SIGNS) {
                    isUnfit |= text.contains(sign);
                }
                return bytes;
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
        }
    }

    /** A file that stays open when the program closes its output, as many do. */
    private static final class Sink extends FileOutputStream {
        Sink(Path file) throws IOException {
            super(file.toFile(), true);
        }

        @Override
        public void close() {}
    }
}
