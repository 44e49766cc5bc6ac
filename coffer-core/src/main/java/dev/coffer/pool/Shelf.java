package dev.coffer.pool;

import dev.coffer.internal.Turns;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Rules;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.sequence.ObjectList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Scratch}'s containers of one class.
 *
 * <p>A returned container must rest, so that a reference kept by mistake throws. Spare ones queue
 * ahead of it, so that it rests far longer than it is out. Its arrays need not rest: they move to a
 * holder, and from there to the next borrower. So a thousand scopes in a frame cost a thousand
 * empty objects, and the storage of one.
 */
final class Shelf<C extends AbstractContainer<C>> {
    /** Past so many loans at once no more spares are made, since each is an uncounted object. */
    private static final int MOST_COVERED = 128;

    private final Function<ArrayAllocator, C> factory;
    private final ArrayAllocator allocator;
    private final boolean strict;

    /** Withdrawn and without storage, in the order of their return. */
    private final ObjectDeque<C> resting;

    /** Never lent. The nth loan that is out has the arrays of the nth holder. */
    private final ObjectList<C> holders;

    private int out;

    /** How many of the resting have rested a whole frame, and how many came back in this one. */
    private int ready;

    private int returnedThisFrame;

    /** Carries a comparator to a heap. Null until one has been lent with a comparator. */
    private @Nullable Rules ordering;

    Shelf(Function<ArrayAllocator, C> factory, ArrayAllocator allocator, boolean strict) {
        this.factory = factory;
        this.allocator = allocator;
        this.strict = strict;
        this.resting = new ObjectDeque<>(allocator);
        this.holders = new ObjectList<>(allocator);
    }

    /** Gets all the room that {@link #takeBack} will need, so that it cannot fail. */
    C lend() {
        if (out == holders.size()) {
            if (!strict && out < MOST_COVERED) {
                addSpares();
            }
            holders.add(factory.apply(allocator));
        }
        C loan;
        if (ready > 0) {
            ready--;
            loan = resting.removeFirst();
            Guards.reissue(loan);
        } else {
            resting.ensureCapacity(strict ? 0 : resting.size() + out + 1);
            loan = factory.apply(allocator);
        }
        loan.swap(holders.get(out++));
        return loan;
    }

    /** Replaces the comparator of a heap that is empty, or about to be emptied. */
    void order(Container<?> heap, @Nullable Object comparator) {
        if (ordering == null) {
            ordering = Rules.of((AbstractContainer<?>) heap);
        }
        ordering.comparator = comparator;
        ordering.passTo((AbstractContainer<?>) heap);
    }

    /** Takes back this shelf's latest loan. */
    @SuppressWarnings("unchecked") // The caller pairs each loan with its shelf.
    void takeBack(Container<?> container) {
        C loan = (C) container;
        if (!loan.allocator().equals(allocator)) {
            loan.release();
            loan.setAllocator(allocator);
        }
        if (ordering != null) {
            // Only heaps of one order can be swapped, and a resting one must keep nothing alive.
            order(loan, null);
        }
        C holder = holders.get(--out);
        holder.swap(loan);
        // Not clear(): a hash table would keep its size and seed, and so its next borrower's order
        // would depend on earlier frames, which no rollback restores.
        holder.copyFrom(loan);
        Guards.withdraw(loan);
        if (!strict) {
            resting.addLast(loan);
            returnedThisFrame++;
        }
    }

    void endFrame() {
        ready = resting.size() - returnedThisFrame;
        returnedThisFrame = 0;
    }

    long storageBytes() {
        long bytes = resting.storageBytes() + holders.storageBytes();
        for (int index = 0; index < holders.size(); index++) {
            bytes += holders.get(index).storageBytes();
        }
        return bytes;
    }

    /** No loan may be out. */
    void release() {
        holders.forEach(Container::release);
        holders.release();
        resting.release();
        ready = 0;
        returnedThisFrame = 0;
    }

    private void addSpares() {
        resting.ensureCapacity(resting.size() + out + Turns.ROUND);
        for (int count = 0; count < Turns.ROUND; count++) {
            C spare = factory.apply(allocator);
            Guards.withdraw(spare);
            resting.addFirst(spare);
            ready++;
        }
    }
}
