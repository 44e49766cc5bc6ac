package dev.coffer.text;

import static dev.coffer.internal.LinearSearch.range;

import dev.coffer.Checksum;
import dev.coffer.internal.LinearSearch;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.ArrayAllocator;
import java.util.ConcurrentModificationException;
import java.util.Objects;

/**
 * Moves the code units of a text, whichever their encoding.
 *
 * <p>An <em>index</em> counts UTF-16 chars, and an <em>offset</em> counts the units that are
 * stored. A <em>source</em> is a text to copy from. It may be this one, and a slice is exchanged
 * for what it views before anything is changed, since the first change voids the slices of this
 * text.
 */
abstract class TextStorage<T extends TextStorage<T>> extends AbstractContainer<T>
        implements CharSequence {
    private static final LinearSearch.Equality<TextStorage<?>, TextStorage<?>> SAME_UNIT =
            (one, offset, other, otherOffset) -> one.unitAt(offset) == other.unitAt(otherOffset);

    /** How many more units there are than chars: zero in UTF-16, and for ASCII. */
    int surplus;

    TextStorage(ArrayAllocator allocator) {
        super(allocator);
    }

    @Override
    protected final long addToChecksum(long checksum) {
        long sum = checksum;
        for (int offset = 0; offset < size; offset++) {
            sum = Checksum.add(sum, unitAt(offset));
        }
        return sum;
    }

    /** Returns a unit, which is below 128 only if it is that ASCII character. */
    abstract int unitAt(int offset);

    abstract void setUnit(int offset, int unit);

    /** Sets eight units from the ASCII bytes of a word, starting with the lowest. */
    abstract void setBlock(int offset, long ascii);

    /** Returns the offset of an index from 0 to the length, or throws if no edit may be there. */
    abstract int offsetOf(int index);

    abstract int unitsFor(int codePoint);

    abstract long unitsFor(CharSequence source, int start, int end);

    /** Encodes into storage that has room, and returns the offset after the last unit. */
    abstract int write(int offset, int codePoint);

    /** Encodes into storage that has room, and returns the offset after the last unit. */
    abstract int write(int offset, CharSequence source, int start, int end);

    /** Hears, after an edit, that the chars from this index on are new, or have moved or gone. */
    void movedFrom(int index) {}

    /** Hears that the chars {@code [from..to)} were replaced by as many, in as many units. */
    void overwritten(int from, int to) {}

    /** Makes room for more units. Returns whether it grew, and so may have run a handler. */
    final boolean growFor(long units) {
        checkWritable();
        if (units <= reserved - size) {
            return false;
        }
        grow(size + units);
        return true;
    }

    /** Lengthens the text by ASCII that the caller is about to set, and returns its offset. */
    final int extend(int count) {
        growFor(count);
        return extendWithin(count);
    }

    /** The same, for a caller that has seen that there is room. */
    final int extendWithin(int count) {
        checkWritable();
        changed();
        size += count;
        return size - count;
    }

    /** Counts a source's units. Its {@code charAt} may be foreign code, hence the lock. */
    final long measure(CharSequence source, int start, int end) {
        lock();
        try {
            return unitsFor(source, start, end);
        } finally {
            unlock();
        }
    }

    /** Writes past the end, where a source that reads this text or throws can do no harm. */
    final int stage(int offset, CharSequence source, int start, int end) {
        lock();
        try {
            return write(offset, source, start, end);
        } finally {
            unlock();
        }
    }

    /** Takes in what was staged up to an offset, which was measured as these units and chars. */
    final void commit(int offset, long units, int chars) {
        checkStaged(offset, units);
        changed();
        int added = offset - size - chars;
        size = offset;
        if (added > 0) {
            surplus += added;
            movedFrom(size - surplus - chars);
        }
    }

    final void appendRange(CharSequence source, int start, int end) {
        Objects.checkFromToIndex(start, end, source.length());
        if (source instanceof TextSlice slice) {
            appendRange(slice.source(), slice.start() + start, slice.start() + end);
            return;
        }
        long units = measure(source, start, end);
        if (units > reserved - size) {
            growWatching(units, source, start, end, units);
        }
        commit(stage(size, source, start, end), units, end - start);
    }

    /** Inserts copies of a code point at an index that is in range. */
    final void insertCopies(int index, int codePoint, int count) {
        int start = offsetOf(index);
        long units = (long) count * unitsFor(codePoint);
        growFor(units);
        resize(start, start, (int) units);
        for (int offset = start; offset < start + units; ) {
            offset = write(offset, codePoint);
        }
        surplus += (int) units - count * Character.charCount(codePoint);
        movedFrom(index);
    }

    /**
     * Replaces the chars {@code [from..to)}, and returns the units that took their place.
     *
     * @param times how many such replacements to make room for
     */
    final int splice(int from, int to, CharSequence source, int start, int end, int times) {
        Objects.checkFromToIndex(start, end, source.length());
        if (source instanceof TextSlice slice) {
            return splice(
                    from, to, slice.source(), slice.start() + start, slice.start() + end, times);
        }
        Objects.checkFromToIndex(from, to, length());
        int first = offsetOf(from);
        int past = offsetOf(to);
        long units = measure(source, start, end);
        long growth = times * (units - (past - first));
        if (isForeign(source)) {
            growWatching(Math.max(growth, units), source, start, end, units);
            checkStaged(stage(size, source, start, end), units);
            spliceStaged(first, past, (int) units);
        } else if (isThis(source)) {
            growFor(growth);
            spliceOwn(first, past, offsetOf(start), (int) units);
        } else {
            growWatching(growth, source, start, end, units);
            resize(first, past, (int) units);
            write(first, source, start, end);
        }
        surplus += ((int) units - (end - start)) - ((past - first) - (to - from));
        if (units == past - first && end - start == to - from) {
            overwritten(from, to);
        } else {
            movedFrom(from);
        }
        return (int) units;
    }

    /**
     * Replaces the match {@code [from..to)} and each later run of the same units, and returns how
     * many that made.
     *
     * <p>The caller's target and replacement may both lie in this text, and be overwritten. So once
     * the first match is replaced, that copy serves as the replacement, and the last match, which
     * is overwritten last, serves as the target.
     */
    final int spliceEach(int from, int to, CharSequence source) {
        int first = offsetOf(from);
        int width = offsetOf(to) - first;
        int matches = 0;
        int last = first;
        for (int at = first; at >= 0; at = find(at + width, size, first, width)) {
            matches++;
            last = at;
        }
        int formerSurplus = surplus;
        int units = splice(from, to, source, 0, source.length(), matches);
        if (matches > 1) {
            surplus += (matches - 1) * (surplus - formerSurplus);
            spliceRest(first, units, last + units - width, width, matches - 1);
            movedFrom(from);
        }
        return matches;
    }

    final ConcurrentModificationException sourceChanged() {
        return new ConcurrentModificationException(
                "the text to be copied into "
                        + name()
                        + " changed before it had been copied: pass text that stays as it is");
    }

    @SuppressWarnings("ReferenceEquality")
    final boolean isThis(CharSequence source) {
        return source == this;
    }

    @Override
    protected final void clearElements() {
        surplus = 0;
        movedFrom(0);
    }

    @Override
    protected void copyElements(T source) {
        System.arraycopy(source.array(0), 0, array(0), 0, source.size);
        surplus = source.surplus;
    }

    @Override
    protected void swapState(T other) {
        int mine = surplus;
        surplus = other.surplus;
        other.surplus = mine;
    }

    /** A source of an unknown class may throw half way, or be a view of this very text. */
    private static boolean isForeign(CharSequence source) {
        return !(source instanceof String
                || source instanceof TextStorage
                || source instanceof StringBuilder);
    }

    /** Growing may run a budget's handler, which could change a source that was measured. */
    private void growWatching(long growth, CharSequence source, int start, int end, long units) {
        int seen = Chars.versionOf(source);
        if (growFor(growth)
                && !isThis(source)
                && (Chars.versionOf(source) != seen || measure(source, start, end) != units)) {
            throw sourceChanged();
        }
    }

    private void checkStaged(int offset, long units) {
        if (offset - size != units) {
            throw sourceChanged();
        }
    }

    /** Gives the units {@code [first..past)} a new count, by moving those that follow. */
    private void resize(int first, int past, int units) {
        beforeRemoval();
        move(past, first + units, size - past);
        size += units - (past - first);
    }

    private void spliceOwn(int first, int past, int origin, int units) {
        int growth = units - (past - first);
        if (growth <= 0) {
            move(origin, first, units);
            resize(first, past, units);
        } else {
            // Widening the range carries along whatever part of the source lay after it.
            int unmoved = Math.max(0, Math.min(past - origin, units));
            resize(first, past, units);
            move(origin, first, unmoved);
            move(origin + unmoved + growth, first + unmoved, units - unmoved);
        }
    }

    private void spliceStaged(int first, int past, int units) {
        if (units == past - first) {
            beforeRemoval();
            move(size, first, units);
            return;
        }
        int tail = size - past;
        int end = first + tail + units;
        beforeRemoval();
        move(past, first, tail + units);
        // Three reversals exchange the tail and the staged units in place.
        reverse(first, first + tail);
        reverse(first + tail, end);
        reverse(first, end);
        size = end;
    }

    /** The rest first moves right by all that it will gain, so writing never overtakes reading. */
    private void spliceRest(int model, int units, int lastMatch, int width, int matches) {
        int gain = Math.max(units - width, 0) * matches;
        int written = model + units;
        int read = written + gain;
        int end = size + gain;
        move(written, read, end - read);
        for (int done = 0; done < matches; done++) {
            int match = find(read, end, lastMatch + gain, width);
            move(read, written, match - read);
            written += match - read;
            move(model, written, units);
            written += units;
            read = match + width;
        }
        move(read, written, end - read);
        size = written + end - read;
    }

    /** Returns the first offset in {@code [from..to)} that repeats a run of units, or -1. */
    private int find(int from, int to, int run, int width) {
        long credit = LinearSearch.creditFor(width);
        for (int at = from; at <= to - width; at++) {
            int same = 0;
            while (same < width && unitAt(at + same) == unitAt(run + same)) {
                same++;
            }
            if (same == width) {
                return at;
            }
            credit += LinearSearch.CREDIT_PER_PLACE - same;
            if (credit < 0) {
                return LinearSearch.first(
                        this, range(at, to), this, range(run, run + width), SAME_UNIT, SAME_UNIT);
            }
        }
        return -1;
    }

    private void move(int from, int to, int count) {
        if (count > 0 && from != to) {
            System.arraycopy(array(0), from, array(0), to, count);
        }
    }

    private void reverse(int from, int to) {
        for (int low = from, high = to - 1; low < high; low++, high--) {
            int unit = unitAt(low);
            setUnit(low, unitAt(high));
            setUnit(high, unit);
        }
    }
}
