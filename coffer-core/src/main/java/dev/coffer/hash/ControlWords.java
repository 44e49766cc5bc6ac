package dev.coffer.hash;

import dev.coffer.internal.ExternalArray;
import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.memory.ArrayAllocator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link HashTable}'s control words, on the heap or off it, and the reading that needs nothing
 * else.
 *
 * @param <C> the table's own class
 */
abstract class ControlWords<C extends ControlWords<C>> extends AbstractContainer<C> {
    /** How many look-ups a {@code findAll} has under way at once. */
    protected static final int BATCH = 64;

    /** Lets a table with no storage be searched without a test for that. Never written. */
    private static final long[] NO_CONTROL = new long[1];

    private static final long UNLIKELY_SUM = 0x5bd1e995c6a4a793L;

    /** A word per group, as {@link Groups} describes, then a {@link WalkGuide}'s, then zeros. */
    long[] control = NO_CONTROL;

    /**
     * Takes the place of {@link #control} off the heap. Testing for it is cheaper than a method
     * that each off-heap class overrides, which would slow every rehash in a program that has
     * several.
     */
    private @Nullable ExternalArray externalControl;

    /** The groups in use. After {@link #copyFrom} the arrays may have room for more. */
    protected int groups;

    /** Never read. A removal writes a key here to start its cache miss, as Java has no prefetch. */
    protected int touched;

    ControlWords(ArrayAllocator allocator) {
        super(allocator);
    }

    protected final Object controlArray() {
        return externalControl == null ? control : externalControl;
    }

    /** Returns how many words there is storage for. */
    final int controlLength() {
        return externalControl == null ? control.length : externalControl.length();
    }

    protected final void setControl(Object array) {
        if (array instanceof long[] words) {
            control = words.length == 0 ? NO_CONTROL : words;
        } else {
            externalControl = (ExternalArray) array;
        }
    }

    protected final long controlWord(int group) {
        return externalControl == null ? control[group] : externalControl.getWord(group);
    }

    final void setControlWord(int group, long word) {
        if (externalControl == null) {
            control[group] = word;
        } else {
            externalControl.setWord(group, word);
        }
    }

    /**
     * Returns a bit for each occupied slot of up to {@link Groups#BLOCK} groups. A scan over such
     * bits mispredicts one loop exit per block, not one per group.
     */
    protected final long occupiedBlock(int firstGroup) {
        if (firstGroup + Groups.BLOCK <= groups) {
            return occupiedFour(firstGroup) | occupiedFour(firstGroup + 4) << 32;
        }
        long bits = 0;
        for (int group = groups - 1; group >= firstGroup; group--) {
            bits = bits << Groups.SLOTS | Groups.occupiedBits(controlWord(group));
        }
        return bits;
    }

    /** Returns the first occupied slot at or after this one, or -1. */
    final int occupiedFrom(int slot) {
        long wanted = -1L << (slot << 3);
        for (int group = slot >>> 3; group < groups; group++) {
            long lanes = Groups.occupied(controlWord(group)) & wanted;
            if (lanes != 0) {
                return Groups.firstSlot(group, lanes);
            }
            wanted = -1L;
        }
        return none();
    }

    /**
     * Returns -1, to end a search or a walk. A table that is back in its {@code Scratch} is empty,
     * so every read comes here, and a hit pays nothing for the check.
     */
    protected final int none() {
        checkReadable();
        return -1;
    }

    /** Checks the arguments of a {@code findAll}, before it writes anything. */
    protected static void checkBatch(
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
    protected final void hashesToCandidates(long[] work, int at, int count) {
        // Only the home needs a hash's high half, so it takes that half's place.
        for (int i = at; i < at + count; i++) {
            work[i] = (long) Groups.home(work[i], groups) << 32 | (work[i] & 0xffffffffL);
        }
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            sum += controlWord((int) (work[i] >>> 32));
        }
        keep(sum);
        for (int i = at; i < at + count; i++) {
            int home = (int) (work[i] >>> 32);
            long lanes = Groups.matching(controlWord(home), Groups.pattern(work[i]));
            work[i] = lanes != 0 ? Groups.firstSlot(home, lanes) : candidateFrom(home, -1, work[i]);
        }
    }

    /**
     * Stops the compiler from dropping reads that only fetch. The hint is an effect that it must
     * keep, yet no write, as threads may share a table.
     */
    protected static void keep(long sum) {
        if (sum == UNLIKELY_SUM) {
            Thread.onSpinWait();
        }
    }

    /** Steps through the slots that a search for this hash would compare; start with -1. */
    final int candidateAfter(int previous, long hash) {
        int slot = candidateFrom(Groups.home(hash, groups), previous, hash);
        return slot < 0 ? none() : slot;
    }

    private int candidateFrom(int home, int previous, long hash) {
        int group = previous < 0 ? home : previous / Groups.SLOTS;
        long unseen = previous < 0 ? -1L : -1L << (previous << 3) << Byte.SIZE;
        do {
            long word = controlWord(group);
            long lanes = Groups.matching(word, Groups.pattern(hash)) & unseen;
            if (lanes != 0) {
                return Groups.firstSlot(group, lanes);
            }
            if ((word & Groups.overflowBit(hash)) == 0) {
                break;
            }
            unseen = -1L;
            group = Groups.after(group, groups);
        } while (group != home);
        return Integer.MIN_VALUE;
    }

    /** Written out, since setting up a loop would cost as much as its body. */
    private long occupiedFour(int group) {
        return Groups.occupiedBits(controlWord(group))
                | Groups.occupiedBits(controlWord(group + 1)) << 8
                | Groups.occupiedBits(controlWord(group + 2)) << 16
                | Groups.occupiedBits(controlWord(group + 3)) << 24;
    }

    final void clearControl(int firstGroup) {
        for (int group = firstGroup; group < groups; group++) {
            setControlWord(group, 0);
        }
    }
}
