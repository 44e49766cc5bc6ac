package dev.coffer.sequence;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Damage;
import org.junit.jupiter.api.Test;

/** What {@code validate} says of sequences that an unguarded thread might leave behind. */
class SequenceValidationTest {
    @Test
    void aHeadOutsideTheRingIsReported() {
        IntDeque deque = IntDeque.fixed(4);
        deque.addFirst(1);
        deque.validate();
        for (int head : new int[] {-1, 4}) {
            deque.head = head;
            assertReported("head is outside the ring", deque::validate);
        }
    }

    @Test
    void aBitBeyondTheLengthIsReportedInAnyWord() {
        for (int stray : new int[] {70, 127, 128, 191}) {
            Bits bits = Bits.fixed(192);
            bits.set(0, 70);
            bits.validate();
            Damage.<long[]>get(bits, "words")[stray / Long.SIZE] |= 1L << stray;
            assertReported("beyond the length", bits::validate);
        }
    }

    @Test
    void aReferenceLeftInAChunkIsReported() {
        for (int stray = 1; stray < 4; stray++) {
            ObjectSegmentedList<String> list =
                    ObjectSegmentedList.fixed(4, 2, ArrayAllocator.plain(), Overflow.REFUSE);
            list.add("kept");
            list.validate();
            ((Object[]) list.chunkOf(stray))[list.offsetOf(stray)] = "removed";
            assertReported("still reachable", list::validate);
        }
    }
}
