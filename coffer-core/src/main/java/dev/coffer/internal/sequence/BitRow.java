package dev.coffer.internal.sequence;

import static dev.coffer.internal.sequence.Words.checkIndex;

import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import java.util.Arrays;

/**
 * The words of a bit set, the hints that its searches leave, and the steps that start a write.
 *
 * @param <C> the container's own class
 * @hidden
 */
public abstract class BitRow<C extends BitRow<C>> extends AbstractContainer<C> {
    private static final Logging BY_WORD =
            new Logging() {
                @Override
                public int positions(AbstractContainer<?> container, int lane) {
                    return Words.countFor(container.capacity());
                }
            };

    /** A search over fewer bits is too short to be worth a hint. */
    private static final int LEAST_TO_HINT = 1024;

    /** Every bit from {@code size} on is clear, and {@code threshold} is at most {@code size}. */
    protected long[] words = ArrayType.LONG.empty();

    // Hints: what long searches from the ends have learnt. No result depends on them. Each is one
    // int that is true on its own, so readers may race to write it. A search that leaves one also
    // zeroes the threshold, which sends every write through narrowHints.

    protected int noSetBelow;
    protected int noClearBelow;
    protected int noSetAbove = Integer.MAX_VALUE;
    protected int noClearAbove = Integer.MAX_VALUE;

    protected BitRow(ArrayAllocator allocator) {
        super(allocator);
    }

    @Override
    protected final Logging logging() {
        return BY_WORD;
    }

    /** A word of zeros adds nothing, so that lengthening the row changes no sum. */
    @Override
    protected final long sumOf(int lane, int from, int to) {
        long sum = 0;
        for (int word = from, end = Math.min(to, wordCount()); word < end; word++) {
            sum += words[word] == 0 ? 0 : Logging.term(word, words[word]);
        }
        return sum;
    }

    @Override
    protected final void passScalars(Scalars scalars) {
        if (scalars.isRestoring()) {
            dropHints();
        }
    }

    @Override
    protected final void clearElements() {
        Arrays.fill(words, 0, wordCount(), 0);
        dropHints();
        setThreshold(0);
    }

    @Override
    protected final void swapState(C other) {
        dropHints();
        ((BitRow<C>) other).dropHints();
    }

    @Override
    protected final void copyElements(C source) {
        System.arraycopy(source.words, 0, words, 0, source.wordCount());
    }

    @Override
    protected final void validateElements() {
        int last = size >> Words.SHIFT;
        for (int word = last; word < words.length; word++) {
            long beyond = word == last ? words[word] >>> size : words[word];
            require(beyond == 0, "a bit beyond the length is set");
        }
    }

    /** A first growth fills a whole word. */
    @Override
    protected final long preferredCapacity(int needed) {
        return Math.max(super.preferredCapacity(needed), Long.SIZE);
    }

    protected final int wordCount() {
        return Words.countFor(size);
    }

    protected final void include(int index) {
        if (index < 0 || index >= threshold()) {
            checkIndex(index);
            lengthenTo(index, index + 1L);
        }
    }

    /** Starts a write to the bits {@code [from..length)}, which may lie beyond the row. */
    protected final void lengthenTo(int from, long length) {
        checkWritable();
        if (length > reserved) {
            grow(length);
        }
        size = Math.max(size, (int) length);
        if (threshold() <= 0) {
            narrowHints(from, (int) length - 1);
        } else {
            setThreshold(size);
        }
    }

    /** Starts a write within a range that includes its end. A threshold rules out a lock. */
    protected final void startWrite(int first, int last) {
        if (threshold() <= 0) {
            checkWritable();
            narrowHints(first, last);
        }
    }

    /** Every write that a history logs comes here, since the threshold then stays below zero. */
    private void narrowHints(int first, int last) {
        if (first <= last) {
            touchRange(0, first >> Words.SHIFT, Words.countFor((int) Math.min(last + 1L, size)));
        }
        noSetBelow = Math.min(noSetBelow, first);
        noClearBelow = Math.min(noClearBelow, first);
        noSetAbove = Math.max(noSetAbove, last);
        noClearAbove = Math.max(noClearAbove, last);
        if (Math.max(noSetBelow, noClearBelow) < LEAST_TO_HINT
                && Math.min(noSetAbove, noClearAbove) >= size - LEAST_TO_HINT) {
            dropHints();
            setThreshold(size);
        }
    }

    private void dropHints() {
        noSetBelow = 0;
        noClearBelow = 0;
        noSetAbove = Integer.MAX_VALUE;
        noClearAbove = Integer.MAX_VALUE;
    }

    /** Returns whether a search went far enough to leave a hint, and if so prepares for one. */
    protected final boolean isWorthHint(int distance) {
        if (distance >= LEAST_TO_HINT) {
            Guards.dropThreshold(this);
        }
        return distance >= LEAST_TO_HINT;
    }
}
