package dev.coffer.testing;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Budget;

/** Takes arrays from a budget, and refuses a chosen request. */
public final class RefusingAllocator implements ArrayAllocator {
    private final Budget budget = Budget.root("refusing");
    private int untilRefusal;

    /** What the chosen request throws. */
    public static final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Refuses the nth request from now, counting from 1. Zero refuses none. */
    public void refuse(int nth) {
        untilRefusal = nth;
    }

    @Override
    public <A> A allocate(ArrayType<A> type, int length) {
        if (untilRefusal > 0 && --untilRefusal == 0) {
            throw new Refusal();
        }
        return budget.allocate(type, length);
    }

    @Override
    public <A> void free(ArrayType<A> type, A array) {
        budget.free(type, array);
    }

    @Override
    public Budget budget() {
        return budget;
    }
}
