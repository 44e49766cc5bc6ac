package dev.coffer.pool;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Item;
import dev.coffer.testing.Samples;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Every pool's nth object is the nth sample, so that the factory makes no garbage. */
public class ObjectPoolSubject implements Subject<ObjectPool<Item>> {
    private static final class Factory implements Supplier<Item> {
        private @Nullable ObjectPool<Item> pool;
        private int madeWhileFixing;

        @Override
        public Item get() {
            return Samples.ofObject(
                    pool == null ? madeWhileFixing++ : pool.size() + pool.idleCount());
        }
    }

    @Override
    public ObjectPool<Item> growable(MemorySource allocator) {
        Factory factory = new Factory();
        factory.pool = new ObjectPool<>(factory, item -> {}, (ArrayAllocator) allocator);
        return factory.pool;
    }

    @Override
    public ObjectPool<Item> withCapacity(int capacity, MemorySource allocator) {
        Factory factory = new Factory();
        factory.pool =
                ObjectPool.withCapacity(capacity, factory, item -> {}, (ArrayAllocator) allocator);
        return factory.pool;
    }

    @Override
    public ObjectPool<Item> fixed(int capacity, MemorySource allocator, Overflow overflow) {
        Factory factory = new Factory();
        factory.pool =
                ObjectPool.fixed(
                        capacity, factory, item -> {}, (ArrayAllocator) allocator, overflow);
        return factory.pool;
    }

    /** Its factory serves any pool, and it frees an object by its place in a walk. */
    @Override
    public Subject<ObjectPool<Item>> withEqualElements() {
        return new ObjectPoolSubject() {
            @Override
            public ObjectPool<Item> growable(MemorySource allocator) {
                return new ObjectPool<>(() -> new Item(0), item -> {}, (ArrayAllocator) allocator);
            }

            @Override
            public ObjectPool<Item> fixed(int capacity, MemorySource allocator, Overflow overflow) {
                return ObjectPool.fixed(
                        capacity,
                        () -> new Item(0),
                        item -> {},
                        (ArrayAllocator) allocator,
                        overflow);
            }

            @Override
            public void remove(ObjectPool<Item> pool, int id) {
                int[] left = {id % pool.size()};
                pool.freeIf(item -> left[0]-- == 0);
            }
        };
    }

    @Override
    public long bytesFor(int capacity) {
        return ObjectPool.bytesFor(capacity);
    }

    @Override
    public boolean holdsObjects() {
        return true;
    }

    @Override
    public boolean recyclesObjects() {
        return true;
    }

    @Override
    public void add(ObjectPool<Item> pool, int id) {
        pool.acquire();
    }

    @Override
    public void remove(ObjectPool<Item> pool, int id) {
        int chosen = id;
        if (!pool.isOut(Samples.ofObject(id))) {
            int span = pool.leastCapacity();
            chosen = id % span;
            while (!pool.isOut(Samples.ofObject(chosen))) {
                chosen = (chosen + 1) % span;
            }
        }
        pool.free(Samples.ofObject(chosen));
    }

    @Override
    public void clear(ObjectPool<Item> pool) {
        pool.freeAll();
    }

    @Override
    public List<Walk<ObjectPool<Item>>> walks() {
        return List.of(ObjectPool::forEach);
    }

    @Override
    public List<Walk<ObjectPool<Item>>> filters() {
        return List.of(
                (pool, visitor) ->
                        pool.freeIf(
                                item -> {
                                    visitor.accept(item);
                                    return false;
                                }));
    }

    @Override
    public List<Sweep<ObjectPool<Item>>> sweeps() {
        return List.of((pool, doomed) -> pool.freeIf(doomed::test));
    }

    @Override
    public void exercise(ObjectPool<Item> pool, ObjectPool<Item> spare) {
        Item item = pool.acquire();
        assertTrue(pool.isOut(item) && !pool.isFull());
        pool.free(item);
        pool.prefill(200);
        pool.forEach(out -> {});
        pool.freeIf(out -> out.id() % 3 == 0);
    }
}
