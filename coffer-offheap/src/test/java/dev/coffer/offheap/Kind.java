package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.memory.Budget;
import dev.coffer.memory.Overflow;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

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

    private final Function<Budget, List<Allocator>> layers;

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
        layers = budget -> List.of(root.apply(budget));
    }

    Kind(Kind beneath, Function<Allocator, Allocator> stacked) {
        layers =
                budget -> {
                    List<Allocator> lower = beneath.layers.apply(budget);
                    return Stream.concat(lower.stream(), Stream.of(stacked.apply(lower.getLast())))
                            .toList();
                };
    }

    Stack open() {
        Budget budget = Budget.root("game").child("sound");
        return new Stack(budget, layers.apply(budget));
    }

    boolean isLinear() {
        return name().startsWith("LINEAR") || name().startsWith("FRAME");
    }

    /** Returns whether each block, or each large one, is an arena of its own. */
    boolean asksTheSystem() {
        return this == GUARDED || this == PAGES || this == SMALL_BLOCK;
    }
}
