package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.RowWords;
import dev.coffer.internal.save.SavedRows;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * Takes a new table of primitive keys through its saved entries, in batches that stay in the
 * nearest cache. The table stores each entry in its slot and calls {@link #tag}.
 *
 * <p>This proves what {@code validate} would about the keys, with a search for only a few. Tags and
 * counts are made from the keys, so a key in its home is never lost, and a second copy of it is
 * either in the same group or away from home. A key is therefore in <em>doubt</em> only if it is
 * away from home, or shares ten bits of its mark with an earlier key of its group.
 */
public final class Seating {
    /** The slots of a batch. */
    public static final int BATCH = 1024;

    private static final int SIGHTING_BITS = 10;

    private static final String LOST = "a key is lost, or comes twice";

    /** The rows of the batch. */
    public final long[] words;

    /** The tags of the batch's slots. */
    public final byte[] tags;

    /** For some bits of a mark, the last slot whose key had them. A small table has fewer. */
    public final int[] sightings;

    /** A bit for each slot: at first whether it is occupied, and then whether it is in doubt. */
    public final long[] blocks;

    // The batch's range in the blocks.
    public int from;
    public int to;

    private final HashTable<?> table;
    private final Loading load;
    private final RowWords rows;
    private final LongBuffer tagView;
    private final long[] tagWords;

    /** The table's control words must hold the overflow bits, and no tags. */
    Seating(HashTable<?> table, long[] occupied, SavedRows entries, Loading load) {
        this.table = table;
        this.load = load;
        blocks = occupied;
        rows = entries.inWords(Math.min(BATCH, entries.count));
        words = rows.words;
        int slots = Math.max(Math.min(table.slots, BATCH), Groups.SLOTS);
        // A power of two, so that a mask makes an index which needs no check.
        tags = new byte[Integer.highestOneBit(2 * slots - 1)];
        sightings = new int[tags.length];
        Arrays.fill(sightings, -1);
        tagView = ByteBuffer.wrap(tags).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer();
        tagWords = new long[tagView.capacity()];
    }

    /** Notes the tag of a key in a slot of the batch, and returns whether the key is in doubt. */
    public static boolean tag(byte[] tags, int[] sightings, int slot, long hash, int slots) {
        int distance = slot ^ Seats.ownSlot(hash, slots);
        int mark = Seats.mark(hash);
        tags[slot & (tags.length - 1)] = (byte) Seats.tag(mark, -distance >>> 31);
        int place = (mark >>> (Integer.SIZE - SIGHTING_BITS)) & (sightings.length - 1);
        int last = sightings[place];
        sightings[place] = slot;
        return distance >= Groups.SLOTS || (last ^ slot) >>> 3 == 0;
    }

    /** Ends a batch and starts the next. If there is none, it ends the load and returns false. */
    public boolean next() {
        endBatch();
        from = to;
        to = Math.min(from + BATCH / Long.SIZE, blocks.length);
        int count = 0;
        for (int block = from; block < to; block++) {
            count += Long.bitCount(blocks[block]);
        }
        rows.read(count);
        if (from == to) {
            settleDoubts(0, to, true);
            WalkGuide.turnOnIfNeeded(table, table.entries(), false);
        }
        return from < to;
    }

    private void endBatch() {
        Backports.at(tagView, 0);
        tagView.get(tagWords);
        Arrays.fill(tags, (byte) 0);
        int first = from * Groups.BLOCK;
        int count = Math.min(to * Groups.BLOCK, table.groups()) - first;
        // A count for each lane, which a batch is too small to overflow.
        long guests = 0;
        for (int group = 0; group < count; group++) {
            long word = tagWords[group];
            table.setControlWord(first + group, table.controlWord(first + group) | word);
            guests += word >>> 6 & Groups.WAITING;
        }
        for (; guests != 0; guests >>>= Byte.SIZE) {
            table.guests += (int) guests & 0xff;
        }
        if (from == 0 && to > 0) {
            Seats.setFiller(table, true);
        }
        settleDoubts(from, to, false);
    }

    /** Until the table is whole, it leaves the keys whose search may lead through later batches. */
    private void settleDoubts(int fromBlock, int toBlock, boolean isWhole) {
        for (int block = fromBlock; block < toBlock; block++) {
            for (long bits = blocks[block]; bits != 0; bits &= bits - 1) {
                int slot = block * Long.SIZE + Long.numberOfTrailingZeros(bits);
                int home = Seats.ownSlot(table.hashAt(slot), table.slots) >>> 3;
                if (home == slot >>> 3) {
                    checkFirstInGroup(slot);
                } else if (isWhole || (table.upkeep.step == 1 && home < slot >>> 3)) {
                    chargeDistance(home, slot >>> 3);
                    checkFound(slot);
                } else {
                    continue;
                }
                blocks[block] &= ~(1L << slot);
            }
        }
    }

    private void checkFirstInGroup(int last) {
        long key = table.keyBits(last);
        for (int slot = last & -Groups.SLOTS; slot < last; slot++) {
            Refusal.unless(table.keyBits(slot) != key || Seats.tagAt(table, slot) == 0, LOST);
        }
    }

    /** A search for a key passes all the groups between its home and its slot. */
    private void chargeDistance(int home, int last) {
        int passed = 0;
        for (int group = home; group != last; group = Seats.groupAfter(table, group)) {
            passed++;
        }
        load.claimComparisons(passed);
    }

    private void checkFound(int slot) {
        Refusal.unless(table.searchFor(slot) == slot, LOST);
    }
}
