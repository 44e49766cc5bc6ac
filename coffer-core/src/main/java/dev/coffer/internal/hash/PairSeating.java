package dev.coffer.internal.hash;

import static dev.coffer.internal.hash.PairTable.PASS;
import static dev.coffer.internal.hash.PairTable.PASSES;
import static dev.coffer.internal.hash.PairTable.TAG;
import static dev.coffer.internal.hash.PairTable.USED;
import static dev.coffer.internal.hash.PairTable.WORDS;

import dev.coffer.hash.ProbeStats;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Scalars;
import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;

/** The work on all the slots of a {@link PairTable}: sizes, seeds, rehashes, copies and checks. */
public final class PairSeating {
    private static final int LEAST_SLOTS = 16;

    /**
     * Up to so many slots, each size is four times the last, and from there on twice. In the cache,
     * little costs time but rehashes and the mispredicted branch for an entry away from home.
     */
    private static final int FEW_SLOTS = 1 << 12;

    /** The tag of an entry that a rehash has yet to move. */
    private static final int WAITING = 1;

    /** Chance puts fewer than one entry in 10^10 so far from home. */
    private static final int HOSTILE_DISTANCE = 128;

    /** Wiping so many marks takes about as long as finding one entry's. */
    private static final int MARKS_WIPED_PER_ENTRY = 64;

    private PairSeating() {}

    /** Returns the first size at which a capacity uses at most half of the slots. */
    public static int slotsFor(int capacity) {
        if (capacity > FEW_SLOTS / 2) {
            return 2 * Integer.highestOneBit(2 * capacity - 1);
        }
        int slots = capacity == 0 ? 0 : LEAST_SLOTS;
        while (slots / 2 < capacity) {
            slots *= 4;
        }
        return slots;
    }

    /** Returns one more than the capacity of the size before. */
    static int leastCapacityWith(int slots) {
        if (slots <= LEAST_SLOTS) {
            return Math.min(slots, 1);
        }
        return slots / (slots <= FEW_SLOTS ? 8 : 4) + 1;
    }

    /** Counts the entries that have passed over a slot, which may be more than its mark can say. */
    static int passesOver(PairTable<?> table, int passed) {
        int passes = 0;
        int slot = passed;
        do {
            slot = table.after(slot);
            if ((table.markIn(slot) & USED) != 0
                    && table.distance(homeOf(table, slot), slot) >= table.distance(passed, slot)) {
                passes++;
            }
        } while (table.markIn(slot) >= PASS && table.after(slot) != passed);
        return passes;
    }

    static void seed(PairTable<?> table, long seed) {
        table.highSeed = Logging.term(1, seed) | 1;
        table.lowSeed = Logging.term(2, seed) | 1;
    }

    /** Gives a table with no entries another's hash. */
    static void seedLike(PairTable<?> table, PairTable<?> other) {
        table.highSeed = other.highSeed;
        table.lowSeed = other.lowSeed;
        table.mixes = other.mixes;
    }

    /**
     * Returns whether the hash should be replaced, given how far the latest entry is from home. At
     * a load of x, random keys stray at most x slots on average, and a few after much churn. The
     * quick hash must do about as well as the former.
     */
    static boolean isCrowded(PairTable<?> table, int distance) {
        long size = table.count();
        long allowed = table.mixes ? 8 * size : (3 * size * size) >>> (Long.SIZE + 1 - table.shift);
        return table.strayed > allowed + Long.SIZE || distance >= HOSTILE_DISTANCE;
    }

    /** Replaces a hash under which the keys crowd. */
    static void reseed(PairTable<?> table) {
        replaceHash(table);
        spread(table, table.slots);
    }

    /** Rehashes in place over so many slots, until the keys do not crowd. */
    static void spread(PairTable<?> table, int slots) {
        rehash(table, slots);
        while (isCrowded(table, 0)) {
            replaceHash(table);
            rehash(table, slots);
        }
    }

    static void clear(PairTable<?> table, int size) {
        byte[] marks = table.marks;
        table.strayed = 0;
        if (size > table.slots / MARKS_WIPED_PER_ENTRY) {
            Arrays.fill(marks, 0, table.slots, (byte) 0);
            return;
        }
        for (int index = 0; index < size; index++) {
            int slot = table.order[index];
            for (int passed = homeOf(table, slot); passed != slot; passed = table.after(passed)) {
                marks[passed] = 0;
            }
            marks[slot] = 0;
        }
    }

    /**
     * Fills a table that is clear. It mirrors the source's slots if they fit. A history's logs need
     * that, and it reserves the room.
     */
    static void copy(PairTable<?> source, PairTable<?> table) {
        int size = source.count();
        Object from = source.valueArray();
        Object to = table.valueArray();
        seedLike(table, source);
        table.reseedCount = source.reseedCount;
        if (source.slots <= slotsFor(table.capacity())) {
            setSlots(table, source.slots);
            table.strayed = source.strayed;
            System.arraycopy(source.marks, 0, table.marks, 0, source.slots);
            System.arraycopy(source.order, 0, table.order, 0, size);
            System.arraycopy(source.entries, 0, table.entries, 0, WORDS * source.slots);
            if (from != null && to != null) {
                System.arraycopy(from, 0, to, 0, source.slots);
            }
            return;
        }
        // The entries are packed into the first slots, from where a rehash takes them.
        setSlots(table, slotsFor(size));
        Arrays.fill(table.marks, 0, table.slots, (byte) 0);
        for (int index = 0; index < size; index++) {
            int slot = source.order[index];
            table.marks[index] = USED;
            System.arraycopy(source.entries, WORDS * slot, table.entries, WORDS * index, WORDS);
            if (from != null && to != null) {
                System.arraycopy(from, slot, to, index, 1);
            }
        }
        table.setCount(size);
        spread(table, table.slots);
    }

    static void passScalars(PairTable<?> table, Scalars scalars) {
        table.slots = scalars.pass(table.slots);
        table.shift = scalars.pass(table.shift);
        table.highSeed = scalars.pass(table.highSeed);
        table.lowSeed = scalars.pass(table.lowSeed);
        table.mixes = scalars.pass(table.mixes);
        table.strayed = scalars.pass(table.strayed);
        table.reseedCount = scalars.pass(table.reseedCount);
    }

    static void swapState(PairTable<?> one, PairTable<?> other) {
        long highSeed = one.highSeed;
        long lowSeed = one.lowSeed;
        boolean mixes = one.mixes;
        int slots = one.slots;
        long strayed = one.strayed;
        int reseedCount = one.reseedCount;
        seedLike(one, other);
        setSlots(one, other.slots);
        one.strayed = other.strayed;
        one.reseedCount = other.reseedCount;
        other.highSeed = highSeed;
        other.lowSeed = lowSeed;
        other.mixes = mixes;
        setSlots(other, slots);
        other.strayed = strayed;
        other.reseedCount = reseedCount;
    }

    /** Returns whether there is a tag for each entry, and a pass for each step that they stray. */
    static boolean areMarksRight(PairTable<?> table) {
        int tags = 0;
        long passes = 0;
        for (int slot = 0; slot < table.slots; slot++) {
            int mark = table.markIn(slot);
            tags += (mark & TAG) == 0 ? 0 : 1;
            passes += mark < PASSES ? mark / PASS : passesOver(table, slot);
        }
        return tags == table.count() && passes == table.strayed;
    }

    static ProbeStats survey(PairTable<?> table) {
        int size = table.count();
        long comparisons = size;
        int longest = 0;
        for (int index = 0; index < size; index++) {
            int slot = table.order[index];
            int probes = 1;
            for (int passed = homeOf(table, slot); passed != slot; passed = table.after(passed)) {
                probes++;
                comparisons += ((table.marks[passed] ^ table.marks[slot]) & TAG) == 0 ? 1 : 0;
            }
            longest = Math.max(longest, probes);
        }
        long missProbes = 0;
        for (int slot = table.slots - 1, probes = 0; slot >= 0; slot--) {
            probes = table.markIn(slot) < PASS ? 1 : probes + 1;
            missProbes += probes;
        }
        double entries = Math.max(size, 1);
        double meanHit = (size + table.strayed) / entries;
        double meanMiss = (double) missProbes / Math.max(table.slots, 1);
        return new ProbeStats(
                size,
                table.slots,
                meanHit,
                longest,
                meanMiss,
                comparisons / entries,
                0,
                table.reseedCount);
    }

    private static int homeOf(PairTable<?> table, int slot) {
        return table.homeOf(table.hash(table.high(slot), table.low(slot)));
    }

    private static void setSlots(PairTable<?> table, int slots) {
        table.slots = slots;
        table.shift = Long.numberOfLeadingZeros(slots) + 1;
    }

    /** If the thorough hash fails, someone knows the seed, so the next must not follow from it. */
    private static void replaceHash(PairTable<?> table) {
        if (table.mixes) {
            seed(table, table.highSeed ^ ThreadLocalRandom.current().nextLong());
        }
        table.mixes = true;
        table.reseedCount++;
    }

    /** Goes downward, since in a growth nearly every entry then moves up to a slot that is free. */
    private static void rehash(PairTable<?> table, int slots) {
        byte[] marks = table.marks;
        int oldSlots = table.slots;
        for (int slot = 0; slot < oldSlots; slot++) {
            marks[slot] = (byte) ((marks[slot] & USED) / USED);
        }
        if (slots > oldSlots) {
            Arrays.fill(marks, oldSlots, slots, (byte) 0);
        }
        setSlots(table, slots);
        table.strayed = 0;
        for (int end = oldSlots; end > 0; end -= Long.SIZE) {
            // Whether a slot is in use is a coin's toss, so no branch asks.
            long waiting = 0;
            for (int slot = Math.max(end - Long.SIZE, 0); slot < end; slot++) {
                waiting = waiting << 1 | (marks[slot] & WAITING);
            }
            for (; waiting != 0; waiting &= waiting - 1) {
                int slot = end - 1 - Long.numberOfTrailingZeros(waiting);
                while ((marks[slot] & TAG) == WAITING) {
                    seat(table, slot);
                }
            }
        }
    }

    /** Moves a waiting entry to its new slot. Any other that waits there takes the old one. */
    private static void seat(PairTable<?> table, int from) {
        long[] entries = table.entries;
        byte[] marks = table.marks;
        long high = entries[WORDS * from];
        long low = entries[WORDS * from + 1];
        long third = entries[WORDS * from + 2];
        long hash = table.hash(high, low);
        int to = table.claim(table.homeOf(hash));
        // Only slots with a tag are passed, so neither of these marks has a count.
        byte displaced = marks[to];
        if (displaced != 0) {
            System.arraycopy(entries, WORDS * to, entries, WORDS * from, WORDS);
        }
        marks[from] = displaced;
        marks[to] = (byte) table.tagOf(hash);
        entries[WORDS * to] = high;
        entries[WORDS * to + 1] = low;
        entries[WORDS * to + 2] = third;
        table.order[(int) third] = to;
        table.swapValues(from, to);
    }
}
