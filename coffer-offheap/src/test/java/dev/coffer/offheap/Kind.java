package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every allocator, alone and stacked, with room for a few hundred blocks of up to {@link #LARGEST}
 * bytes.
 */
enum Kind {
    GENERAL(budget -> new GeneralAllocator(budget, 1 << 18)),
    GENERAL_SPILLING(budget -> new GeneralAllocator(budget, 5000, Overflow.SPILL)),
    POOL(budget -> new PoolAllocator(budget, 2048, 300)),
    POOL_SPILLING(budget -> new PoolAllocator(budget, 2000, 3, Overflow.SPILL)),
    SMALL_BLOCK(SmallBlockAllocator::new),
    LINEAR(budget -> new LinearAllocator(budget, 1 << 18)),
    LINEAR_SPILLING(budget -> new LinearAllocator(budget, 1000, Overflow.SPILL)),
    FRAME(budget -> new FrameAllocator(budget, 1 << 18)),
    GUARDED(GuardedAllocator::new),
    OFFSET(budget -> new OffsetAllocator(budget, 1 << 18)),
    COMPACTING(budget -> new CompactingAllocator(budget, 1 << 18)),
    PAGES(PageAllocator::new),
    TRACKING(GENERAL, TrackingAllocator::new),
    SMALL_BLOCK_ON_GENERAL(GENERAL_SPILLING, SmallBlockAllocator::new),
    GENERAL_ON_TRACKING(TRACKING, parent -> new GeneralAllocator(parent, 5000, Overflow.SPILL)),
    POOL_ON_LINEAR(LINEAR_SPILLING, parent -> new PoolAllocator(parent, 2048, 4, Overflow.SPILL)),
    FRAME_ON_PAGES(PAGES, parent -> new FrameAllocator(parent, 9000, Overflow.SPILL));

    static final int LARGEST = 1500;

    private final @Nullable Kind lower;
    private final BiFunction<Budget, List<Allocator>, Allocator> maker;

    /**
     * An allocator with those beneath it. Closing it drops its blocks, and demands that all bytes
     * come back.
     */
    record Stack(Budget budget, List<Allocator> layers) implements AutoCloseable {
        Allocator top() {
            return layers.getLast();
        }

        void validate() {
            for (Allocator layer : layers) {
                if (layer instanceof RecordedAllocator recorded) {
                    recorded.validate();
                }
            }
        }

        @Override
        public void close() {
            budget.onExhausted(null);
            if (top().blockCount() > 0) {
                top().reset();
            }
            layers.reversed().forEach(Allocator::close);
            assertEquals(0, budget.bytes());
        }
    }

    Kind(Function<Budget, Allocator> root) {
        this.lower = null;
        this.maker = (budget, beneath) -> root.apply(budget);
    }

    Kind(Kind lower, Function<Allocator, Allocator> stacked) {
        this.lower = lower;
        this.maker = (budget, beneath) -> stacked.apply(beneath.getLast());
    }

    Stack open() {
        Budget budget = Budget.root("game").child("sound");
        return new Stack(budget, layers(budget));
    }

    /** Makes the allocators that this one stands on, lowest first. */
    List<Allocator> beneath(Budget budget) {
        return lower == null ? List.of() : lower.layers(budget);
    }

    Allocator make(Budget budget, List<Allocator> beneath) {
        return maker.apply(budget, beneath);
    }

    boolean isLinear() {
        return name().startsWith("LINEAR") || name().startsWith("FRAME");
    }

    /** Returns whether each block, or each large one, is an arena of its own. */
    boolean asksTheSystem() {
        return this == GUARDED || this == PAGES || this == SMALL_BLOCK;
    }

    private List<Allocator> layers(Budget budget) {
        List<Allocator> beneath = beneath(budget);
        return Stream.concat(beneath.stream(), Stream.of(make(budget, beneath))).toList();
    }
}
