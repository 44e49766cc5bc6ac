package dev.coffer.internal.storage;

import dev.coffer.memory.ArrayAllocator;
import org.jspecify.annotations.Nullable;

/** What one container owes its budget. */
public interface Debt {
    /** Adds to the debt, or throws. The allocator that asks is trimmed before a refusal. */
    void request(long bytes, ArrayAllocator requester);

    /** Has requests granted even past a limit, for storage that a half-done write must have. */
    void allowOverdraft(boolean isAllowed);

    void refund(long bytes);

    /** Sets the name in reports; null stands for that of the container's class. */
    void rename(@Nullable String name);

    /** Exchanges what two containers owe one budget. */
    void exchange(Debt other);
}
