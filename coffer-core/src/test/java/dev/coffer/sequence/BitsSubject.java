package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import java.util.List;

/** An element is one set bit at the end of the row, so that a walk visits as many as the size. */
public final class BitsSubject implements Subject<Bits> {
    @Override
    public Bits growable(MemorySource allocator) {
        return new Bits((ArrayAllocator) allocator);
    }

    @Override
    public Bits fixed(int capacity, MemorySource allocator, Overflow overflow) {
        return Bits.fixed(capacity, (ArrayAllocator) allocator, overflow);
    }

    @Override
    public long bytesFor(int capacity) {
        return Bits.bytesFor(capacity);
    }

    @Override
    public boolean holdsObjects() {
        return false;
    }

    @Override
    public void add(Bits bits, int id) {
        bits.add(true);
    }

    @Override
    public void remove(Bits bits, int id) {
        bits.resize(bits.size() - 1);
    }

    @Override
    public List<Walk<Bits>> walks() {
        return List.of((bits, visitor) -> bits.forEach(visitor::accept));
    }

    @Override
    public void exercise(Bits bits, Bits spare) {
        bits.set(150, bits.getAndSet(3));
        bits.clear(7);
        bits.flip(160);
        bits.set(110, 140);
        bits.clear(20, 70);
        bits.flip(60, 130);
        bits.shiftUp(70);
        bits.shiftDown(3);
        spare.or(bits);
        assertTrue(spare.containsAll(bits) && spare.intersects(bits));
        assertTrue(bits.firstSet() < bits.lastSet() && bits.firstClear() < bits.lastClear());
        assertTrue(bits.any() && !bits.all() && bits.count() > bits.count(0, 70));
        bits.forEach(index -> {});
        spare.xor(bits);
        bits.andNot(spare);
        bits.and(spare);
        bits.flipAll();
        bits.resize(200);
    }
}
