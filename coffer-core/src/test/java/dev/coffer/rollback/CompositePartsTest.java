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

    /** Its own code reads a part only late in the game, and so passes any first trial. */
    static final class Sly extends World<Sly> {
        int purses;

        Sly(Budget budget) {
            super(budget);
        }

        @Override
        public void copyFrom(Sly source) {
            super.copyFrom(source);
            purses = turn == 2 ? source.gold.size() : 0;
        }

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), turn == 5 ? gold.size() : 0);
        }
    }

    static final class Sharing extends Composite<Sharing> {
        Sharing(StringPool names) {
            part(names);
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
    void oneThatReadsItsPartsOnlyLaterFindsThemFilled() {
        Sly world = new Sly(Budget.root("game"));
        History history = play(world, () -> new Sly(snapshots));
        history.restore(2);
        assertEquals(3, world.purses);
        history.release();
        assertEquals(0, snapshots.bytes());
    }

    @Test
    void aRestoreThatIsTheFirstToReadThePartsIsWhole() {
        Sly world = new Sly(Budget.root("game"));
        History history = new History(4);
        history.track(world, () -> new Sly(snapshots));
        for (int frame = 0; frame < 4; frame++) {
            world.gold.put(frame, frame);
            world.turn = frame;
            history.save(frame);
        }
        history.restore(2);
        assertEquals(3, world.purses);
        history.restore(3);
        assertEquals(4, world.gold.size());
    }

    @Test
    void aContainerThatTheFactorySharesStaysInUse() {
        StringPool names = new StringPool();
        names.intern("elf");
        History history = new History(2);
        history.track(new Sharing(names), () -> new Sharing(names));
        history.save(0);
        history.restore(0);
        assertEquals(1, names.size());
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
