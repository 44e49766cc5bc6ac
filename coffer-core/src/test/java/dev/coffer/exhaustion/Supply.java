package dev.coffer.exhaustion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;

/** A new allocator, and the checks that its budget's figures are exact. */
final class Supply {
    enum Kind {
        PLAIN,
        BUDGET,
        POOL
    }

    final ArrayAllocator allocator;

    private final Kind kind;
    private final Budget root = Budget.root("test");

    Supply(Kind kind) {
        this.kind = kind;
        this.allocator =
                switch (kind) {
                    case PLAIN -> ArrayAllocator.plain();
                    case BUDGET -> root.child("child");
                    case POOL -> new ArrayPool(root.child("child"));
                };
    }

    /** Demands that the budget is charged what is held and what is idle. It allocates nothing. */
    void check(long heldBytes) {
        long idle = allocator instanceof ArrayPool pool ? pool.idleBytes() : 0;
        assertEquals(kind == Kind.PLAIN ? 0 : heldBytes + idle, root.bytes());
    }

    void checkAllIsBack() {
        allocator.trim();
        assertEquals(0, root.bytes());
    }
}
