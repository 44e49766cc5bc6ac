package dev.coffer.offheap;

import dev.coffer.offheap.internal.Landlord;
import dev.coffer.offheap.internal.Tenant;
import org.jspecify.annotations.Nullable;

/** Lets containers live in an allocator's blocks, with no public method on the allocator. */
record Tenancies(AbstractAllocator allocator) implements Landlord {
    /** Returns an allocator's landlord, after checking that its blocks stay put. */
    static Landlord of(Allocator allocator) {
        return AbstractAllocator.stable(allocator).tenancies;
    }

    @Override
    public void setTenant(long block, @Nullable Tenant tenant) {
        allocator.setTenant(block, tenant);
    }

    @Override
    public void abandon(long block) {
        allocator.abandon(block);
    }

    @Override
    public boolean endsViewsOf(long block) {
        return allocator.holderOf(block).endsViewsOf(block);
    }

    @Override
    public Pages pagesBeside(long block, long bytes, long alignment) {
        return new ViewPages(allocator.holderOf(block), bytes, alignment);
    }
}
