package judgeharness;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Predicate;

/** Writes one run's static fields to a file, in the format of src/program/variables.rs. */
final class JudgeVariables {
    private static final String FILE = "judge-variables.json";
    private static final Predicate<Class<?>> IS_KNOWN_INITIALISED = initialisationTest();

    private final Class<?> mainClass;
    private final List<Class<?>> loaded;

    /** `mainClass` must be initialised already. `loaded` may still grow. */
    JudgeVariables(Class<?> mainClass, List<Class<?>> loaded) {
        this.mainClass = mainClass;
        this.loaded = loaded;
    }

    void write() {
        try (OutputStream file = new FileOutputStream(FILE)) {
            file.write(json().getBytes(StandardCharsets.UTF_8));
        } catch (IOException | ReflectiveOperationException | LinkageError ignored) {
            // The run is still valid without its variables.
        }
    }

    private String json() throws IllegalAccessException {
        StringJoiner json = new StringJoiner(",", "{", "}");
        for (Class<?> owner : loaded) {
            // Skip a class that may be uninitialised: reading its fields would run its initialiser.
            if (owner != mainClass && !IS_KNOWN_INITIALISED.test(owner)) {
                continue;
            }
            String prefix = owner == mainClass ? "" : owner.getSimpleName() + ".";
            for (Field field : owner.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                if (isStatic && !field.isSynthetic() && !field.isEnumConstant()) {
                    field.setAccessible(true);
                    json.add('"' + prefix + field.getName() + "\":" + JudgeJson.of(field.get(null)));
                }
            }
        }
        return json.toString();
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
