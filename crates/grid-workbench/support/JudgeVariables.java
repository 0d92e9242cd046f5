package judgeharness;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Predicate;

/**
 * Writes one run's static fields and the locals of its `main` to a file, in the format of
 * src/program/variables.rs, and logs the changes of some of them. Probes call the public members.
 */
public final class JudgeVariables {
    private static final Predicate<Class<?>> IS_KNOWN_INITIALISED = initialisationTest();

    /** The line that is running. It is negative if that line cannot change a variable. */
    public static int line;
    /** Null unless variables are being copied. */
    private static JudgeVariables current;

    private final Map<String, Object> locals = new LinkedHashMap<>();
    private final StringBuilder history = new StringBuilder();
    private final Class<?> mainClass;
    private final List<Class<?>> loaded;
    private final String watched;
    private String lastLogged = "";

    private JudgeVariables(Class<?> mainClass, List<Class<?>> loaded, String watched) {
        this.mainClass = mainClass;
        this.loaded = loaded;
        this.watched = watched;
    }

    /** `mainClass` must be initialised already. `loaded` may still grow. */
    static void start(Class<?> mainClass, List<Class<?>> loaded) throws IOException {
        byte[] watched = Files.readAllBytes(Paths.get("judge-watched.txt"));
        current = new JudgeVariables(mainClass, loaded, new String(watched, StandardCharsets.UTF_8));
        line = 0;
    }

    static void finish() {
        if (current != null) {
            write("judge-variables.json", current.json(name -> true));
            write("judge-history.txt", current.history.toString());
        }
        current = null;
    }

    public static boolean step(int next) {
        if (current != null && !current.watched.isEmpty() && line >= 0) {
            current.logChange();
        }
        line = next;
        return true;
    }

    public static void keep(String name, Object value) {
        if (current != null) {
            current.locals.put(name, value);
        }
    }

    private static void write(String file, String text) {
        try {
            Files.write(Paths.get(file), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException ignored) {
            // The run is still valid without its variables.
        }
    }

    /** Logs the watched variables if the line that has just run changed them. */
    private void logChange() {
        String json = json(watched::contains);
        if (!json.equals(lastLogged)) {
            history.append(line).append(' ').append(json).append('\n');
            lastLogged = json;
        }
    }

    private String json(Predicate<String> isWanted) {
        StringJoiner json = new StringJoiner(",", "{", "}");
        for (Class<?> owner : loaded) {
            // Skip a class that may be uninitialised: reading its fields would run its initialiser.
            if (owner == mainClass || IS_KNOWN_INITIALISED.test(owner)) {
                addFields(json, owner, isWanted);
            }
        }
        for (Map.Entry<String, Object> local : locals.entrySet()) {
            if (isWanted.test(local.getKey())) {
                json.add('"' + local.getKey() + "@main\":" + JudgeJson.of(local.getValue()));
            }
        }
        return json.toString();
    }

    private void addFields(StringJoiner json, Class<?> owner, Predicate<String> isWanted) {
        try {
            for (Field field : owner.getDeclaredFields()) {
                boolean isOwn = !field.isSynthetic() && !field.isEnumConstant();
                if (Modifier.isStatic(field.getModifiers()) && isOwn && isWanted.test(field.getName())) {
                    String prefix = owner == mainClass ? "" : owner.getSimpleName() + ".";
                    field.setAccessible(true);
                    json.add('"' + prefix + field.getName() + "\":" + JudgeJson.of(field.get(null)));
                }
            }
        } catch (ReflectiveOperationException | LinkageError ignored) {
            // The other classes' fields are still worth having.
        }
    }

    /** Tests whether a class is initialised. Only Unsafe can tell, and only up to JDK 21. */
    private static Predicate<Class<?>> initialisationTest() {
        try {
            Class<?> type = Class.forName("sun.misc.Unsafe");
            Method isPending = type.getMethod("shouldBeInitialized", Class.class);
            Field instance = type.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            Object unsafe = instance.get(null);
            return owner -> {
                try {
                    return !(Boolean) isPending.invoke(unsafe, owner);
                } catch (ReflectiveOperationException unknown) {
                    return false;
                }
            };
        } catch (ReflectiveOperationException | RuntimeException unknown) {
            return owner -> false;
        }
    }
}
