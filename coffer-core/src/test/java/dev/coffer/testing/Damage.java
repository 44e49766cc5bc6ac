package dev.coffer.testing;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.reflect.Field;
import java.util.function.Consumer;
import org.junit.jupiter.api.function.Executable;

/** Reaches private state, to show that a {@code validate} notices what no public call can cause. */
public final class Damage {
    private Damage() {}

    /** Returns a field of an object. A dotted path goes through the objects that it holds. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    public static <T> T get(Object owner, String path) {
        try {
            Object value = owner;
            for (String name : path.split("\\.")) {
                value = field(value, name).get(value);
            }
            return (T) value;
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    /** Sets a field that {@link #get} would return. */
    public static void set(Object owner, String path, Object value) {
        int dot = path.lastIndexOf('.');
        Object holder = dot < 0 ? owner : get(owner, path.substring(0, dot));
        try {
            field(holder, path.substring(dot + 1)).set(holder, value);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    /** Asserts that a check throws {@link IllegalStateException}, and names this cause. */
    public static void assertReported(String cause, Executable check) {
        String message = assertThrows(IllegalStateException.class, check).getMessage();
        assertTrue(message.contains(cause), message);
    }

    /** Asserts that a structure passes its check before some damage, and fails it afterwards. */
    public static <T> void assertFound(T structure, Consumer<T> validate, Consumer<T> damage) {
        validate.accept(structure);
        damage.accept(structure);
        assertThrows(IllegalStateException.class, () -> validate.accept(structure));
    }

    private static Field field(Object owner, String name) {
        for (Class<?> type = owner.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        throw new AssertionError(owner.getClass() + " has no field " + name);
    }
}
