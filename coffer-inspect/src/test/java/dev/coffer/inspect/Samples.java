package dev.coffer.inspect;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Account;
import dev.coffer.memory.BlockMap;
import dev.coffer.memory.BlockMapBuilder;
import dev.coffer.memory.Budget;
import dev.coffer.memory.MemoryOwner;
import dev.coffer.memory.Overflow;
import dev.coffer.sequence.IntList;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Makes things that hold memory, and keeps them reachable. */
final class Samples {
    private final List<Object> kept = new ArrayList<>();

    /** Stands for an off-heap allocator, which needs Java 25. Every other 16 bytes are a block. */
    record Heap(int blocks) implements MemoryOwner {
        @Override
        public long capacityBytes() {
            return 32L * blocks;
        }

        @Override
        public long usedBytes() {
            return 16L * blocks;
        }

        @Override
        public BlockMap blockMap() {
            BlockMapBuilder map = new BlockMapBuilder();
            map.addChunk(capacityBytes());
            for (int block = 0; block < blocks; block++) {
                map.addBlock(32L * block, 16);
            }
            return map.build();
        }
    }

    IntList fixedList(Budget budget, String name, int capacity, int size) {
        IntList list = keep(IntList.fixed(capacity, budget, Overflow.SPILL));
        list.setName(name);
        list.resize(size, 0);
        return list;
    }

    Heap heap(Budget budget, String name, int blocks) {
        Heap heap = keep(new Heap(blocks));
        Account account = new Account(budget, heap);
        account.setName(name);
        account.charge(heap.capacityBytes());
        return heap;
    }

    <T> T keep(T holder) {
        kept.add(holder);
        return holder;
    }

    /** Makes something, and waits until the collector has taken it. */
    static void drop(Supplier<Object> maker) {
        Reference<?> dropped = new WeakReference<>(maker.get());
        for (int attempt = 0; attempt < 20 && !dropped.refersTo(null); attempt++) {
            System.gc();
        }
        assertTrue(dropped.refersTo(null), "it is still reachable");
    }
}
