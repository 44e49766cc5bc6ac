package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coffer.contract.Account;
import dev.coffer.contract.Check;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.Container;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.openjdk.jol.info.GraphLayout;

/** Holds every off-heap container to core's contract suite. */
class TwinContractTest {
    /** The checks that are about arrays, each with what it means for a block. */
    private static final Map<String, Consumer<TwinSubject<?>>> ADAPTED =
            Map.of(
                    "the budget is charged what is held", subject -> charged(subject),
                    "counted bytes are within 2% of JOL's",
                            subject -> nothingGrowsOnTheHeap(subject),
                    "a refused request changes nothing", subject -> refusals(subject),
                    "removed objects are let go", subject -> letsGoOfItsChunk(subject));

    @TestFactory
    Stream<DynamicTest> everyTwinKeepsEveryPromise() {
        assertTrue(Check.all().stream().map(Check::name).toList().containsAll(ADAPTED.keySet()));
        return TwinSubject.names()
                .flatMap(twin -> Check.all().stream().map(check -> run(check, twin)));
    }

    private static DynamicTest run(Check check, String twin) {
        String name = twin + " off the heap: " + check.name();
        return dynamicTest(
                name,
                () -> {
                    try (TwinSubject<?> subject = TwinSubject.of(twin)) {
                        ADAPTED.getOrDefault(check.name(), check::run).accept(subject);
                    } catch (AssertionError | RuntimeException failure) {
                        throw new AssertionError(name + ": " + failure, failure);
                    }
                });
    }

    private static <C extends Container<C>> void charged(TwinSubject<C> subject) {
        Budget budget = Budget.root("test");
        try (PageAllocator pages = new PageAllocator(budget)) {
            C container = subject.growable(pages);
            for (int id = 0; id < 2000; id++) {
                subject.add(container, id);
                assertEquals(1, pages.blockCount());
                assertEquals(container.storageBytes(), pages.usedBytes());
                assertTrue(budget.bytes() >= container.storageBytes());
            }
            container.release();
            assertEquals(0, pages.capacityBytes());
        }
        assertEquals(0, budget.bytes());
    }

    private static <C extends Container<C>> void nothingGrowsOnTheHeap(TwinSubject<C> subject) {
        C container = subject.filled(subject.recycling(), 10);
        long small = GraphLayout.parseInstance(container).totalSize();
        assertEquals(
                small, GraphLayout.parseInstance(subject.fill(container, 10, 2000)).totalSize());
    }

    private static <C extends Container<C>> void refusals(TwinSubject<C> subject) {
        C large = subject.filled(subject.plain(), 5000);
        List<Consumer<C>> operations =
                List.of(
                        c -> subject.add(c, 9000),
                        c -> c.ensureCapacity(5000),
                        c -> c.setCapacity(5000),
                        c -> c.copyFrom(large));
        for (int count : new int[] {0, 28}) {
            for (Consumer<C> operation : operations) {
                Account account = subject.account();
                C container = subject.brimful(account.allocator(), count);
                List<Object> before = subject.contents(container);
                account.budget().setLimit(account.budget().bytes());
                assertThrows(BudgetExceededException.class, () -> operation.accept(container));
                assertEquals(before, subject.contents(container));
                assertEquals(container.storageBytes(), account.held().getAsLong());

                account.budget().setLimit(Budget.UNLIMITED);
                operation.accept(container);
                container.release();
                assertEquals(0, account.held().getAsLong());
            }
        }
    }

    /** A released container is no tenant, so a reset leaves it usable. */
    private static <C extends Container<C>> void letsGoOfItsChunk(TwinSubject<C> subject) {
        Allocator allocator = subject.recycling();
        C container = subject.filled(allocator, 100);
        container.release();
        assertEquals(0, allocator.blockCount());
        allocator.reset();
        assertEquals(3, subject.contents(subject.fill(container, 0, 3)).size());
    }
}
