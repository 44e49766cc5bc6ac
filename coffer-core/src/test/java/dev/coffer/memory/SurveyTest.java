package dev.coffer.memory;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.hash.LongLruCache;
import dev.coffer.memory.Holder.Kind;
import dev.coffer.memory.Holder.Occupancy;
import dev.coffer.memory.Unreleased.State;
import dev.coffer.pool.Scratch;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import dev.coffer.testing.Garbage;
import dev.coffer.text.StringPool;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SurveyTest {
    private final Budget game = Budget.root("game");
    private final Budget physics = game.child("physics", 1 << 24);

    /** Uses a tenth of a thousand bytes, or cannot say. */
    private record Texture(boolean isBroken) implements MemoryOwner {
        @Override
        public long capacityBytes() {
            return 1000;
        }

        @Override
        public long usedBytes() {
            if (isBroken) {
                throw new IllegalStateException("broken");
            }
            return 100;
        }
    }

    @Test
    void budgetsComeEachBeforeItsChildren() {
        game.child("sound");
        physics.child("rays").charge(5);
        assertEquals(
                List.of("0 game 5", "1 game/physics 5", "2 game/physics/rays 5", "1 game/sound 0"),
                game.survey().stream()
                        .map(b -> b.depth() + " " + b.path() + " " + b.bytes())
                        .toList());
        assertNull(game.survey().get(0).limit());
        assertEquals(1L << 24, own().limit());
        assertEquals(0, own().depth());
    }

    @Test
    void theTreeIsListedLevelByLevelWithNoGarbage() {
        Budget rays = physics.child("rays");
        Budget sound = game.child("sound");
        List<Budget> budgets = new ArrayList<>();
        Garbage.assertNone(
                () -> {
                    budgets.clear();
                    return () -> game.listTreeInto(budgets);
                });
        assertEquals(List.of(game, physics, sound, rays), budgets);
    }

    @Test
    void everyKindOfContainerHoldsExactlyItsStorage() {
        for (Subject<?> subject : Subjects.chosen()) {
            for (ArrayAllocator allocator : List.of(physics, new ArrayPool(physics))) {
                Container<?> container = subject.filled(allocator, 300);
                allocator.trim();
                Holder holder = only(own().holders());
                assertEquals(container.name(), holder.name());
                assertEquals(container.storageBytes(), holder.chargedBytes(), holder.type());
                assertEquals(physics.bytes(), holder.reservedBytes(), holder.type());
                assertEquals(container.size(), holder.occupancy().size());
                container.release();
                allocator.trim();
            }
        }
    }

    @Test
    void aHandlerMaySurveyTheContainerThatIsGrowing() {
        IntList hits = new IntList(physics);
        hits.add(1);
        List<BudgetState> seen = new ArrayList<>();
        physics.onExhausted((budget, missing) -> seen.add(own()));
        assertThrows(BudgetExceededException.class, () -> hits.setCapacity(1 << 24));
        assertEquals(own().holders(), only(seen).holders());
        hits.release();
    }

    @Test
    void aContainerUsesTheShareThatItsSizeIsOfItsCapacity() {
        IntList hits = IntList.fixed(100, physics);
        hits.setName("hits");
        hits.resize(60, 0);
        hits.resize(25, 0);
        long bytes = IntList.bytesFor(100);
        Occupancy occupancy = new Occupancy(25, 60, 100, 100, 0, false);
        assertEquals(
                new Holder(
                        Kind.CONTAINER,
                        "hits",
                        "IntList",
                        bytes,
                        bytes,
                        bytes / 4,
                        occupancy,
                        null),
                only(own().holders()));
        hits.release();
    }

    @Test
    void ringsAndCachesSayThatTheyEvict() {
        List<Container<?>> kept =
                List.of(
                        IntDeque.circular(4, physics),
                        LongLruCache.fixed(4, physics),
                        IntDeque.fixed(4, physics));
        assertEquals(
                List.of(true, true, false),
                own().holders().stream()
                        .map(holder -> holder.occupancy().evictsWhenFull())
                        .toList());
        Reference.reachabilityFence(kept);
    }

    @Test
    void aStringPoolHoldsItsTextToo() {
        StringPool pool = new StringPool(physics);
        pool.intern("x".repeat(40_000));
        Holder holder = only(own().holders());
        assertEquals(physics.bytes(), holder.chargedBytes());
        assertTrue(holder.usedBytes() > 40_000 && holder.usedBytes() < 41_000);
        pool.release();
    }

    @Test
    void aHistorysCopiesAreNamedAfterWhatTheyCopy() {
        History history = new History(2, physics);
        IntList units = history.track(new IntList());
        units.setName("units");
        units.add(1);
        history.save(0);
        assertEquals("units (history)", only(own().holders()).name());
        Reference.reachabilityFence(history);
    }

    @Test
    void bytesOfNoContainerAreToldApart() {
        ArrayPool pool = new ArrayPool(physics);
        pool.free(ArrayType.INT, pool.allocate(ArrayType.INT, 8));
        long[] loose = physics.allocate(ArrayType.LONG, 10);
        physics.charge(7);
        assertEquals(
                List.of("IDLE_ARRAYS 48 0", "LOOSE_ARRAYS 96 96", "CHARGED_BY_HAND 7 7"),
                own().holders().stream()
                        .map(h -> h.kind() + " " + h.chargedBytes() + " " + h.usedBytes())
                        .toList());
        physics.free(ArrayType.LONG, loose);
        pool.trim();
    }

    @Test
    void anAccountIsListedWhileItOwesAndCreditsOnlyItsOwn() {
        Texture texture = new Texture(false);
        Account account = new Account(physics, texture);
        account.setName("atlas");
        account.charge(1024);
        assertEquals(
                new Holder(Kind.ACCOUNT, "atlas", "Texture", 1024, 1000, 100, null, null),
                only(own().holders()));
        assertThrows(IllegalArgumentException.class, () -> physics.credit(1));
        assertThrows(IllegalArgumentException.class, () -> account.credit(1025));
        assertThrows(IllegalArgumentException.class, () -> account.charge(-1));
        assertThrows(BudgetExceededException.class, () -> account.charge(1 << 24));
        account.credit(1024);
        assertEquals(List.of(), own().holders());
        Reference.reachabilityFence(texture);
    }

    @Test
    void anOwnerThatCannotSayCountsAsFull() {
        Texture texture = new Texture(true);
        new Account(physics, texture).charge(1024);
        assertEquals(1024, only(own().holders()).usedBytes());
        Reference.reachabilityFence(texture);
    }

    @Test
    void aDroppedContainerKeepsItsNameThroughReclaimAndDetach() {
        drop(() -> List.of(named("hits"), named("hits")));
        long bytes = 2 * IntList.bytesFor(10);
        assertEquals(List.of(), own().holders());
        assertEquals(
                new Unreleased(State.DROPPED, "hits", "IntList", 2, bytes),
                only(own().unreleased()));

        game.reclaimDropped();
        assertEquals(
                new Unreleased(State.RECLAIMED, "hits", "IntList", 2, bytes),
                only(own().unreleased()));

        physics.detach();
        assertEquals(
                new Unreleased(State.RECLAIMED, "physics/hits", "IntList", 2, bytes),
                only(only(game.survey()).unreleased()));
    }

    @Test
    void aNameGivenBeforeTheAllocatorIsKept() {
        drop(
                () -> {
                    IntList early = new IntList();
                    early.setName("early");
                    early.setAllocator(physics);
                    early.add(1);
                    return early;
                });
        assertEquals("early", only(own().unreleased()).name());
    }

    @Test
    void aLoanDoesNotInheritItsLastBorrowersName() {
        drop(
                () -> {
                    Scratch scratch = new Scratch(physics);
                    scratch.intList().setName("first borrower");
                    scratch.reset();
                    scratch.reset();
                    scratch.intList().add(1);
                    return scratch;
                });
        assertEquals(
                List.of("IntList"),
                own().unreleased().stream()
                        .filter(u -> u.type().equals("IntList"))
                        .map(Unreleased::name)
                        .toList());
    }

    @Test
    void aDroppedAccountIsNeverCredited() {
        drop(
                () -> {
                    Texture texture = new Texture(false);
                    new Account(physics, texture).charge(1024);
                    return texture;
                });
        assertEquals(0, game.reclaimDropped());
        assertEquals(1024, game.bytes());
        assertEquals(
                new Unreleased(State.UNCLOSED, "Texture", "Texture", 1, 1024),
                only(own().unreleased()));
    }

    @Test
    void everNewNamesOfLeaksTakeBoundedRoom() {
        drop(
                () -> {
                    List<IntList> lists = new ArrayList<>();
                    while (lists.size() < 1000) {
                        lists.add(named("list " + lists.size()));
                    }
                    return lists;
                });
        game.reclaimDropped();
        List<Unreleased> unreleased = own().unreleased();
        assertEquals(UnreleasedTally.MOST_NAMES + 1, unreleased.size());
        assertEquals(1000, unreleased.stream().mapToLong(Unreleased::count).sum());
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    @Tag("slow")
    void theBytesAddUpWhileAnotherThreadChangesEverything() {
        AtomicBoolean stop = new AtomicBoolean();
        CompletableFuture<Void> churn =
                CompletableFuture.runAsync(
                        () -> {
                            ArrayPool pool = new ArrayPool(physics);
                            IntList list = new IntList(pool);
                            StringPool strings = new StringPool(pool);
                            while (!stop.get()) {
                                list.resize(1000, 0);
                                strings.intern("x".repeat(20_000));
                                list.release();
                                strings.release();
                                pool.trim();
                            }
                        });
        try {
            while (physics.allocationCount() < 20_000 && !churn.isDone()) {
                BudgetState state = own();
                assertEquals(
                        state.bytes(),
                        state.holders().stream().mapToLong(Holder::chargedBytes).sum());
            }
        } finally {
            stop.set(true);
        }
        churn.join();
    }

    private BudgetState own() {
        return physics.survey().get(0);
    }

    private IntList named(String name) {
        IntList list = IntList.fixed(10, physics);
        list.setName(name);
        return list;
    }

    /** Also shows that a survey's result keeps nothing reachable. */
    private void drop(Supplier<Object> maker) {
        Reference<?> dropped = new WeakReference<>(maker.get());
        List<BudgetState> survey = game.survey();
        for (int attempt = 0; attempt < 20 && !dropped.refersTo(null); attempt++) {
            System.gc();
        }
        assertTrue(dropped.refersTo(null));
        Reference.reachabilityFence(survey);
    }

    private static <T> T only(List<T> items) {
        assertEquals(1, items.size(), items::toString);
        return items.get(0);
    }
}
