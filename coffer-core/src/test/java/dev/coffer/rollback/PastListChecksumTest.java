package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.hash.IntObjectMap;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.table.History;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A list that is an element is summed from its pool as that was in the frame asked for. */
class PastListChecksumTest {
    private final History history = new History(4);
    private final IntNodePool pool = history.track(new IntNodePool());
    private final IntObjectMap<IntLinkedList> lists = history.track(new IntObjectMap<>());

    /** A history copies a small pool, and logs a large one. */
    @ParameterizedTest
    @ValueSource(ints = {1, 5000})
    void eachFrameKeepsItsChecksum(int length) {
        long[] expected = play(length);
        for (int frame = 0; frame < expected.length; frame++) {
            assertEquals(expected[frame], history.checksum(frame));
        }
        assertEquals(length + 2, lists.get(1).size());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 5000})
    void aListThatARestoreHasEndedIsSummedInItsOwnFrame(int length) {
        long[] expected = play(length);
        history.restore(0);
        assertEquals(expected[2], history.checksum(2));
        assertEquals(expected[0], history.checksum());
    }

    /** Takes the checksums from a twin, so that this history has none to remember. */
    private long[] play(int length) {
        PastListChecksumTest twin = new PastListChecksumTest();
        long[] checksums = new long[3];
        for (int frame = 0; frame < checksums.length; frame++) {
            step(frame, length);
            twin.step(frame, length);
            checksums[frame] = twin.history.checksum();
        }
        return checksums;
    }

    private void step(int frame, int length) {
        if (frame != 1) {
            lists.put(frame + 1, new IntLinkedList(pool));
        }
        for (int count = frame == 0 ? length : 1; count > 0; count--) {
            lists.get(1).addLast(frame + count);
        }
        history.save(frame);
    }
}
