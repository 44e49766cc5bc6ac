package dev.coffer.text;

import static dev.coffer.internal.LinearSearch.range;

import dev.coffer.internal.LinearSearch;
import java.util.Objects;

/**
 * The edits in the middle of a text, which move its units in place whichever their encoding. {@link
 * MutableText} says what an index, an offset and a source are.
 */
final class Splices {
    private static final LinearSearch.Equality<MutableText<?>, MutableText<?>> SAME_UNIT =
            (one, offset, other, otherOffset) -> one.unitAt(offset) == other.unitAt(otherOffset);

    private Splices() {}

    /** Inserts copies of a code point at an index that is in range. */
    static void insertCopies(MutableText<?> text, int index, int codePoint, int count) {
        int start = text.offsetOf(index);
        long units = (long) count * text.unitsFor(codePoint);
        text.growFor(units);
        resize(text, start, start, (int) units);
        for (int offset = start; offset < start + units; ) {
            offset = text.write(offset, codePoint);
        }
        text.surplus += (int) units - count * Character.charCount(codePoint);
        text.movedFrom(index);
    }

    /**
     * Replaces the chars {@code [from..to)}, and returns the units that took their place.
     *
     * @param times how many such replacements to make room for
     */
    static int replace(
            MutableText<?> text,
            int from,
            int to,
            CharSequence source,
            int start,
            int end,
            int times) {
        Objects.checkFromToIndex(start, end, source.length());
        if (source instanceof TextSlice slice) {
            return replace(
                    text,
                    from,
                    to,
                    slice.source(),
                    slice.start() + start,
                    slice.start() + end,
                    times);
        }
        Objects.checkFromToIndex(from, to, text.length());
        int first = text.offsetOf(from);
        int past = text.offsetOf(to);
        long units = text.measure(source, start, end);
        long growth = times * (units - (past - first));
        if (isForeign(source)) {
            text.growWatching(Math.max(growth, units), source, start, end, units);
            text.checkStaged(text.stage(text.size(), source, start, end), units);
            replaceByStaged(text, first, past, (int) units);
        } else if (text.isThis(source)) {
            text.growFor(growth);
            replaceByOwn(text, first, past, text.offsetOf(start), (int) units);
        } else {
            text.growWatching(growth, source, start, end, units);
            resize(text, first, past, (int) units);
            text.write(first, source, start, end);
        }
        text.surplus += ((int) units - (end - start)) - ((past - first) - (to - from));
        if (units == past - first && end - start == to - from) {
            text.overwritten(from, to);
        } else {
            text.movedFrom(from);
        }
        return (int) units;
    }

    /**
     * Replaces the match {@code [from..to)} and each later run of the same units, and returns how
     * many that made.
     *
     * <p>The caller's target and replacement may both lie in the text, and be overwritten. So once
     * the first match is replaced, that copy serves as the replacement, and the last match, which
     * is overwritten last, serves as the target.
     */
    static int replaceEach(MutableText<?> text, int from, int to, CharSequence source) {
        int first = text.offsetOf(from);
        int width = text.offsetOf(to) - first;
        int matches = 0;
        int last = first;
        for (int at = first; at >= 0; at = find(text, at + width, text.size(), first, width)) {
            matches++;
            last = at;
        }
        int formerSurplus = text.surplus;
        int units = replace(text, from, to, source, 0, source.length(), matches);
        if (matches > 1) {
            text.surplus += (matches - 1) * (text.surplus - formerSurplus);
            replaceRest(text, first, units, last + units - width, width, matches - 1);
            text.movedFrom(from);
        }
        return matches;
    }

    /**
     * A source of an unknown class may throw half way, or be a view of the very text that is
     * edited.
     */
    private static boolean isForeign(CharSequence source) {
        return !(source instanceof String
                || source instanceof MutableText
                || source instanceof StringBuilder);
    }

    /** Gives the units {@code [first..past)} a new count, by moving those that follow. */
    private static void resize(MutableText<?> text, int first, int past, int units) {
        text.move(past, first + units, text.size() - past);
        text.setSize(text.size() + units - (past - first));
    }

    private static void replaceByOwn(
            MutableText<?> text, int first, int past, int origin, int units) {
        int growth = units - (past - first);
        if (growth <= 0) {
            text.move(origin, first, units);
            resize(text, first, past, units);
        } else {
            // Widening the range carries along whatever part of the source lay after it.
            int unmoved = Math.max(0, Math.min(past - origin, units));
            resize(text, first, past, units);
            text.move(origin, first, unmoved);
            text.move(origin + unmoved + growth, first + unmoved, units - unmoved);
        }
    }

    private static void replaceByStaged(MutableText<?> text, int first, int past, int units) {
        if (units == past - first) {
            text.move(text.size(), first, units);
            text.setSize(text.size());
            return;
        }
        int tail = text.size() - past;
        int end = first + tail + units;
        text.move(past, first, tail + units);
        // Three reversals exchange the tail and the staged units in place.
        reverse(text, first, first + tail);
        reverse(text, first + tail, end);
        reverse(text, first, end);
        text.setSize(end);
    }

    /** The rest first moves right by all that it will gain, so writing never overtakes reading. */
    private static void replaceRest(
            MutableText<?> text, int model, int units, int lastMatch, int width, int matches) {
        int gain = Math.max(units - width, 0) * matches;
        int written = model + units;
        int read = written + gain;
        int end = text.size() + gain;
        text.move(written, read, end - read);
        for (int done = 0; done < matches; done++) {
            int match = find(text, read, end, lastMatch + gain, width);
            text.move(read, written, match - read);
            written += match - read;
            text.move(model, written, units);
            written += units;
            read = match + width;
        }
        text.move(read, written, end - read);
        text.setSize(written + end - read);
    }

    /** Returns the first offset in {@code [from..to)} that repeats a run of units, or -1. */
    private static int find(MutableText<?> text, int from, int to, int run, int width) {
        long credit = LinearSearch.creditFor(width);
        for (int at = from; at <= to - width; at++) {
            int same = 0;
            while (same < width && text.unitAt(at + same) == text.unitAt(run + same)) {
                same++;
            }
            if (same == width) {
                return at;
            }
            credit += LinearSearch.CREDIT_PER_PLACE - same;
            if (credit < 0) {
                return LinearSearch.first(
                        text, range(at, to), text, range(run, run + width), SAME_UNIT, SAME_UNIT);
            }
        }
        return -1;
    }

    private static void reverse(MutableText<?> text, int from, int to) {
        for (int low = from, high = to - 1; low < high; low++, high--) {
            int unit = text.unitAt(low);
            text.setUnit(low, text.unitAt(high));
            text.setUnit(high, unit);
        }
    }
}
