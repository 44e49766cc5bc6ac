package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.internal.storage.Saving;

/**
 * The saved arrangement of a table of primitive keys: its hash, its upkeep, and two bytes for each
 * group. The entries fill the occupied slots in order, and their tags follow from their keys.
 */
public final class SavedSeats {
    /** Any change to where a key goes needs a new name here. */
    private static final String LAYOUT = "seats 1";

    /** Fewer groups in a row may well share an overflow bit. */
    private static final int RUN_BLOCK = 64;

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
        for (int group = 0; group < table.groups(); group++) {
            long word = table.controlWord(group);
            long overflow = Groups.occupiedBits((word & Groups.OVERFLOW_BITS) >>> 7);
            out.cell((short) (Groups.occupiedBits(word) | overflow << Byte.SIZE));
        }
        out.end();
    }

    /**
     * Lays a new table out as the saved one, with its slots occupied but not filled. Without such
     * an arrangement, it only makes room for the caller to add the entries, and returns false.
     */
    public static <C extends HashTable<C>> boolean begin(
            C table, C target, SavedNode in, SavedColumn keys) {
        SavedNode saved = in.arrangement(LAYOUT);
        if (saved == null) {
            table.seedLike(target);
            Saving.makeRoom(in, target, table, keys.count);
            return false;
        }
        SavedRows groups = saved.rows("groups");
        SavedColumn occupied = groups.column("occupied", CellType.BYTE);
        SavedColumn overflow = groups.column("overflow", CellType.BYTE);
        int slots = checkedSlots(table.load(), occupied, keys.count);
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
        long overflowBits = 0;
        for (int group = 0; group < groups.count; group++) {
            long bits = lanesOf(overflow.byteAt(group));
            overflowBits |= bits;
            table.setControlWord(group, bits | lanesOf(occupied.byteAt(group)) >>> 6);
        }
        if (!table.upkeep.isShared()) {
            loadUpkeep(table, saved, overflowBits != 0);
        }
        Refusal.unless(overflowBits == 0 || groups.count > 1, "a lone group has overflowed");
        Refusal.unless(
                slots == 0 || keys.type == CellType.LONG || Seats.filler(table) >>> 31 == 0,
                "a table's hash is impossible");
        chargeOverflowRuns(table, in);
        return true;
    }

    /** Returns the tag for a loaded key in its slot, and counts it if it is a guest. */
    public static int seat(HashTable<?> table, int slot, long hash, SavedNode in) {
        int own = Seats.ownSlot(hash, table.slots);
        if ((own ^ slot) >= Groups.SLOTS) {
            chargeDistance(table, own >>> 3, slot >>> 3, in);
        }
        int isGuest = Seats.differ(slot, own);
        table.guests += isGuest;
        return Seats.tag(Seats.mark(hash), isGuest);
    }

    /** Ends a load that {@link #begin} laid out. */
    public static void end(HashTable<?> table) {
        Seats.setFiller(table, true);
        WalkGuide.turnOnIfNeeded(table, table.entries(), false);
    }

    /** Returns a block's guests, as bits for {@link Groups#firstCrosswise}. */
    public static long guestsFrom(HashTable<?> table, int first) {
        long bits = 0;
        for (int group = Math.min(first + Groups.BLOCK, table.groups()) - 1;
                group >= first;
                group--) {
            bits = bits << 1 | (table.controlWord(group) >>> 6 & Groups.WAITING);
        }
        return bits;
    }

    private static int checkedSlots(Load load, SavedColumn occupied, int entries) {
        long inUse = 0;
        for (int group = 0; group < occupied.count; group++) {
            inUse += Integer.bitCount(occupied.byteAt(group) & 0xff);
        }
        int slots = occupied.count * Groups.SLOTS;
        Refusal.unless(
                occupied.count < 1 << 27
                        && load.slotsFor(load.capacityOf(slots)) == slots
                        && inUse == entries
                        && entries <= load.capacityOf(slots),
                "a table's slots do not suit its entries");
        return slots;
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

    /** A search for a key passes all the groups between its home and its slot. */
    private static void chargeDistance(HashTable<?> table, int home, int last, SavedNode in) {
        int passed = 0;
        for (int group = home; group != last; group = Seats.groupAfter(table, group)) {
            passed++;
        }
        in.load.claimComparisons(passed);
    }

    /** A search for an absent key passes every group in a row that has its overflow bit. */
    private static void chargeOverflowRuns(HashTable<?> table, SavedNode in) {
        long inBlock = Groups.OVERFLOW_BITS;
        long run = 0;
        for (int turn = 1, group = 0; table.upkeep.overflowed && turn <= table.groups(); turn++) {
            inBlock &= table.controlWord(group);
            group = Seats.groupAfter(table, group);
            if (turn % RUN_BLOCK == 0) {
                run = inBlock == 0 ? 0 : run + RUN_BLOCK;
                in.load.claimComparisons(run * RUN_BLOCK);
                inBlock = Groups.OVERFLOW_BITS;
            }
        }
    }
}
