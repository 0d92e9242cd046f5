package judgeharness;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Converts one variable's value to JSON, without calling any of the program's methods. */
final class JudgeJson {
    private static final int MOST_ELEMENTS = 32;
    private static final int MOST_DEPTH = 5;
    private static final int MOST_NUMBERS = 6000;
    /** Caps the text's length, which bounds the work on a value that is mostly nulls. */
    private static final int MOST_CHARACTERS = 1 << 18;

    /** The fields of each class that can be read, by accessor. */
    private final Map<Class<?>, Map<String, Field>> fields = new LinkedHashMap<>();

    private final StringBuilder text = new StringBuilder();
    private int numbers;

    private JudgeJson() {}

    static String of(Object value) {
        JudgeJson json = new JudgeJson();
        try {
            json.value(value, 0);
        } catch (IllegalAccessException | RuntimeException unreadable) {
            // For example, a stale `subList` throws when it is read.
            return "null";
        }
        return json.isFull() ? "null" : json.text.toString();
    }

    private boolean isFull() {
        return numbers > MOST_NUMBERS || text.length() > MOST_CHARACTERS;
    }

    private void value(Object value, int depth) throws IllegalAccessException {
        Long number = integer(value);
        if (number != null) {
            numbers++;
            text.append(number.longValue());
        } else if (value == null || depth == MOST_DEPTH || isFull()) {
            text.append("null");
        } else if (value instanceof int[]) {
            integers((int[]) value);
        } else if (value.getClass().isArray()) {
            array(elementsOf(value), depth);
        } else if (isOwn(value.getClass())) {
            object(fieldsOf(value), depth);
        } else if (value instanceof Collection) {
            array(first((Collection<?>) value), depth);
        } else if (value instanceof Map) {
            map(first(((Map<?, ?>) value).entrySet()), depth);
        } else if (value instanceof Map.Entry) {
            Map<String, Object> members = new LinkedHashMap<>();
            members.put(".key", ((Map.Entry<?, ?>) value).getKey());
            members.put(".value", ((Map.Entry<?, ?>) value).getValue());
            object(members, depth);
        } else if (readableFields(value.getClass()).isEmpty()) {
            text.append("null");
        } else {
            object(fieldsOf(value), depth);
        }
    }

    /** A fast path for `int[]`, where most numbers are, with no reflection or boxing. */
    private void integers(int[] elements) {
        text.append('[');
        for (int i = 0; i < Math.min(elements.length, MOST_ELEMENTS); i++, numbers++) {
            text.append(i == 0 ? "" : ",").append(elements[i]);
        }
        text.append(']');
    }

    private void array(List<?> elements, int depth) throws IllegalAccessException {
        text.append('[');
        for (int i = 0; i < elements.size(); i++) {
            text.append(i == 0 ? "" : ",");
            value(elements.get(i), depth + 1);
        }
        text.append(']');
    }

    private void object(Map<String, Object> members, int depth) throws IllegalAccessException {
        String separator = "";
        text.append('{');
        for (Map.Entry<String, Object> member : members.entrySet()) {
            text.append(separator).append('"').append(member.getKey()).append("\":");
            value(member.getValue(), depth + 1);
            separator = ",";
        }
        text.append('}');
    }

    private void map(List<? extends Map.Entry<?, ?>> entries, int depth)
            throws IllegalAccessException {
        Map<String, Object> members = new LinkedHashMap<>();
        for (Map.Entry<?, ?> entry : entries) {
            Long key = integer(entry.getKey());
            if (key == null) {
                array(entries, depth);
                return;
            }
            members.put("[" + key + "]", entry.getValue());
        }
        object(members, depth);
    }

    private Map<String, Object> fieldsOf(Object value) throws IllegalAccessException {
        Map<String, Object> members = new LinkedHashMap<>();
        for (Map.Entry<String, Field> field : readableFields(value.getClass()).entrySet()) {
            members.put(field.getKey(), field.getValue().get(value));
        }
        return members;
    }

    private Map<String, Field> readableFields(Class<?> type) {
        return fields.computeIfAbsent(type, JudgeJson::findFields);
    }

    /** Finds all fields of the program's classes, and the public fields of library classes. */
    private static Map<String, Field> findFields(Class<?> type) {
        Map<String, Field> found = new LinkedHashMap<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : isOwn(owner) ? owner.getDeclaredFields() : owner.getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                    field.setAccessible(true);
                    found.putIfAbsent("." + field.getName(), field);
                }
            }
        }
        return found;
    }

    private static boolean isOwn(Class<?> type) {
        return type.getClassLoader() != null && !type.isSynthetic();
    }

    private static List<Object> elementsOf(Object array) {
        int length = Math.min(Array.getLength(array), MOST_ELEMENTS);
        List<Object> elements = new ArrayList<>(length);
        for (int i = 0; i < length; i++) {
            elements.add(Array.get(array, i));
        }
        return elements;
    }

    private static <T> List<T> first(Collection<T> collection) {
        List<T> elements = new ArrayList<>();
        Iterator<T> rest = collection.iterator();
        while (elements.size() < MOST_ELEMENTS && rest.hasNext()) {
            elements.add(rest.next());
        }
        return elements;
    }

    private static Long integer(Object value) {
        if (value instanceof Integer || value instanceof Long) {
            return ((Number) value).longValue();
        } else if (value instanceof Short || value instanceof Byte) {
            return ((Number) value).longValue();
        } else if (value instanceof Boolean) {
            return (Boolean) value ? 1L : 0L;
        } else if (value instanceof Character) {
            return (long) (Character) value;
        } else if (value instanceof Enum) {
            return (long) ((Enum<?>) value).ordinal();
        }
        return null;
    }
}
