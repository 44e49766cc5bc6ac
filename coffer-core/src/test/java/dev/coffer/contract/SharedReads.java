package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.internal.storage.Containers;
import dev.coffer.memory.Container;
import dev.coffer.testing.Samples;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Any number of threads may read a container that none is changing. A race seldom shows in a test,
 * so the main check is of its cause: no read may write to any field or array.
 */
final class SharedReads {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "reading writes nothing",
                            SharedReads::readsWriteNothing,
                            Fault.WALKS_SHARE_POSITION));

    /** The names of the public methods that only read. */
    private static final Pattern READS =
            Pattern.compile(
                    "(get(?!And)|contains|is|has|peek|first|last|floor|ceiling|lower|higher|next|previous"
                        + "|index|count|to(?!Upper|Lower)|as|find(?!OrAdd)|binarySearch|least)([A-Z].*)?"
                        + "|(key|value|handle|row|rank|char|codePoint)At|size|length|checksum"
                        + "|equals|hashCode|validate|copyTo|min|max|sum|storageBytes|probeStats"
                        + "|cardinality|compareTo|keySet|values|entrySet|iterator|name");

    /** An LRU cache's {@code get} makes the entry the most recent. Its {@code peek} does not. */
    private static final Pattern WRITES_BY_DESIGN = Pattern.compile(".*LruCache\\.get.*");

    /**
     * Each is one number that is right whichever reader wrote it last, so readers may race on it.
     */
    private static final Set<String> HINTS = Set.of("RowTree.hint");

    private SharedReads() {}

    private static <C extends Container<C>> void readsWriteNothing(Subject<C> subject) {
        C container = new Churn(31, 0, 150, 400).play(subject, subject.growable(subject.plain()));
        C copy = Containers.emptyCopy(container, subject.plain());
        copy.ensureCapacity(container.capacity());
        List<Object> before = state(container);
        for (Method method : container.getClass().getMethods()) {
            String name = container.getClass().getSimpleName() + "." + method.getName();
            if (READS.matcher(method.getName()).matches()
                    && !WRITES_BY_DESIGN.matcher(name).matches()) {
                for (int id : new int[] {0, 1, 77, 149, 5000}) {
                    call(method, container, id, false);
                    call(method, container, id, true);
                }
                assertEquals(-1, firstChange(before, container), name + " wrote");
            }
        }
        subject.walks().forEach(walk -> walk.run(container, element -> {}));
        copy.copyFrom(container);
        assertEquals(-1, firstChange(before, container), "a walk or a copy wrote");

        long checksum = container.checksum();
        List<Object> contents = subject.contents(container);
        IntStream.range(0, 8)
                .parallel()
                .forEach(
                        reader -> {
                            assertEquals(contents, subject.contents(container));
                            assertEquals(checksum, container.checksum());
                        });
    }

    private static void call(Method method, Container<?> container, int id, boolean asSample) {
        Object[] arguments =
                Stream.of(method.getParameterTypes())
                        .map(type -> argument(type, container, id, asSample))
                        .toArray();
        try {
            method.setAccessible(true);
            // A view is read too.
            String.valueOf(method.invoke(container, arguments));
        } catch (InvocationTargetException refused) {
            // The arguments are blind guesses, and a read that refuses them must not write either.
            assertEquals(true, refused.getCause() instanceof RuntimeException, method::toString);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static Object argument(
            Class<?> type, Container<?> container, int id, boolean asSample) {
        if (type.isArray()) {
            return Array.newInstance(type.getComponentType(), 200);
        }
        if (type == int.class) {
            return asSample ? Samples.ofInt(id) : id;
        }
        if (type == long.class) {
            return asSample ? Samples.ofLong(id) : id;
        }
        if (type.isPrimitive()) {
            return Array.get(Array.newInstance(type, 1), 0);
        }
        if (asSample && type == Object.class) {
            return Samples.ofObject(id);
        }
        return type.isInstance(container) ? container : type.isInstance("") ? "a" + id : null;
    }

    private static int firstChange(List<Object> before, Container<?> container) {
        List<Object> after = state(container);
        return after.equals(before)
                ? -1
                : IntStream.range(0, Math.min(before.size(), after.size()))
                        .filter(index -> !before.get(index).equals(after.get(index)))
                        .findFirst()
                        .orElse(before.size());
    }

    /** Returns every number and reference in a container, down to its allocator's door. */
    private static List<Object> state(Container<?> container) {
        List<Object> state = new ArrayList<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        seen.add(container.allocator());
        addState(container, state, seen);
        return state;
    }

    private static void addState(Object object, List<Object> state, Set<Object> seen) {
        state.add(System.identityHashCode(object));
        if (object == null || !seen.add(object)) {
            return;
        }
        if (object instanceof Object[] references) {
            Stream.of(references).forEach(element -> addState(element, state, seen));
        } else if (object.getClass().isArray()) {
            IntStream.range(0, Array.getLength(object))
                    .forEach(index -> state.add(Array.get(object, index)));
        }
        for (Class<?> type = object.getClass();
                type.getName().startsWith("dev.coffer.");
                type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())
                        && !HINTS.contains(type.getSimpleName() + "." + field.getName())) {
                    addField(object, field, state, seen);
                }
            }
        }
    }

    private static void addField(Object owner, Field field, List<Object> state, Set<Object> seen) {
        try {
            field.setAccessible(true);
            if (field.getType().isPrimitive()) {
                state.add(field.get(owner));
            } else {
                addState(field.get(owner), state, seen);
            }
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }
}
