package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.platform.Platform;
import java.util.Objects;

/** Finds the slots of primitive keys from control words alone, for walks and batches. */
public final class Scans {
    /** How many look-ups a {@code findAll} has under way at once. */
    public static final int BATCH = 64;

    /** It fits an {@code int}, or the compiler would know that no {@code int} key equals it. */
    private static final long UNLIKELY_SUM = 0xc6a4a793;

    private Scans() {}

    /**
     * Returns a bit for each occupied slot of up to {@link Groups#BLOCK} groups. A scan over such
     * bits mispredicts one loop exit per block, not one per group.
     */
    public static long occupiedBlock(HashTable<?> table, int firstGroup) {
        if (firstGroup + Groups.BLOCK <= table.groups()) {
            return occupiedFour(table, firstGroup) | occupiedFour(table, firstGroup + 4) << 32;
        }
        long bits = 0;
        for (int group = table.groups() - 1; group >= firstGroup; group--) {
            bits = bits << Groups.SLOTS | Groups.occupiedBits(table.controlWord(group));
        }
        return bits;
    }

    /** Does {@link #occupiedFrom} for a walk, which may use the guide or ask for one. */
    static int indexFrom(HashTable<?> table, int index) {
        int group = index >>> 3;
        long lanes =
                group < table.groups()
                        ? Groups.occupied(table.controlWord(group)) & -1L << (index << 3)
                        : 0;
        if (lanes != 0) {
            return Groups.firstSlot(group, lanes);
        }
        int from = WalkGuide.cellFrom(table, group + 1) * Groups.SLOTS;
        int found =
                occupiedFrom(table, index == 0 ? Math.max(from, table.upkeep.firstInUse) : from);
        if (index == 0) {
            WalkGuide.noteFirst(table, found);
        }
        return WalkGuide.noteScan(table, index, found);
    }

    /** Returns the first occupied slot at or after this one, or -1. */
    static int occupiedFrom(HashTable<?> table, int slot) {
        long wanted = -1L << (slot << 3);
        for (int group = slot >>> 3; group < table.groups(); group++) {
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
     * Replaces each hash with the slot where its key is likeliest to be, or with {@code
     * Integer.MIN_VALUE}.
     *
     * <p>A processor overlaps only those cache misses that lie within some hundred instructions. So
     * a batch goes through several short loops, and those that miss do nothing else.
     */
    public static void hashesToCandidates(HashTable<?> table, long[] work, int at, int count) {
        for (int i = at; i < at + count; i++) {
            work[i] =
                    (long) Seats.ownSlot(work[i], table.slots) << 32
                            | (Seats.mark(work[i]) & 0xffffffffL);
        }
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            sum += table.controlWord((int) (work[i] >>> 32) >>> 3);
        }
        keep(sum);
        for (int i = at; i < at + count; i++) {
            work[i] = firstCandidate(table, (int) (work[i] >>> 32), (int) work[i]);
        }
    }

    /**
     * Stops the compiler from dropping reads that only fetch. The hint is an effect that it must
     * keep, yet no write, as threads may share a table.
     */
    public static void keep(long sum) {
        if (sum == UNLIKELY_SUM) {
            Platform.hintSpin();
        }
    }

    private static int firstCandidate(HashTable<?> table, int own, int mark) {
        if (table.isPlain() || Seats.tagAt(table, own) == Seats.ownerTag(mark)) {
            return own;
        }
        int home = own >>> 3;
        int group = home;
        do {
            long word = table.controlWord(group);
            long lanes = Groups.matching(word, Seats.guestTag(mark) * Groups.WAITING);
            if (lanes != 0) {
                return Groups.firstSlot(group, lanes);
            }
            if ((word & Groups.overflowBit(mark)) == 0) {
                break;
            }
            group = Seats.groupAfter(table, group);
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
