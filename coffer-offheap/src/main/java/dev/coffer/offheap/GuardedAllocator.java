package dev.coffer.offheap;

import dev.coffer.memory.Budget;

/**
 * Puts each block right before a page that cannot be touched, so that an overrun by native code
 * crashes the JVM at once, at the instruction that did it. Choose it to hunt such a bug; it is far
 * too slow and wasteful for anything else.
 *
 * <p>The block ends as near to that page as its alignment allows, so ask for no more alignment than
 * it needs. There is such a page before the block's first page too, and a freed block's pages leave
 * the process. Java code cannot reach a guard through any view. The budget is charged for the
 * guards as well.
 *
 * <p>It needs Linux or macOS, and {@code --enable-native-access} for Coffer's module. Each block
 * makes a few objects of garbage.
 */
public final class GuardedAllocator extends ChunkPerBlockAllocator {
    /**
     * Makes an allocator that holds nothing yet.
     *
     * @throws UnsupportedOperationException on any other system, or if the JVM denies native access
     */
    public GuardedAllocator(Budget budget) {
        super(new GuardedPages(budget, System.getProperty("os.name")), 0);
    }
}
