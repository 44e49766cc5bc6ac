package dev.coffer.memory;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import dev.coffer.testing.Steps;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What budgets and histories spend on their own records, in steps and in heap. */
class BookkeepingCostTest {
    private static final int DROPPED = 20_000;

    private static final class Owner implements MemoryOwner {
        @Override
        public long capacityBytes() {
            return 8;
        }

        @Override
        public long usedBytes() {
            return 8;
        }
    }

    @Test
    void makingSurveyingAndDetachingBudgetsIsLinear() {
        Steps.assertLinear(
                "children",
                300,
                n ->
                        () -> {
                            Budget server = Budget.root("server");
                            List<Budget> children = new ArrayList<>();
                            IntStream.range(0, n).forEach(i -> children.add(server.child("c" + i)));
                            server.listTreeInto(new ArrayList<>());
                            server.report();
                            server.reclaimDropped();
                            Collections.shuffle(children, new Random(1));
                            children.forEach(Budget::detach);
                        });
    }

    @Test
    void aRefusalDoesNotWalkTheContainersOrTheChildren() {
        Steps.assertConstant(
                "a refusal",
                300,
                n -> {
                    Budget full = Budget.root("full");
                    List<IntList> lists =
                            IntStream.range(0, n)
                                    .mapToObj(i -> IntList.fixed(1, full.child("c" + i)))
                                    .toList();
                    full.setLimit(0);
                    return () -> {
                        assertThrows(BudgetExceededException.class, () -> full.charge(1));
                        Reference.reachabilityFence(lists);
                    };
                });
    }

    @Test
    void aHistoryIsLinearInItsPartsAndWordsItsErrorsInConstantSteps() {
        Steps.assertLinear(
                "parts",
                300,
                n ->
                        () -> {
                            History history = new History(2);
                            Stream.generate(IntList::new).limit(n).forEach(history::track);
                            history.save(0);
                            history.restore(0);
                            history.firstDifference(0);
                            history.release();
                        });
        Steps.assertConstant(
                "a frame that is not held",
                30,
                n -> {
                    History history = new History(n);
                    Stream.generate(IntList::new).limit(n).forEach(history::track);
                    IntStream.range(0, n).forEach(frame -> history.save(2L * frame));
                    return () ->
                            assertRefused(
                                    NoSuchElementException.class,
                                    "12, 14, ... " + (2 * n - 2),
                                    () -> history.restore(1));
                });
    }

    @Test
    void unnamedContainersTakeTheirRecordsWithThem() {
        Budget game = Budget.root("game");
        IntList kept = IntList.fixed(8, game);
        IntStream.range(0, DROPPED).forEach(count -> IntList.fixed(8, game));
        System.gc();
        int records = game.ledger.open().size();
        assertTrue(records < DROPPED / 10, records + " records");
        assertEquals((DROPPED + 1) * IntList.bytesFor(8), game.bytes());
        long bytes = DROPPED * IntList.bytesFor(8);
        assertEquals(
                List.of(
                        new Unreleased(
                                Unreleased.State.DROPPED, "IntList", "IntList", DROPPED, bytes)),
                game.survey().get(0).unreleased());
        assertEquals(bytes, game.reclaimDropped());
        assertEquals(DROPPED, game.unreleasedCount());
        kept.release();
        assertEquals(0, game.bytes());
    }

    @Test
    void otherRecordsGoWhenTheBudgetIsNextUsedAndTheirBytesStay() throws InterruptedException {
        List<Consumer<Budget>> leaks =
                List.of(
                        budget -> IntList.fixed(8, budget).setName("temporary"),
                        budget -> budget.allocate(ArrayType.INT, 8),
                        budget -> new Account(budget, new Owner()).charge(8));
        for (Consumer<Budget> leak : leaks) {
            Budget game = Budget.root("game");
            IntStream.range(0, DROPPED).forEach(count -> leak.accept(game));
            long charged = game.bytes();
            System.gc();
            // The collector reports on a thread of its own.
            for (int wait = 0; wait < 2000 && !game.ledger.open().isEmpty(); wait++) {
                Thread.sleep(5);
                new IntList(game).release();
            }
            assertEquals(List.of(), game.ledger.open());
            assertEquals(charged, game.bytes());
            Unreleased tally = game.survey().get(0).unreleased().get(0);
            assertEquals(DROPPED, tally.count());
            assertEquals(charged, tally.bytes());
        }
    }

    @Test
    void aReleaseAfterTheWriteOffIsNotCreditedAgain() {
        Budget budget = Budget.root("game");
        IntList list = new IntList(budget);
        list.add(1);
        // What the collector does when only a finalizer can still reach the list.
        Charge charge = budget.ledger.open().get(0);
        Objects.requireNonNull(charge.batch).total.clear();
        assertEquals(list.storageBytes(), budget.reclaimDropped());
        list.release();
        assertEquals(0, budget.bytes());
    }

    @Test
    void anAccountOrItsOwnerMayOutliveTheOther() {
        Budget game = Budget.root("game");
        Owner owner = new Owner();
        new Account(game, owner).charge(8);
        Account cleaners = new Account(game, new Owner());
        cleaners.charge(16);
        System.gc();
        game.reclaimDropped();
        cleaners.credit(16);
        assertEquals(8, game.bytes());
        assertEquals(List.of(), game.survey().get(0).unreleased());
        Reference.reachabilityFence(owner);
    }

    @Test
    void aFullContainerCountsAsARefusalHereAndAbove() {
        Budget game = Budget.root("game");
        IntList hits = IntList.fixed(1, new ArrayPool(game.child("hits")));
        hits.add(1);
        assertThrows(ContainerFullException.class, () -> hits.add(2));
        assertEquals(1, game.refusalCount());
    }
}
