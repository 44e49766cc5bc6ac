package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Checksum;
import dev.coffer.Composite;
import dev.coffer.hash.LongLongMap;
import dev.coffer.memory.Budget;
import dev.coffer.table.History;
import dev.coffer.text.StringPool;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** A composite costs what changed in its containers, whatever else it holds. */
class CompositePartsTest {
    static final class Inner extends Composite<Inner> {
        final StringPool names = part(new StringPool());
    }

    static class World<T extends World<T>> extends Composite<T> {
        final LongLongMap gold;
        final Inner inner = part(new Inner());
        int turn;

        World(Budget budget) {
            gold = part(LongLongMap.fixed(50_000, budget));
        }

        @Override
        public void copyFrom(T source) {
            super.copyFrom(source);
            turn = source.turn;
        }

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), turn);
        }
    }

    static final class Plain extends World<Plain> {
        Plain(Budget budget) {
            super(budget);
        }
    }

    /** Its own code reads a part, which its snapshots must therefore have. */
    static final class Nosy extends World<Nosy> {
        Nosy(Budget budget) {
            super(budget);
        }

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), gold.size());
        }
    }

    private final Budget snapshots = Budget.root("snapshots");

    @Test
    void itsContainersAreLoggedOnTheFactorysBudget() {
        Plain world = new Plain(Budget.root("game"));
        History history = play(world, () -> new Plain(snapshots));
        assertTrue(
                snapshots.bytes() > 0 && snapshots.bytes() < world.storageBytes() / 10,
                "" + snapshots.bytes());
        history.release();
        assertEquals(0, snapshots.bytes());
    }

    @Test
    void oneThatReadsItsPartsIsCopiedWhole() {
        Nosy world = new Nosy(Budget.root("game"));
        History history = play(world, () -> new Nosy(snapshots));
        assertTrue(snapshots.bytes() > 4 * world.gold.storageBytes());
        history.release();
        assertEquals(0, snapshots.bytes());
    }

    @Test
    void aReserveMakesRoomForWhatTheFactorysFixedPartsHold() {
        Plain world = new Plain(Budget.root("game"));
        History history = new History(3, snapshots);
        history.track(world, () -> new Plain(snapshots));
        history.reserve();
        long allocations = snapshots.allocationCount();
        for (int frame = 0; frame < 20; frame++) {
            history.save(frame);
            for (int key = 0; key < (frame % 3 == 0 ? 2500 * frame : 10); key++) {
                world.gold.put(key, frame);
            }
        }
        history.restore(18);
        assertEquals(37_500, world.gold.size());
        assertEquals(allocations, snapshots.allocationCount());
    }

    private static <T extends World<T>> History play(T world, Supplier<T> factory) {
        History history = new History(4);
        history.track(world, factory);
        long[] checksums = new long[6];
        for (int frame = 0; frame < checksums.length; frame++) {
            world.gold.put(frame, world.inner.names.intern("unit " + frame));
            world.turn = frame;
            history.save(frame);
            checksums[frame] = world.checksum();
            assertEquals(Checksum.add(Checksum.START, checksums[frame]), history.checksum());
        }
        for (int frame : new int[] {2, 5, 3}) {
            assertEquals(checksums[frame], history.partChecksum(frame, 0));
            history.restore(frame);
            assertEquals(checksums[frame], world.checksum());
            assertEquals(frame + 1, world.inner.names.size());
        }
        return history;
    }
}
