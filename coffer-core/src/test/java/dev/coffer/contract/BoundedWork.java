package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
                            Fault.GROWS_BY_ONE),
                    new Check(
                            "a clear does not sweep the spare references",
                            BoundedWork::clearFollowsSize,
                            Fault.CLEARS_CAPACITY));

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

    /** A mark at the far end of each array of references shows whether a clear has been there. */
    private static <C extends Container<C>> void clearFollowsSize(Subject<C> subject) {
        if (!subject.holdsObjects()) {
            return;
        }
        List<Object[]> arrays = new ArrayList<>();
        C container = subject.filled(listingInto(arrays), 2000);
        container.clear();
        // The spine of a chunked list is short, and what it holds is not spare.
        arrays.removeIf(array -> array.length < 100 || array[array.length - 1] != null);
        arrays.forEach(array -> array[array.length - 1] = Samples.ofObject(7));
        subject.add(container, 1);
        container.clear();
        assertTrue(arrays.stream().allMatch(array -> array[array.length - 1] != null));
    }

    private static ArrayAllocator listingInto(List<Object[]> arrays) {
        return new ArrayAllocator() {
            @Override
            public <A> A allocate(ArrayType<A> type, int length) {
                A array = ArrayAllocator.plain().allocate(type, length);
                if (array instanceof Object[] references) {
                    arrays.add(references);
                }
                return array;
            }

            @Override
            public <A> void free(ArrayType<A> type, A array) {
                arrays.remove(array);
            }

            @Override
            public @Nullable Budget budget() {
                return null;
            }
        };
    }
}
