package dev.coffer.hash;

import static dev.coffer.hash.LinkedSlotsTest.INVERSE_OF_FIRST_MULTIPLIER;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Steps;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bounds on the steps and bytes of linked sets and maps, under hostile keys too. */
class LinkedCostTest {
    private record Alike(int id) {
        @Override
        public int hashCode() {
            return 7;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Alike that && id == that.id;
        }
    }

    @Test
    void eightEntriesTakeNoMoreThanTheirColumnsAndTheObject() {
        assertEquals(120, IntLinkedSet.bytesFor(8));
        assertEquals(168, IntObjectLinkedMap.bytesFor(8));
        assertEquals(176, ObjectLinkedSet.bytesFor(8));
        assertEquals(232, ObjectObjectLinkedMap.bytesFor(8));
    }

    @Test
    void workAtTheEndsAndMovesTakeConstantSteps() {
        Steps.assertConstant(
                "moves",
                10_000,
                size -> {
                    IntIntLinkedMap map = new IntIntLinkedMap();
                    IntStream.range(0, size).forEach(key -> map.put(key, key));
                    return () -> {
                        for (int key = 1000; key < 1200; key++) {
                            map.moveToFirst(key);
                            map.getAndMoveToLast(key + size / 2, 0);
                            map.putLast(-key, map.removeFirst());
                            map.putFirst(size + key, map.removeLast());
                            map.keyAt(map.previous(map.last()));
                        }
                    };
                });
    }

    @Test
    void aWalkAndAClearCostTheSizeThatIsLeft() {
        Steps.assertConstant(
                "a drained set",
                5000,
                size -> {
                    ObjectLinkedSet<Integer> set = new ObjectLinkedSet<>();
                    IntStream.range(0, size).forEach(set::add);
                    set.removeIf(key -> key > 2);
                    return () -> {
                        set.forEach(key -> {});
                        set.clear();
                    };
                });
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 1L << 16, 1L << 32, 1L << 48, 0x1_0000_0001L, 832_040})
    void keysWithAStrideOrMadeToCollideTakeLinearSteps(long given) {
        long stride = given == 0 ? INVERSE_OF_FIRST_MULTIPLIER : given;
        for (boolean isSized : new boolean[] {false, true}) {
            Steps.assertLinear(
                    "stride " + stride,
                    2000,
                    size -> {
                        LongLinkedSet set = LongLinkedSet.fixed(size);
                        LongLinkedSet used = isSized ? set : new LongLinkedSet();
                        return () -> {
                            for (int key = 0; key < 2 * size; key++) {
                                assertEquals(key < size, used.add(key % size * stride));
                            }
                        };
                    });
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keysMadeToLieSideBySideLeaveMissesAndRemovalsQuick(boolean meetInAShrink) {
        Steps.assertLinear(
                "neighbours",
                3000,
                size -> {
                    LongLinkedSet set = new LongLinkedSet();
                    set.setCapacity(meetInAShrink ? 4 * size : size);
                    long oneSlot = Long.divideUnsigned(-1, 4L * Integer.highestOneBit(size)) + 1;
                    long stride = oneSlot * INVERSE_OF_FIRST_MULTIPLIER;
                    return () -> {
                        IntStream.range(0, size).forEach(key -> set.add(key * stride));
                        set.setCapacity(size);
                        for (int key = 0; key < size; key++) {
                            assertFalse(set.contains(key * stride + INVERSE_OF_FIRST_MULTIPLIER));
                            assertEquals(key * stride, set.removeFirst());
                        }
                    };
                });
    }

    @ParameterizedTest
    @ValueSource(strings = {"strings", "case-blind strings", "longs"})
    void equalHashCodesArePartedAndKeepTheirOrder(String kind) {
        Steps.assertLinear(
                kind,
                1500,
                size -> {
                    List<?> keys = IntStream.range(0, size).mapToObj(n -> key(kind, n)).toList();
                    @SuppressWarnings("unchecked") // Its keys are then strings.
                    Hashing<Object> hashing =
                            kind.startsWith("case")
                                    ? (Hashing<Object>) (Hashing<?>) Hashing.caseBlind()
                                    : Hashing.natural();
                    ObjectLinkedSet<Object> set = new ObjectLinkedSet<>(hashing);
                    return () -> {
                        keys.forEach(set::add);
                        set.setSeed(3);
                        ObjectLinkedSet<Object> copy = set.emptyCopy();
                        copy.copyFrom(set);
                        copy.validate();
                        keys.forEach(key -> assertEquals(key, copy.removeFirst()));
                    };
                });
    }

    @Test
    void keysThatNoSeedPartsStayCorrectAndForceNoGrowth() {
        ObjectIntLinkedMap<Alike> map = new ObjectIntLinkedMap<>();
        IntStream.range(0, 500).forEach(id -> map.put(new Alike(id), id));
        map.removeIf((key, id) -> id % 3 == 0);
        map.validate();
        assertEquals(512, map.capacity());
        int id = 1;
        for (long c = map.first(); c != Cursor.END; c = map.next(c), id += id % 3) {
            assertEquals(id, map.get(map.keyAt(c)));
        }
        assertEquals(List.of(333, 500), List.of(map.size(), id));
    }

    @Test
    void aReseedMakesNoGarbage() {
        Garbage.assertNone(
                () -> {
                    LongLinkedSet set = LongLinkedSet.fixed(500);
                    return () -> {
                        for (int key = 0; key < 500; key++) {
                            set.add(key * INVERSE_OF_FIRST_MULTIPLIER);
                        }
                    };
                });
    }

    @Test
    void aFrameOfMovesCostsWhatChangedAndIsRestored() {
        Steps.assertConstant(
                "frames",
                10_000,
                size -> {
                    History history = new History(4);
                    LongLongLinkedMap map = history.track(LongLongLinkedMap.fixed(size));
                    IntStream.range(0, size).forEach(key -> map.put(key, key));
                    play(history, map, 0);
                    return () -> play(history, map, 8);
                });
    }

    /** Moving the first to the end changes no link of the ring, and must still be summed. */
    private static void play(History history, LongLongLinkedMap map, int firstFrame) {
        for (int frame = firstFrame; frame < firstFrame + 8; frame++) {
            long first = map.firstKey();
            history.save(2 * frame);
            long before = history.checksum();
            map.moveToLast(first);
            history.save(2 * frame + 1);
            assertTrue(before != history.checksum());
            history.restore(2 * frame);
            assertEquals(List.of(first, before), List.of(map.firstKey(), history.checksum()));
            map.putFirst(-1 - frame, map.removeLast());
        }
    }

    /** The strings have one hash code in either case, as do the numbers. */
    private static Object key(String kind, int number) {
        return kind.equals("longs")
                ? (Object) (number * 0x1_0000_0001L)
                : Integer.toBinaryString(1 << 15 | number).replace("1", "!@").replace("0", "\"!");
    }
}
