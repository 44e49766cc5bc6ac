package dev.coffer.contract;

import dev.coffer.memory.Budget;
import dev.coffer.memory.MemorySource;
import java.util.function.LongSupplier;

/**
 * A new allocator whose use is counted. On the heap it is a budget, and nothing else.
 *
 * @param budget is asked for more on each request for storage
 * @param held gives the bytes that containers hold
 * @param requests gives how often they have taken storage
 */
public record Account(
        MemorySource allocator, Budget budget, LongSupplier held, LongSupplier requests) {
    static Account of(Budget budget) {
        return new Account(budget, budget, budget::bytes, budget::allocationCount);
    }

    long bytes() {
        return held.getAsLong();
    }

    long requestCount() {
        return requests.getAsLong();
    }

    /** Makes the budget refuse all further storage. */
    void freeze() {
        budget.setLimit(budget.bytes());
    }
}
