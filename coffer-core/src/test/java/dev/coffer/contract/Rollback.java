package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.internal.storage.Containers;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The part of promise 3 that {@link History} stands on. */
final class Rollback {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "an empty copy is growable, on the allocator named",
                            Rollback::emptyCopy,
                            Fault.EMPTY_COPY_KEEPS_ALLOCATOR),
                    new Check(
                            "an empty copy of a fixed container takes no storage",
                            Rollback::emptyCopyOfFixed,
                            Fault.EMPTY_COPY_IS_FIXED),
                    new Check(
                            "a History replays across a growth and a shrink",
                            Rollback::replays,
                            Fault.COPY_FORGETS_STATE),
                    new Check(
                            "a warm History makes no garbage",
                            Rollback::warmHistory,
                            Fault.COPY_ALLOCATES),
                    new Check(
                            "a prepared copy cannot fail",
                            Rollback::preparedCopy,
                            Fault.COPY_GROWS_LATE),
                    new Check(
                            "preparing a copy changes nothing",
                            Rollback::abandonedCopy,
                            Fault.PREPARE_CLEARS),
                    new Check(
                            "copies share their source's checksum",
                            Rollback::checksumOfCopies,
                            Fault.CHECKSUM_COUNTS_CAPACITY),
                    new Check(
                            "the checksum notices a change",
                            Rollback::checksumNotices,
                            Fault.CHECKSUM_SKIPS_CONTENTS),
                    new Check(
                            "the checksum makes no garbage",
                            Rollback::checksumGarbage,
                            Fault.CHECKSUM_ALLOCATES));

    private Rollback() {}

    private static <C extends Container<C>> void emptyCopy(Subject<C> subject) {
        Account account = subject.account();
        C source = subject.filled(subject.plain(), 50);
        C copy = Containers.emptyCopy(source, account.allocator());
        assertSame(account.allocator(), copy.allocator());
        assertEquals(List.of(), subject.contents(copy));
        assertEquals(0, account.bytes());
        copy.copyFrom(source);
        assertEquals(subject.contents(source), subject.contents(copy));
        assertEquals(copy.storageBytes(), account.bytes());
    }

    private static <C extends Container<C>> void emptyCopyOfFixed(Subject<C> subject) {
        C copy =
                Containers.emptyCopy(
                        subject.fixed(20, subject.plain(), Overflow.REFUSE), subject.plain());
        assertFalse(copy.isFixed());
        assertEquals(0, copy.storageBytes());
    }

    private static <C extends Container<C>> void replays(Subject<C> subject) {
        Churn churn = new Churn(11, 0, 300, 900);
        for (C live :
                List.of(
                        subject.growable(subject.plain()),
                        subject.fixed(300, subject.plain(), Overflow.REFUSE),
                        subject.fixed(30, subject.plain(), Overflow.SPILL))) {
            Account account = subject.account();
            History history = new History(3, account.allocator());
            history.track(live);
            int[] frames = {0, 41, 700};
            for (int index = 0; index < frames.length; index++) {
                churn.play(subject, live, frames[Math.max(index - 1, 0)], frames[index]);
                history.save(frames[index]);
            }
            List<Object> expected = subject.contents(churn.play(subject, live, 700, 900));
            long checksum = live.checksum();
            for (int frame : new int[] {41, 700, 0, 41}) {
                history.restore(frame);
                assertEquals(history.checksum(frame), history.checksum());
                assertEquals(expected, subject.contents(churn.play(subject, live, frame, 900)));
                assertEquals(checksum, live.checksum());
                if (frame == 41) {
                    live.release();
                }
            }
            assertEquals(history.storageBytes(), account.bytes());
            history.release();
            assertEquals(0, account.bytes());
        }
    }

    private static <C extends Container<C>> void warmHistory(Subject<C> subject) {
        Churn churn = new Churn(12, 0, 60, 160);
        Garbage.assertNone(
                () -> {
                    History history = new History(4, subject.plain());
                    C live = history.track(churn.play(subject, subject.growable(subject.plain())));
                    subject.fill(live, 1000, 1040);
                    history.reserve();
                    return () -> {
                        for (int frame = 0; frame < 8; frame++) {
                            history.save(frame);
                            subject.remove(live, 1000 + frame);
                        }
                        history.restore(5);
                        history.save(5);
                        history.clear();
                    };
                });
    }

    private static <C extends Container<C>> void preparedCopy(Subject<C> subject) {
        C source = new Churn(13, 0, 200, 500).play(subject, subject.growable(subject.plain()));
        for (int count : new int[] {0, 28}) {
            Account account = subject.account();
            C target = subject.filled(account.allocator(), count);
            target.prepareCopyFrom(source);
            long bytes = account.bytes();
            target.copyFrom(source);
            assertEquals(bytes, account.bytes());
            assertEquals(subject.contents(source), subject.contents(target));
        }
        C small = subject.fixed(10, subject.plain(), Overflow.REFUSE);
        assertThrows(ContainerFullException.class, () -> small.prepareCopyFrom(source));
    }

    /**
     * A failed save or restore leaves its parts like this, and they must go on as their twins do.
     */
    private static <C extends Container<C>> void abandonedCopy(Subject<C> subject) {
        Churn churn = new Churn(14, 0, 150, 500);
        C target = churn.play(subject, subject.growable(subject.plain()), 0, 45);
        C twin = churn.play(subject, subject.growable(subject.plain()), 0, 45);
        target.prepareCopyFrom(subject.filled(subject.plain(), 400));
        assertEquals(subject.contents(twin), subject.contents(target));
        assertEquals(twin.checksum(), target.checksum());
        assertEquals(
                subject.contents(churn.play(subject, twin, 45, 500)),
                subject.contents(churn.play(subject, target, 45, 500)));
    }

    private static <C extends Container<C>> void checksumOfCopies(Subject<C> subject) {
        Churn churn = new Churn(15, 0, 90, 400);
        C source = churn.play(subject, subject.peer(subject.plain()));
        long checksum = source.checksum();
        assertEquals(checksum, churn.play(subject, subject.peer(subject.recycling())).checksum());
        for (C copy :
                List.of(
                        Containers.emptyCopy(source, subject.plain()),
                        subject.filled(subject.plain(), 600),
                        subject.fixed(250, subject.plain(), Overflow.REFUSE))) {
            copy.copyFrom(source);
            assertEquals(checksum, copy.checksum());
        }
        assertEquals(checksum, source.checksum());
    }

    /** The size stays near its limit, so most of the states differ in their elements alone. */
    private static <C extends Container<C>> void checksumNotices(Subject<C> subject) {
        Churn churn = new Churn(16, 0, 12, 200);
        C container = subject.growable(subject.plain());
        Map<Long, List<Object>> seen = new HashMap<>();
        for (int step = 0; step < 200; step++) {
            long before = container.checksum();
            long after = churn.play(subject, container, step, step + 1).checksum();
            assertNotEquals(before, after);
            List<Object> contents = subject.contents(container);
            assertTrue(
                    seen.computeIfAbsent(after, sum -> contents).equals(contents),
                    "two states have one checksum");
        }
    }

    private static <C extends Container<C>> void checksumGarbage(Subject<C> subject) {
        C container = subject.filled(subject.plain(), 300);
        Garbage.assertNone(() -> container::checksum);
    }
}
