package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.coffer.hash.LongLongMap;
import dev.coffer.internal.hash.HashTable;
import dev.coffer.internal.sequence.IndexedSequence;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import dev.coffer.soak.Soak;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.BaseStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays the same seeded calls, of every public method, on each twin and on its heap class. */
class TwinModelTest {
    private static final int STEPS = 5000;
    private static final int RING = 5;

    /** What these return or take differs by design. */
    private static final Set<String> NOT_COMPARED =
            Set.of("allocator", "emptyCopy", "name", "setAllocator", "storageBytes");

    private static final Set<String> HEAP_ONLY =
            Set.of("addCombined", "radixSort", "readExternal", "writeExternal");
    private static final Set<String> RETURNS_CURSOR =
            Set.of("find", "findOrAdd", "first", "firstCursor", "next", "removeAt");
    private static final Set<String> TAKES_CURSOR =
            Set.of("keyAt", "next", "removeAt", "setValueAt", "valueAt");
    private static final Set<String> ADDS = Set.of("add", "addFirst", "addLast", "put");

    /** Two containers of one class, so that methods which take another have one. */
    private record Side(Container<?> first, Container<?> second) {}

    @ParameterizedTest
    @MethodSource("dev.coffer.offheap.TwinSubject#heapNames")
    @Tag(Soak.MODEL)
    void behavesLikeItsHeapTwin(String name) throws ReflectiveOperationException {
        String home = name.endsWith("List") || name.endsWith("Deque") ? "sequence" : "hash";
        Class<?> heapClass = Class.forName("dev.coffer." + home + "." + name);
        Side heap =
                new Side(
                        (Container<?>) heapClass.getConstructor().newInstance(),
                        (Container<?>) heapClass.getConstructor().newInstance());
        List<Method> methods = comparedMethods(heapClass);
        List<Method> adds =
                methods.stream().filter(method -> ADDS.contains(method.getName())).toList();
        Set<String> neverSucceeded = new TreeSet<>(methods.stream().map(Method::toString).toList());
        Random random = new Random(Soak.seed(name.hashCode()));
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            Side twin =
                    new Side(subject.growable(subject.plain()), subject.growable(subject.plain()));
            for (int step = 0;
                    step < STEPS || (!neverSucceeded.isEmpty() && step < 10 * STEPS);
                    step++) {
                Soak.countOperation();
                List<Method> choice = random.nextBoolean() ? adds : methods;
                Method method = choice.get(random.nextInt(choice.size()));
                long seed = random.nextLong();
                List<Object> expected = call(method, heap, seed);
                assertEquals(
                        expected,
                        call(counterpart(method, twin.first.getClass()), twin, seed),
                        "step " + step + ": " + method);
                if (!(expected.getFirst() instanceof Class)) {
                    neverSucceeded.remove(method.toString());
                }
            }
        }
        if (Soak.hasUsualSeeds()) {
            assertEquals(Set.of(), neverSucceeded);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ByteDeque",
                "ShortDeque",
                "IntDeque",
                "LongDeque",
                "FloatDeque",
                "DoubleDeque"
            })
    void aDequeIsLikeItsHeapTwinAtEveryHeadPosition(String name)
            throws ReflectiveOperationException {
        Class<?> heapClass = Class.forName("dev.coffer.sequence." + name);
        Random random = new Random(1);
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            Allocator allocator = subject.recycling();
            for (Method method : comparedMethods(heapClass)) {
                for (int layout = 0; layout < RING * (RING + 1); layout++) {
                    Container<?> heap =
                            (Container<?>)
                                    heapClass.getMethod("fixed", int.class).invoke(null, RING);
                    Container<?> twin = subject.fixed(RING, allocator, Overflow.REFUSE);
                    turn(heap, layout % RING, layout / RING);
                    turn(twin, layout % RING, layout / RING);
                    long seed = random.nextLong();
                    assertEquals(
                            call(method, new Side(heap, heap), seed),
                            call(counterpart(method, twin.getClass()), new Side(twin, twin), seed),
                            "layout " + layout + ": " + method);
                }
            }
        }
    }

    /**
     * Long runs reach what short ones do not: tidying, reseeding, and the search of a large table.
     */
    @Test
    @Tag("slow")
    void aLargeMapUnderChurnKeepsItsTwinsOrder() {
        try (TwinSubject<?> subject = TwinSubject.of("LongLongMap")) {
            var twin = new OffHeapLongLongMap(subject.recycling());
            var heap = new LongLongMap();
            int window = 390_000;
            long[] keys = new Random(1).longs(2 * window).toArray();
            for (int step = 0; step < keys.length; step++) {
                long oldest = step < window ? 0 : keys[step - window];
                assertEquals(heap.put(keys[step], step), twin.put(keys[step], step));
                assertEquals(heap.remove(oldest), twin.remove(oldest));
                assertEquals(
                        heap.getOrDefault(keys[step / 3], -1),
                        twin.getOrDefault(keys[step / 3], -1));
            }
            assertEquals(heap.checksum(), twin.checksum());

            var twinCopy = new OffHeapLongLongMap(twin.allocator());
            var heapCopy = new LongLongMap();
            twin.forEach(twinCopy::put);
            heap.forEach(heapCopy::put);
            assertNotEquals(0, twinCopy.probeStats().reseedCount());
            assertEquals(heapCopy.probeStats(), twinCopy.probeStats());
            assertEquals(heapCopy.checksum(), twinCopy.checksum());
            twinCopy.validate();
        }
    }

    /** Leaves an empty deque with so many elements, the first of them at a place in its ring. */
    private static void turn(Container<?> deque, int head, int size)
            throws ReflectiveOperationException {
        Method removeFirst = deque.getClass().getMethod("removeFirst");
        Method addLast = deque.getClass().getMethod("addLast", removeFirst.getReturnType());
        for (int value = 0; value < head + size; value++) {
            addLast.invoke(deque, (byte) value);
            if (value > 0 && value <= head) {
                removeFirst.invoke(deque);
            }
        }
        if (size == 0 && head > 0) {
            removeFirst.invoke(deque);
        }
    }

    private static List<Method> comparedMethods(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .filter(method -> !Modifier.isStatic(method.getModifiers()) && !method.isBridge())
                .filter(method -> method.getDeclaringClass() != Object.class)
                .filter(
                        method ->
                                !NOT_COMPARED.contains(method.getName())
                                        && !HEAP_ONLY.contains(method.getName()))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    private static Method counterpart(Method method, Class<?> twin) throws NoSuchMethodException {
        return twin.getMethod(
                method.getName(),
                Arrays.stream(method.getParameterTypes())
                        .map(
                                type ->
                                        Container.class.isAssignableFrom(type)
                                                        && Modifier.isFinal(type.getModifiers())
                                                ? twin
                                                : type)
                        .toArray(Class<?>[]::new));
    }

    /**
     * Returns the result or the kind of exception, and then all else that the call may have
     * changed.
     */
    private static List<Object> call(Method method, Side side, long seed)
            throws IllegalAccessException {
        Container<?> target = (seed & 7) == 0 ? side.second : side.first;
        RandomArguments source =
                new RandomArguments(
                        seed, (seed & 24) == 0 ? side.first : side.second, target.size());
        Object[] arguments = source.of(method);
        if (target instanceof HashTable<?> table && TAKES_CURSOR.contains(method.getName())) {
            arguments[0] = FirstCursor.of(table);
        }
        List<Object> outcome = new ArrayList<>();
        try {
            Object result = method.invoke(target, arguments);
            boolean isCursor =
                    target instanceof HashTable && RETURNS_CURSOR.contains(method.getName());
            // A cursor's high half is its container's own stamp.
            outcome.add(isCursor ? (int) (long) result : describe(result));
        } catch (InvocationTargetException refused) {
            outcome.add(
                    refused.getCause() instanceof IndexOutOfBoundsException
                            ? IndexOutOfBoundsException.class
                            : refused.getCause().getClass());
        }
        if (method.getName().equals("findAll") && arguments[3] instanceof long[] cursors) {
            Arrays.setAll(cursors, index -> (int) cursors[index]);
        }
        Arrays.stream(arguments)
                .filter(argument -> argument.getClass().isArray())
                .map(TwinModelTest::describe)
                .forEach(outcome::add);
        target.validate();
        outcome.addAll(
                List.of(
                        source.calls,
                        side.first.checksum(),
                        side.second.checksum(),
                        target.capacity()));
        if (target instanceof IndexedSequence<?> sequence && sequence.size() > 300) {
            sequence.removeRange(100, sequence.size());
        }
        return outcome;
    }

    private static Object describe(Object value) {
        if (value instanceof BaseStream<?, ?> stream) {
            List<Object> elements = new ArrayList<>();
            stream.iterator().forEachRemaining(elements::add);
            return elements;
        }
        return value != null && value.getClass().isArray()
                ? IntStream.range(0, Array.getLength(value))
                        .mapToObj(index -> Array.get(value, index))
                        .toList()
                : String.valueOf(value);
    }
}
