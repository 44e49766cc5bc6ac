package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Equality, hash codes and checksums go by the elements and their order, and by nothing else. */
class SequenceEqualityTest {
    private static final int[][] DISTINCT = {{}, {0}, {1}, {1, 0}, {1, 2}, {2, 1}, {1, 2, 3}};

    static Stream<Named<Function<int[], Container<?>>>> sequences() {
        return Stream.of(
                Named.of("list", IntList::of),
                Named.of("deque", SequenceEqualityTest::wrapped),
                Named.of("segmented list", SequenceEqualityTest::segmented));
    }

    @ParameterizedTest
    @MethodSource("sequences")
    void onlyTheSameElementsInTheSameOrderAreEqual(Function<int[], Container<?>> make) {
        for (int[] mine : DISTINCT) {
            List<Integer> boxed = IntStream.of(mine).boxed().toList();
            assertEquals(boxed.hashCode(), make.apply(mine).hashCode());
            assertEquals(boxed.toString(), make.apply(mine).toString());
            assertFalse(make.apply(mine).equals(boxed));
            for (int[] theirs : DISTINCT) {
                Container<?> one = make.apply(mine);
                Container<?> other = make.apply(theirs);
                other.ensureCapacity(20);
                assertEquals(mine == theirs, one.equals(other));
                assertEquals(mine == theirs, one.checksum() == other.checksum());
            }
        }
    }

    @Test
    void bitsDifferInTheirLengthOrInAnyWord() {
        int[][] rows = {{0}, {1}, {128}, {128, 0}, {128, 64}, {128, 127}, {128, 0, 64}};
        for (int[] mine : rows) {
            for (int[] theirs : rows) {
                Bits one = bits(mine);
                Bits other = bits(theirs);
                other.ensureCapacity(1000);
                assertEquals(mine == theirs, one.equals(other));
                assertEquals(mine == theirs, one.hashCode() == other.hashCode());
                assertEquals(mine == theirs, one.checksum() == other.checksum());
            }
        }
        assertFalse(new Bits().equals(new BitSet()));
    }

    /** The first number is the length, and the others are the bits to set. */
    private static Bits bits(int[] row) {
        Bits bits = new Bits();
        bits.resize(row[0]);
        IntStream.of(row).skip(1).forEach(bits::set);
        return bits;
    }

    private static IntDeque wrapped(int[] values) {
        IntDeque deque = new IntDeque();
        deque.addFirst(-1);
        deque.addAll(values);
        deque.removeFirst();
        return deque;
    }

    private static IntSegmentedList segmented(int[] values) {
        IntSegmentedList list = new IntSegmentedList(2, ArrayAllocator.plain());
        list.addAll(values, 0, values.length);
        return list;
    }
}
