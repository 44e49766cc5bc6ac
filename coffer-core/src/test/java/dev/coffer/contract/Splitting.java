package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.ReadableIntSet;
import dev.coffer.memory.Container;
import dev.coffer.pool.SparseIntSet;
import dev.coffer.sequence.IntList;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.Spliterator;
import java.util.function.Supplier;
import java.util.stream.BaseStream;
import java.util.stream.Stream;

/** Holds every stream of a container, and of its views, to its order, size, halves and guards. */
public final class Splitting {
    private static final List<String> STREAMS = List.of("stream", "keyStream", "valueStream");
    private static final List<String> VIEWS =
            List.of("asList", "asSet", "asMap", "keySet", "values", "entrySet", "readOnly");

    private Splitting() {}

    /**
     * Returns whether a subject's class is a sequence, a set or a map. Listeners have no stream.
     */
    public static boolean appliesTo(Subject<?> subject) {
        return !subject.walksSurviveChanges()
                && methodOf(subject.growable(subject.plain()), "readOnly") != null;
    }

    public static <C extends Container<C>> void check(Subject<C> subject) {
        for (int steps : new int[] {0, 1, 7, 1500}) {
            C container =
                    new Churn(41, 0, 700, steps).play(subject, subject.growable(subject.plain()));
            List<Supplier<BaseStream<?, ?>>> streams = streamsOf(container);
            assertFalse(streams.isEmpty());
            for (Supplier<BaseStream<?, ?>> streamed : streams) {
                List<Object> whole = new ArrayList<>();
                Spliterator<?> oneByOne = streamed.get().spliterator();
                while (oneByOne.tryAdvance(whole::add)) {
                    assertEquals(container.size() - whole.size(), oneByOne.estimateSize());
                }
                assertEquals(container.size(), whole.size());
                assertEquals(whole, piecesOf(streamed.get().parallel().spliterator(), 0));
                assertEquals(whole, piecesOf(streamed.get().spliterator(), 150));
            }
            assertEquals(widened(walked(container)), widened(streamed(container)));
        }
        checkGuards(subject);
    }

    /** Splits down to pieces of a size, checks that each split halves, and joins the pieces. */
    public static List<Object> piecesOf(Spliterator<?> rest, int pieceSize) {
        assertTrue(rest.hasCharacteristics(Spliterator.ORDERED | Spliterator.SUBSIZED));
        long size = rest.getExactSizeIfKnown();
        List<Object> elements = new ArrayList<>();
        Spliterator<?> front = size > pieceSize ? rest.trySplit() : null;
        if (front == null) {
            assertTrue(size <= Math.max(pieceSize, 1));
            rest.forEachRemaining(elements::add);
            assertFalse(rest.tryAdvance(elements::add));
        } else {
            assertEquals(size / 2, front.getExactSizeIfKnown());
            assertEquals(size - size / 2, rest.getExactSizeIfKnown());
            elements.addAll(piecesOf(front, pieceSize));
            elements.addAll(piecesOf(rest, pieceSize));
        }
        assertEquals(size, elements.size());
        return elements;
    }

    private static <C extends Container<C>> void checkGuards(Subject<C> subject) {
        C container = subject.filled(subject.plain(), 50);
        int id = 50;
        for (Supplier<BaseStream<?, ?>> streamed : streamsOf(container)) {
            Spliterator<?> back = streamed.get().spliterator();
            subject.add(container, id++);
            assertEquals(container.size(), back.estimateSize(), "it binds at its first use");
            Spliterator<?> front = back.trySplit();
            int added = id++;
            assertThrows(
                    ConcurrentModificationException.class,
                    () -> front.forEachRemaining(element -> subject.add(container, added)));
            assertEquals(id, container.size(), "the first change ends the stream");
            assertThrows(ConcurrentModificationException.class, () -> back.tryAdvance(e -> {}));
            assertThrows(ConcurrentModificationException.class, back::trySplit);
        }
    }

    /** Returns the elements, or each key and then each value, by the container's own streams. */
    private static List<Object> streamed(Object container) {
        List<Object> elements = new ArrayList<>();
        for (String name : STREAMS) {
            if (methodOf(container, name) != null) {
                ((BaseStream<?, ?>) call(container, name))
                        .spliterator()
                        .forEachRemaining(elements::add);
            }
        }
        return elements;
    }

    /** Returns the same by iterators. */
    private static List<Object> walked(Object container) {
        Object view = container;
        for (String name : List.of("asList", "asSet", "asMap")) {
            view = methodOf(container, name) == null ? view : call(container, name);
        }
        if (view instanceof ReadableIntSet set) {
            return List.copyOf(IntList.of(set.toArray()).asList());
        }
        List<Iterable<?>> parts =
                view instanceof Map<?, ?> map
                        ? List.of(map.keySet(), map.values())
                        : List.of((Iterable<?>) view);
        List<Object> elements = new ArrayList<>();
        parts.forEach(part -> part.iterator().forEachRemaining(elements::add));
        return elements;
    }

    private static List<Object> widened(List<Object> elements) {
        return elements.stream().map(Splitting::widened).toList();
    }

    private static Object widened(Object element) {
        if (element instanceof Float number) {
            return number.doubleValue();
        }
        if (element instanceof Character letter) {
            return (int) letter;
        }
        return element instanceof Byte || element instanceof Short
                ? (Object) ((Number) element).intValue()
                : element;
    }

    private static List<Supplier<BaseStream<?, ?>>> streamsOf(Object source) {
        List<Supplier<BaseStream<?, ?>>> streams = new ArrayList<>();
        for (String name : STREAMS) {
            if (methodOf(source, name) != null) {
                streams.add(() -> (BaseStream<?, ?>) call(source, name));
            }
        }
        for (String name : VIEWS) {
            Object view = methodOf(source, name) == null ? source : call(source, name);
            // The view of a sparse set is its own, and splits as the JDK does.
            if (view != source && !(source instanceof SparseIntSet && view instanceof Set)) {
                streams.addAll(streamsOf(view));
            }
        }
        return streams;
    }

    private static Object call(Object target, String name) {
        try {
            return methodOf(target, name).invoke(target);
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError(name, failure);
        }
    }

    private static Method methodOf(Object target, String name) {
        return Stream.of(target.getClass().getMethods())
                .filter(method -> method.getName().equals(name) && method.getParameterCount() == 0)
                .filter(Method::trySetAccessible)
                .findFirst()
                .orElse(null);
    }
}
