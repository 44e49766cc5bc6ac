package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.internal.storage.HandleContainer;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;

/** Promise 3. */
final class SameOrder {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "the order does not depend on the allocator",
                            SameOrder::anyAllocator,
                            Fault.ORDER_FOLLOWS_ARRAY_LENGTH),
                    new Check(
                            "a copy replays like its source",
                            SameOrder::copyReplays,
                            Fault.COPY_FORGETS_STATE),
                    new Check(
                            "fixed copies stay in step too",
                            SameOrder::fixedCopies,
                            Fault.COPY_FORGETS_STATE),
                    new Check(
                            "a copy stays in step through trims and reserves",
                            SameOrder::resizes,
                            Fault.COPY_FORGETS_STATE),
                    new Check(
                            "a rollback through a larger snapshot replays",
                            SameOrder::throughLargerSnapshot,
                            Fault.COPY_FORGETS_STATE),
                    new Check(
                            "a swapped container replays like the other",
                            SameOrder::swapReplays,
                            Fault.SWAP_FORGETS_STATE),
                    new Check(
                            "a release is a fresh start",
                            SameOrder::freshStart,
                            Fault.RELEASE_KEEPS_STATE),
                    new Check(
                            "a rollback to a released container replays",
                            SameOrder::rollbackToRelease,
                            Fault.COPY_FORGETS_STATE),
                    new Check(
                            "every walk gives the same order, nested too",
                            SameOrder::walksAgree,
                            Fault.WALKS_SHARE_POSITION));

    private SameOrder() {}

    private static <C extends Container<C>> void anyAllocator(Subject<C> subject) {
        Churn churn = new Churn(4, 0, 700, 5000);
        List<List<Object>> orders = new ArrayList<>();
        Account account = subject.account();
        for (MemorySource allocator :
                List.of(subject.plain(), account.allocator(), subject.recycling())) {
            C container = subject.peer(allocator);
            container.setCapacity(701);
            orders.add(subject.contents(churn.play(subject, container)));
        }
        assertEquals(orders.get(0), orders.get(1));
        assertEquals(orders.get(0), orders.get(2));
    }

    /** The copies have no storage, too little, and too much, with a past of their own. */
    private static <C extends Container<C>> void copyReplays(Subject<C> subject) {
        Churn churn = new Churn(5, 0, 780, 6000);
        for (int savedAt : new int[] {0, 11, 190, 4000}) {
            C source = churn.play(subject, subject.growable(subject.plain()), 0, savedAt);
            List<C> copies = new ArrayList<>();
            for (int past : new int[] {0, 5, 3000}) {
                C copy =
                        new Churn(past, 0, past, 3 * past)
                                .play(subject, subject.growable(subject.account().allocator()));
                copy.copyFrom(source);
                assertEquals(subject.contents(source), subject.contents(copy));
                copies.add(copy);
            }
            source.copyFrom(source);
            List<Object> expected = subject.contents(churn.play(subject, source, savedAt, 6000));
            for (C copy : copies) {
                assertEquals(expected, subject.contents(churn.play(subject, copy, savedAt, 6000)));
            }
        }
    }

    private static <C extends Container<C>> void fixedCopies(Subject<C> subject) {
        Churn churn = new Churn(7, 0, 1000, 5000);
        MemorySource plain = subject.plain();
        List<Object> expected = subject.contents(churn.play(subject, subject.growable(plain)));
        for (C copy :
                List.of(
                        subject.fixed(1000, plain, Overflow.REFUSE),
                        subject.fixed(100, plain, Overflow.SPILL))) {
            copy.copyFrom(churn.play(subject, subject.growable(plain), 0, 41));
            assertEquals(expected, subject.contents(churn.play(subject, copy, 41, 5000)));
        }
    }

    private static <C extends Container<C>> void throughLargerSnapshot(Subject<C> subject) {
        C live = subject.fill(subject.fixed(100, subject.plain(), Overflow.REFUSE), 0, 50);
        C snapshot = subject.fixed(1000, subject.plain(), Overflow.REFUSE);
        Churn churn = new Churn(9, 50, 100, 501);
        snapshot.copyFrom(live);
        List<Object> expected = subject.contents(churn.play(subject, live));
        live.copyFrom(snapshot);
        assertEquals(expected, subject.contents(churn.play(subject, live)));
    }

    private static <C extends Container<C>> void resizes(Subject<C> subject) {
        Random random = new Random(8);
        Churn churn = new Churn(8, 0, 195, 6000);
        C source = subject.growable(subject.plain());
        C copy = subject.growable(subject.plain());
        for (int step = 0; step < 6000; step += 20) {
            int slack = random.nextInt(4) == 0 ? random.nextInt(300) : 0;
            boolean trim = random.nextBoolean();
            for (C container : List.of(source, copy)) {
                if (trim) {
                    container.setCapacity(container.leastCapacity() + slack);
                } else {
                    container.ensureCapacity(container.size() + slack);
                }
                churn.play(subject, container, step, step + 20);
            }
            assertEquals(subject.contents(source), subject.contents(copy));
            if (random.nextInt(5) == 0) {
                copy.release();
                copy.setCapacity(random.nextInt(500));
                subject.add(copy, 9000);
                subject.remove(copy, 9000);
                copy.copyFrom(source);
            }
        }
    }

    private static <C extends Container<C>> void swapReplays(Subject<C> subject) {
        Churn churn = new Churn(6, 0, 390, 4000);
        C expected = churn.play(subject, subject.growable(subject.plain()));
        for (boolean calledOnFull : new boolean[] {true, false}) {
            C one = churn.play(subject, subject.growable(subject.plain()), 0, 2001);
            C other = subject.filled(subject.plain(), 9);
            List<Object> small = subject.contents(other);
            (calledOnFull ? one : other).swap(calledOnFull ? other : one);
            assertEquals(small, subject.contents(one));
            assertEquals(
                    subject.contents(expected),
                    subject.contents(churn.play(subject, other, 2001, 4000)));
        }
    }

    private static <C extends Container<C>> void freshStart(Subject<C> subject) {
        Churn churn = new Churn(21, 0, 60, 300);
        for (Supplier<C> factory : growableAndFixed(subject)) {
            C fresh = churn.play(subject, factory.get());
            C reused = new Churn(22, 0, 900, 3001).play(subject, factory.get());
            reused.release();
            churn.play(subject, reused);
            if (reused instanceof HandleContainer) {
                assertEquals(fresh.toString(), reused.toString());
                // Its old handles must stay dead, so only a copy of a new one gives the same again.
                reused.copyFrom(factory.get());
                churn.play(subject, reused);
            }
            assertEquals(subject.contents(fresh), subject.contents(reused));
            assertEquals(fresh.checksum(), reused.checksum());
        }
    }

    private static <C extends Container<C>> void rollbackToRelease(Subject<C> subject) {
        Churn churn = new Churn(23, 0, 60, 301);
        for (Supplier<C> factory : growableAndFixed(subject)) {
            for (boolean savedReleased : new boolean[] {true, false}) {
                C live = savedReleased ? factory.get() : subject.growable(subject.plain());
                churn.play(subject, live).release();
                C snapshot = subject.growable(subject.plain());
                snapshot.copyFrom(live);
                long expected = churn.play(subject, live).checksum();
                C restored = churn.play(subject, factory.get());
                if (!savedReleased) {
                    restored.release();
                }
                restored.copyFrom(snapshot);
                assertEquals(expected, churn.play(subject, restored).checksum());
                assertEquals(expected, churn.play(subject, snapshot).checksum());
            }
        }
    }

    private static <C extends Container<C>> List<Supplier<C>> growableAndFixed(Subject<C> subject) {
        return List.of(
                () -> subject.growable(subject.plain()),
                () -> subject.fixed(1000, subject.plain(), Overflow.REFUSE));
    }

    private static <C extends Container<C>> void walksAgree(Subject<C> subject) {
        C container = subject.filled(subject.plain(), 70);
        List<Object> expected = subject.contents(container);
        assertEquals(70, expected.size());
        for (Subject.Walk<C> walk : subject.walks()) {
            List<Object> outer = new ArrayList<>();
            walk.run(
                    container,
                    element -> {
                        List<Object> inner = new ArrayList<>();
                        walk.run(container, inner::add);
                        assertEquals(expected, inner);
                        outer.add(element);
                    });
            assertEquals(expected, outer);
        }
    }
}
