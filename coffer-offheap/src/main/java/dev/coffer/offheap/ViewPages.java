package dev.coffer.offheap;

import dev.coffer.memory.Account;
import dev.coffer.offheap.internal.Landlord;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * The memory that a list's elements lie in while views of them are out. The JDK can end a view only
 * by closing its whole arena, and without a JVM flag it cannot lay a second arena over part of a
 * chunk. So these bytes are an arena of their own.
 */
final class ViewPages implements Landlord.Pages {
    private final MemorySegment memory;

    private final Arena arena;

    /** Pays for the memory, and keeps it if it cannot go back at once. */
    private final RecordedAllocator keeper;

    private @Nullable ViewPages nextInUse;

    /** Takes memory that is all zeros. A budget's handler may run. */
    @SuppressWarnings("MustBeClosedChecker") // end() closes it.
    ViewPages(RecordedAllocator keeper, long bytes, long alignment) {
        this.keeper = keeper;
        Account account = keeper.account;
        account.charge(bytes);
        try {
            arena = Arena.ofShared();
            memory = arena.allocate(bytes, alignment);
        } catch (OutOfMemoryError full) {
            account.credit(bytes);
            throw full;
        }
    }

    @Override
    public MemorySegment memory() {
        return memory;
    }

    /**
     * Memory that a native call or a channel is using is nobody's now, and waits for a later try.
     */
    @Override
    public void end() {
        nextInUse = keeper.pagesInUse;
        keeper.pagesInUse = this;
        retry(keeper);
    }

    /** Gives back all of an allocator's ended pages that are no longer in use. */
    static void retry(RecordedAllocator keeper) {
        ViewPages pages = keeper.pagesInUse;
        keeper.pagesInUse = null;
        while (pages != null) {
            ViewPages next = pages.nextInUse;
            if (!pages.tryClose()) {
                pages.nextInUse = keeper.pagesInUse;
                keeper.pagesInUse = pages;
            }
            pages = next;
        }
    }

    private boolean tryClose() {
        try {
            arena.close();
        } catch (IllegalStateException | OutOfMemoryError notNow) {
            if (arena.scope().isAlive()) {
                return false;
            }
        }
        keeper.account.credit(memory.byteSize());
        return true;
    }
}
