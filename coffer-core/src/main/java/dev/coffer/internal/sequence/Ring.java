package dev.coffer.internal.sequence;

import dev.coffer.internal.ExternalArray;
import java.util.Arrays;

/**
 * Moves a deque's elements, which start at the slot {@code head} and wrap round the first {@code
 * ring} slots of an array. The array may be of any type, and off the heap. The caller has checked
 * every range.
 */
public final class Ring {
    private Ring() {}

    /**
     * Returns the slot for an index from 0 to {@code ring}. It has no branch, which random indexes
     * would mispredict, and no sum that could overflow.
     */
    public static int slot(int head, int ring, int index) {
        int pastEnd = index + (head - ring);
        return pastEnd + (ring & (pastEnd >> 31));
    }

    /** Returns how many of {@code count} elements from a slot on lie before the ring wraps. */
    public static int runFrom(int slot, int ring, int count) {
        return Math.min(count, ring - slot);
    }

    /** Frees slots before an index by moving the shorter side, and returns the new head. */
    public static int moveApart(Object array, int head, int ring, int size, int index, int count) {
        if (index < size - index) {
            int newHead = slot(head, ring, ring - count);
            moveForward(array, newHead, ring, count, 0, index);
            return newHead;
        }
        moveBack(array, head, ring, index, index + count, size - index);
        return head;
    }

    /**
     * Drops the elements {@code [from..to)} by moving the shorter side, and returns the new head.
     */
    public static int moveTogether(Object array, int head, int ring, int size, int from, int to) {
        int count = to - from;
        if (from < size - to) {
            moveBack(array, head, ring, 0, count, from);
            forget(array, head, ring, count);
            return slot(head, ring, count);
        }
        moveForward(array, head, ring, to, from, size - to);
        forget(array, slot(head, ring, size - count), ring, count);
        return head;
    }

    /** Arranges the elements for a ring of another length, and returns the new head. */
    public static int resize(Object array, int head, int ring, int size, int newRing) {
        int run = runFrom(head, ring, size);
        // A run that wraps must end where the new ring does. One that does not need only fit.
        int newHead = run < size ? newRing - run : head >= newRing - size ? 0 : head;
        if (newHead != head) {
            ExternalArray.copy(array, head, array, newHead, run);
            int firstFreed = newHead > head ? head : Math.max(head, newHead + run);
            forget(array, firstFreed, ring, Math.min(run, Math.abs(newHead - head)));
        }
        return newHead;
    }

    /** Copies so many values into the slots from one on. */
    public static void copyIn(
            Object array, int slot, int ring, Object values, int from, int count) {
        int run = runFrom(slot, ring, count);
        ExternalArray.copy(values, from, array, slot, run);
        if (run < count) {
            ExternalArray.copy(values, from + run, array, 0, count - run);
        }
    }

    /** Copies so many elements from a slot on into another array, starting at an index of it. */
    public static void copyOut(Object array, int slot, int ring, Object target, int at, int count) {
        int run = runFrom(slot, ring, count);
        ExternalArray.copy(array, slot, target, at, run);
        if (run < count) {
            ExternalArray.copy(array, 0, target, at + run, count - run);
        }
    }

    /** Drops the references in so many slots from one on. Primitives can stay. */
    public static void forget(Object array, int slot, int ring, int count) {
        if (array instanceof Object[] references) {
            int run = runFrom(slot, ring, count);
            Arrays.fill(references, slot, slot + run, null);
            Arrays.fill(references, 0, count - run, null);
        }
    }

    /** Moves elements to lower indexes, first ones first, in runs that do not wrap. */
    private static void moveForward(Object array, int head, int ring, int from, int to, int count) {
        for (int moved = 0; moved < count; ) {
            int source = slot(head, ring, from + moved);
            int target = slot(head, ring, to + moved);
            int run = runFrom(Math.max(source, target), ring, count - moved);
            ExternalArray.copy(array, source, array, target, run);
            moved += run;
        }
    }

    /** Moves elements to higher indexes, last ones first, in runs that do not wrap. */
    private static void moveBack(Object array, int head, int ring, int from, int to, int count) {
        for (int left = count; left > 0; ) {
            int sourceEnd = slot(head, ring, from + left - 1) + 1;
            int targetEnd = slot(head, ring, to + left - 1) + 1;
            int run = Math.min(left, Math.min(sourceEnd, targetEnd));
            ExternalArray.copy(array, sourceEnd - run, array, targetEnd - run, run);
            left -= run;
        }
    }
}
