package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.RowWords;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.internal.storage.Saving;
import org.jspecify.annotations.Nullable;

/**
 * The saved arrangement of a table of primitive keys: its hash, its upkeep, and two bytes for each
 * group. The entries fill the occupied slots in order, and their tags follow from their keys.
 */
public final class SavedSeats {
    /** Any change to where a key goes needs a new name here. */
    private static final String LAYOUT = "seats 1";

    /** Fewer groups in a row may well share an overflow bit. */
    private static final int RUN_BLOCK = 64;

    /** The occupied bytes in a word of four rows. */
    private static final long EVEN_BYTES = 0x00ff00ff00ff00ffL;

    private static final String UNSUITED = "a table's slots do not suit its entries";

    private SavedSeats() {}

    public static void save(HashTable<?> table, Encoder out) {
        Upkeep upkeep = table.upkeep;
        out.field(SavedNode.ARRANGEMENT).begin(LAYOUT);
        out.putLong("multiplier", table.multiplier);
        out.putLong("first multiplier", Seeds.firstMultiplier(table));
        out.putInt("first capacity", upkeep.firstCapacity);
        out.putInt("strain", upkeep.strain).putInt("backoff", upkeep.backoff);
        out.putInt("until tidy", upkeep.untilTidy).putInt("tidy from", upkeep.tidyFrom);
        out.rows("groups", table.groups(), 2);
        out.column("occupied", CellType.BYTE).column("overflow", CellType.BYTE);
        long[] batch = out.batch;
        int count = 0;
        // Four groups' rows fill a word.
        int inWords = table.groups() & -4;
        for (int group = 0; group < inWords; group += 4) {
            batch[count++] =
                    rowOf(table, group)
                            | rowOf(table, group + 1) << 16
                            | rowOf(table, group + 2) << 32
                            | rowOf(table, group + 3) << 48;
            if (count == batch.length) {
                out.cells(CellType.LONG, batch, 0, count);
                count = 0;
            }
        }
        out.cells(CellType.LONG, batch, 0, count);
        for (int group = inWords; group < table.groups(); group++) {
            out.cell((short) rowOf(table, group));
        }
        out.end();
    }

    /**
     * Lays a new table out as the saved one, and returns what fills it. Without such an
     * arrangement, it only makes room for the caller to add the entries, and returns null.
     *
     * @param columns all that the entries may have, in their order: first the keys
     */
    public static <C extends HashTable<C>> @Nullable Seating begin(
            C table, C target, SavedNode in, SavedColumn... columns) {
        SavedColumn keys = columns[0];
        SavedNode saved = in.arrangement(LAYOUT);
        if (saved == null) {
            table.seedLike(target);
            Saving.makeRoom(in, target, table, keys.count);
            return null;
        }
        SavedRows groups = saved.rows("groups");
        groups.expectOnly(
                groups.column("occupied", CellType.BYTE), groups.column("overflow", CellType.BYTE));
        SavedRows entries = in.rows("entries");
        entries.expectOnly(columns);
        int slots = checkedSlots(table.load(), groups.count, keys.count);
        Saving.admit(in, target, Math.max(keys.count, table.load().leastCapacityWith(slots)));
        // The first insert would take this much.
        int firstCapacity = saved.getInt("first capacity", 0, Integer.MAX_VALUE);
        in.load.claim(2L * Long.BYTES * firstCapacity);
        long multiplier = saved.getLong("multiplier");
        long first = saved.getLong("first multiplier");
        Refusal.unless(
                isMixing(first) && (isMixing(multiplier) || isPlain(multiplier, slots)),
                "a table's hash is impossible");

        table.restore(slots, multiplier, first, firstCapacity, keys.count);
        long[] occupied = new long[(groups.count + Groups.BLOCK - 1) / Groups.BLOCK];
        boolean overflowed = loadGroups(table, groups, occupied);
        if (!table.upkeep.isShared()) {
            loadUpkeep(table, saved, overflowed);
        }
        Refusal.unless(!overflowed || groups.count > 1, "a lone group has overflowed");
        Refusal.unless(
                slots == 0 || keys.type == CellType.LONG || Seats.filler(table) >>> 31 == 0,
                "a table's hash is impossible");
        chargeOverflowRuns(table, in);
        return new Seating(table, occupied, entries, in.load);
    }

    private static long rowOf(HashTable<?> table, int group) {
        long word = table.controlWord(group);
        return Groups.occupiedBits(word) | Groups.bitsOf(word & Groups.OVERFLOW_BITS) << Byte.SIZE;
    }

    private static int checkedSlots(Load load, int groups, int entries) {
        int slots = groups * Groups.SLOTS;
        Refusal.unless(
                groups < 1 << 27
                        && load.slotsFor(load.capacityOf(slots)) == slots
                        && entries <= load.capacityOf(slots),
                UNSUITED);
        return slots;
    }

    /** Sets a bit for each occupied slot, and the overflow bits. Returns whether there were any. */
    private static boolean loadGroups(HashTable<?> table, SavedRows groups, long[] occupied) {
        RowWords rows = groups.inWords(Math.min(Seating.BATCH, groups.count));
        boolean overflowed = false;
        long inUse = 0;
        for (int first = 0; first < groups.count; first += Seating.BATCH) {
            int count = Math.min(Seating.BATCH, groups.count - first);
            rows.read(count);
            for (int row = 0; row < count; row += 4) {
                long word = rows.words[row >>> 2];
                long bits = word & EVEN_BYTES;
                bits = (bits | bits >>> 8) & 0x0000ffff0000ffffL;
                bits = (bits | bits >>> 16) & 0xffffffffL;
                occupied[(first + row) >>> 3] |= bits << (row << 3);
                inUse += Long.bitCount(bits);
                for (long left = word & ~EVEN_BYTES; left != 0; ) {
                    int shift = Long.numberOfTrailingZeros(left) & -Byte.SIZE;
                    table.setControlWord(
                            first + row + (shift >>> 4), lanesOf((byte) (left >>> shift)));
                    left &= ~(0xffL << shift);
                    overflowed = true;
                }
            }
        }
        Refusal.unless(inUse == table.entries(), UNSUITED);
        return overflowed;
    }

    private static void loadUpkeep(HashTable<?> table, SavedNode saved, boolean overflowed) {
        Upkeep upkeep = table.upkeep;
        upkeep.overflowed = overflowed;
        upkeep.strain = saved.getInt("strain", 0, Integer.MAX_VALUE);
        upkeep.backoff = (byte) saved.getInt("backoff", 0, Upkeep.MAX_BACKOFF);
        upkeep.untilTidy = saved.getInt("until tidy", -table.slots, Math.max(table.slots, 1));
        upkeep.tidyFrom = saved.getInt("tidy from", 0, Math.max(table.groups() - 1, 0));
    }

    /** Returns a lane mask from a bit for each slot. */
    private static long lanesOf(byte bits) {
        long ownBits = ((bits & 0xffL) * Groups.WAITING) & 0x8040201008040201L;
        return (ownBits + Groups.TAG_BITS) & Groups.OVERFLOW_BITS;
    }

    private static boolean isMixing(long multiplier) {
        return !PlainHash.isPlain(multiplier) && (multiplier ^ multiplier << 1) < 0;
    }

    private static boolean isPlain(long multiplier, int slots) {
        return PlainHash.isPlain(multiplier)
                && multiplier > 0
                && multiplier / 2 <= Long.divideUnsigned(-1L, Math.max(slots, Groups.SLOTS));
    }

    /** A search for an absent key passes every group in a row that has its overflow bit. */
    private static void chargeOverflowRuns(HashTable<?> table, SavedNode in) {
        long run = 0;
        for (int block = 0;
                table.upkeep.overflowed && block < table.groups() / RUN_BLOCK;
                block++) {
            int group = (int) ((long) block * RUN_BLOCK * table.upkeep.step % table.groups());
            long inBlock = Groups.OVERFLOW_BITS;
            for (int turn = 0; turn < RUN_BLOCK && inBlock != 0; turn++) {
                inBlock &= table.controlWord(group);
                group = Seats.groupAfter(table, group);
            }
            run = inBlock == 0 ? 0 : run + RUN_BLOCK;
            in.load.claimComparisons(run * RUN_BLOCK);
        }
    }
}
