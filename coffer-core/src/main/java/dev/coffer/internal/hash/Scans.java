package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import java.util.Objects;

/** Finds slots from a {@link HashTable}'s control words alone, for its walks and searches. */
public final class Scans {
    /** How many look-ups a {@code findAll} has under way at once. */
    public static final int BATCH = 64;

    private static final long UNLIKELY_SUM = 0x5bd1e995c6a4a793L;

    private Scans() {}

    /**
     * Returns a bit for each occupied slot of up to {@link Groups#BLOCK} groups. A scan over such
     * bits mispredicts one loop exit per block, not one per group.
     */
    public static long occupiedBlock(HashTable<?> table, int firstGroup) {
        if (firstGroup + Groups.BLOCK <= table.groups) {
            return occupiedFour(table, firstGroup) | occupiedFour(table, firstGroup + 4) << 32;
        }
        long bits = 0;
        for (int group = table.groups - 1; group >= firstGroup; group--) {
            bits = bits << Groups.SLOTS | Groups.occupiedBits(table.controlWord(group));
        }
        return bits;
    }

    /** Returns the first occupied slot at or after this one, or -1. */
    static int occupiedFrom(HashTable<?> table, int slot) {
        long wanted = -1L << (slot << 3);
        for (int group = slot >>> 3; group < table.groups; group++) {
            long lanes = Groups.occupied(table.controlWord(group)) & wanted;
            if (lanes != 0) {
                return Groups.firstSlot(group, lanes);
            }
            wanted = -1L;
        }
        return table.none();
    }

    /** Checks the arguments of a {@code findAll}, before it writes anything. */
    public static void checkBatch(
            Object wanted, int length, int from, int to, long[] cursors, int cursorIndex) {
        Objects.checkFromToIndex(from, to, length);
        Objects.checkFromIndexSize(cursorIndex, to - from, cursors.length);
        if (cursors.equals(wanted)) {
            throw new IllegalArgumentException(
                    "findAll needs another array for the cursors than for the keys");
        }
    }

    /**
     * Replaces each hash with the first slot that a search would compare, or with {@code
     * Integer.MIN_VALUE}.
     *
     * <p>A processor overlaps only those cache misses that lie within some hundred instructions. So
     * a batch goes through several short loops, and those that miss do nothing else.
     */
    public static void hashesToCandidates(HashTable<?> table, long[] work, int at, int count) {
        // Only the home needs a hash's high half, so it takes that half's place.
        for (int i = at; i < at + count; i++) {
            work[i] = (long) Groups.home(work[i], table.groups) << 32 | (work[i] & 0xffffffffL);
        }
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            sum += table.controlWord((int) (work[i] >>> 32));
        }
        keep(sum);
        for (int i = at; i < at + count; i++) {
            int home = (int) (work[i] >>> 32);
            long lanes = Groups.matching(table.controlWord(home), Groups.pattern(work[i]));
            work[i] =
                    lanes != 0
                            ? Groups.firstSlot(home, lanes)
                            : candidateFrom(table, home, -1, work[i]);
        }
    }

    /**
     * Stops the compiler from dropping reads that only fetch. The hint is an effect that it must
     * keep, yet no write, as threads may share a table.
     */
    public static void keep(long sum) {
        if (sum == UNLIKELY_SUM) {
            Thread.onSpinWait();
        }
    }

    /** Steps through the slots that a search for this hash would compare; start with -1. */
    public static int candidateAfter(HashTable<?> table, int previous, long hash) {
        int slot = candidateFrom(table, Groups.home(hash, table.groups), previous, hash);
        return slot < 0 ? table.none() : slot;
    }

    private static int candidateFrom(HashTable<?> table, int home, int previous, long hash) {
        int group = previous < 0 ? home : previous / Groups.SLOTS;
        long unseen = previous < 0 ? -1L : -1L << (previous << 3) << Byte.SIZE;
        do {
            long word = table.controlWord(group);
            long lanes = Groups.matching(word, Groups.pattern(hash)) & unseen;
            if (lanes != 0) {
                return Groups.firstSlot(group, lanes);
            }
            if ((word & Groups.overflowBit(hash)) == 0) {
                break;
            }
            unseen = -1L;
            group = Groups.after(group, table.groups);
        } while (group != home);
        return Integer.MIN_VALUE;
    }

    /** Written out, since setting up a loop would cost as much as its body. */
    private static long occupiedFour(HashTable<?> table, int group) {
        return Groups.occupiedBits(table.controlWord(group))
                | Groups.occupiedBits(table.controlWord(group + 1)) << 8
                | Groups.occupiedBits(table.controlWord(group + 2)) << 16
                | Groups.occupiedBits(table.controlWord(group + 3)) << 24;
    }
}
