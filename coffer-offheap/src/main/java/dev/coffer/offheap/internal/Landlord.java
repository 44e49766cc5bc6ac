package dev.coffer.offheap.internal;

import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** What a container needs of its allocator, beyond what users see of that. */
public interface Landlord {
    /** Memory beside a block, whose views can be ended alone. */
    interface Pages {
        MemorySegment memory();

        /** Gives the memory back, which makes its views throw. It cannot fail. */
        void end();
    }

    /** Names who lives in a block, or null for nobody. */
    void setTenant(long block, @Nullable Tenant tenant);

    /** Frees a block that has no tenant. The block ends even if this throws. */
    void abandon(long block);

    /** Returns whether the views of a block throw once it is freed. */
    boolean endsViewsOf(long block);

    /** Takes zeroed pages at the cost of a block's allocator. A budget's handler may run. */
    Pages pagesBeside(long block, long bytes, long alignment);
}
