package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.algorithm.Adversary;
import dev.coffer.function.IntComparator;
import dev.coffer.internal.hash.HashTable;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import java.lang.reflect.Array;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Hostile keys and callbacks, on the off-heap twins. Their heap classes have bounds of their own.
 */
class TwinPitfallTest {
    private static final int KEYS = 6000;

    static Stream<String> tables() {
        return TwinSubject.heapNames().filter(name -> name.matches(".*(Set|Map)"));
    }

    static Stream<String> maps() {
        return tables().filter(name -> name.endsWith("Map"));
    }

    /** The first keys of a large table's walk have homes side by side, so they force a reseed. */
    @ParameterizedTest
    @MethodSource("tables")
    @Tag("slow")
    void hostileKeysCostWhatTheyDoOnTheHeap(String name) throws ReflectiveOperationException {
        Class<?> heapClass = Class.forName("dev.coffer.hash." + name);
        HashTable<?> large = (HashTable<?>) heapClass.getConstructor().newInstance();
        addAll(large, new Random(1).longs(8 * KEYS).toArray());
        long[] crowded = keysOf(large).stream().limit(KEYS).mapToLong(Number::longValue).toArray();
        for (long[] keys :
                List.of(
                        crowded,
                        keys(index -> index),
                        keys(index -> index << 16),
                        keys(index -> index * 832_040),
                        keys(index -> index / 128 << 32 | index % 128))) {
            try (TwinSubject<?> subject = TwinSubject.of(name)) {
                HashTable<?> heap = (HashTable<?>) heapClass.getConstructor().newInstance();
                HashTable<?> twin = (HashTable<?>) subject.growable(subject.plain());
                addAll(heap, keys);
                addAll(twin, keys);
                twin.validate();
                assertEquals(heap.probeStats(), twin.probeStats());
                assertEquals(heap.checksum(), twin.checksum());
                if (Arrays.equals(keys, crowded)) {
                    assertNotEquals(0, twin.probeStats().reseedCount());
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    void aMissEndsInEveryFullTable(String name) throws ReflectiveOperationException {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            for (int size = 1; size <= 512; size += size < 32 ? 1 : size) {
                Container<?> table = subject.fixed(size, subject.plain(), Overflow.REFUSE);
                addAll(table, LongStream.range(0, size).toArray());
                Collection<Number> keys = keysOf(table);
                for (int key = 0; key < size + 50; key++) {
                    assertEquals(key < size, keys.contains(boxed(table, key)));
                }
            }
        }
    }

    @ParameterizedTest
    @MethodSource("maps")
    void aFunctionThatThrowsOrReentersAddsNothing(String name) {
        try (TwinSubject<?> subject = TwinSubject.of(name)) {
            Container<?> map = subject.filled(subject.plain(), 7);
            long checksum = map.checksum();
            Runnable throwing = () -> Math.negateExact(Integer.MIN_VALUE);
            assertInstanceOf(ArithmeticException.class, failureOfCompute(map, throwing));
            assertInstanceOf(
                    ConcurrentModificationException.class, failureOfCompute(map, map::clear));
            map.validate();
            assertEquals(checksum, map.checksum());
        }
    }

    @Test
    void noComparatorMakesASortQuadraticOrLoseAnElement() {
        int size = 1 << 12;
        List<BiConsumer<OffHeapIntList, IntComparator>> sorts =
                List.of(
                        OffHeapIntList::sort,
                        OffHeapIntList::median,
                        (list, order) -> list.partialSort(size / 2, order),
                        (list, order) -> list.mergeSort(new int[size], order));
        int[] numbers = IntStream.range(0, size).toArray();
        Random random = new Random(1);
        try (LinearAllocator frame = new LinearAllocator(Budget.root("test"), 1 << 20)) {
            for (BiConsumer<OffHeapIntList, IntComparator> sort : sorts) {
                OffHeapIntList list = new OffHeapIntList(frame);
                list.addAll(numbers);
                Adversary adversary = new Adversary(size);
                sort.accept(list, adversary::compare);
                assertTrue(adversary.comparisons() < 5 * 12 * size, "" + adversary.comparisons());
                sort.accept(list, (a, b) -> random.nextInt(3) - 1);
                int[] calls = {0};
                assertThrows(
                        ArithmeticException.class,
                        () ->
                                sort.accept(
                                        list,
                                        (a, b) -> (a - b) / Integer.signum(size - ++calls[0])));
                list.sort();
                assertEquals(Arrays.toString(numbers), list.toString());
            }
        }
    }

    private static long[] keys(LongUnaryOperator pattern) {
        return LongStream.range(0, KEYS).map(pattern).toArray();
    }

    private static void addAll(Container<?> table, long[] keys)
            throws ReflectiveOperationException {
        Method add = method(table, "add|put");
        Object[] arguments = new Object[add.getParameterCount()];
        Arrays.setAll(
                arguments, at -> Array.get(Array.newInstance(add.getParameterTypes()[at], 1), 0));
        for (long key : keys) {
            arguments[0] = boxed(table, key);
            add.invoke(table, arguments);
        }
    }

    @SuppressWarnings("unchecked") // The keys are boxed ints or longs.
    private static Collection<Number> keysOf(Container<?> table)
            throws ReflectiveOperationException {
        Object view = method(table, "asSet|asMap").invoke(table);
        return (Collection<Number>) (view instanceof Map<?, ?> map ? map.keySet() : view);
    }

    private static Throwable failureOfCompute(Container<?> map, Runnable body) {
        Method compute = method(map, "computeIfAbsent");
        Object function =
                Proxy.newProxyInstance(
                        TwinPitfallTest.class.getClassLoader(),
                        new Class<?>[] {compute.getParameterTypes()[1]},
                        (_, _, _) -> {
                            body.run();
                            return null;
                        });
        return assertThrows(InvocationTargetException.class, () -> compute.invoke(map, 9, function))
                .getCause();
    }

    private static Object boxed(Container<?> table, long key) {
        String type = table.getClass().getName();
        return type.contains(".Int") || type.contains("HeapInt") ? (Object) (int) key : key;
    }

    private static Method method(Container<?> table, String names) {
        return Arrays.stream(table.getClass().getMethods())
                .filter(method -> method.getName().matches(names))
                .findFirst()
                .orElseThrow();
    }
}
