package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Container;
import java.util.List;

/** The part of promise 5 that can be counted. The benchmarks measure the rest. */
final class BoundedWork {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "adding one by one grows geometrically",
                            BoundedWork::geometricGrowth,
                            Fault.GROWS_BY_ONE),
                    new Check(
                            "ensureCapacity in a loop grows geometrically",
                            BoundedWork::geometricReserve,
                            Fault.GROWS_BY_ONE));

    private static final int COUNT = 1 << 13;

    private BoundedWork() {}

    private static <C extends Container<C>> void geometricGrowth(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.filled(account.allocator(), COUNT);
        assertTrue(account.requestCount() <= 15, account.requestCount() + " growths");
        assertTrue(container.capacity() <= 2 * COUNT);
    }

    private static <C extends Container<C>> void geometricReserve(Subject<C> subject) {
        Account account = subject.account();
        C container = subject.growable(account.allocator());
        for (int capacity = 1; capacity <= COUNT; capacity++) {
            container.ensureCapacity(capacity);
            assertTrue(container.capacity() >= capacity);
        }
        assertTrue(account.requestCount() <= 15, account.requestCount() + " growths");
    }
}
