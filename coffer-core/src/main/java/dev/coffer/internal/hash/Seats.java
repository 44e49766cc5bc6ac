package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.Guards;

/**
 * Decides which slot a primitive key takes.
 *
 * <p>A key's hash names its <em>own slot</em>, and that slot's group is the key's <em>home</em>. A
 * key that lies in its own slot is an <em>owner</em>, and any other is a <em>guest</em>. A guest
 * lies in its home if that had room, and gives way when its slot's owner arrives. A slot's tag has
 * six bits of the key's {@link #mark}, and one that is set for a guest. Under a {@link PlainHash},
 * nothing reads an owner's six.
 *
 * <p>A search compares the key in the own slot before it reads any control word. So an empty slot
 * must hold a key that does not belong there. That is zero, except in zero's own slot, the first,
 * where it is the {@link #filler}. The keys beyond the table's slots are zero too.
 */
public final class Seats {
    /** Above this many slots a table outgrows the nearest caches. */
    public static final int MANY_SLOTS = 1 << 16;

    /** The least tag of a guest. */
    public static final int GUEST = 0x40;

    /** The least tag of an owner, which is all that one needs under a plain hash. */
    public static final int OWNER = 2;

    /** Any odd number with well-mixed bits. */
    private static final long STIR = 0xd6e8feb86659fd93L;

    /** In a full table, a random key that finds its home full passes about ten groups. */
    private static final int PASSES_ALLOWED = 24;

    /** A foreign key with the same tag costs a comparison. */
    private static final int STRAIN_PER_EQUAL_TAG = 4;

    private Seats() {}

    /** Scales a hash to the table, which therefore may have any size. */
    public static int ownSlot(long hash, int slots) {
        return (int) Math.multiplyHigh(hash >>> 1, 2L * slots);
    }

    /**
     * Returns the bits that give a key its tag and its overflow bit. They owe nothing to the slot.
     */
    public static int mark(long hash) {
        return (int) ((hash * STIR) >>> 32);
    }

    public static int ownerTag(int mark) {
        return Math.max(mark >>> 26, OWNER);
    }

    public static int guestTag(int mark) {
        return mark >>> 26 | GUEST;
    }

    /** Returns the tag of an owner for 0 and of a guest for 1. */
    public static int tag(int mark, int isGuest) {
        return Math.max(mark >>> 26 | isGuest << 6, OWNER);
    }

    /** Returns the lanes of a key's home whose tags are those that it would have there. */
    public static long candidates(long word, int own, int mark) {
        return Groups.matching(
                word, Groups.withTag(guestTag(mark) * Groups.WAITING, own, ownerTag(mark)));
    }

    /**
     * Returns 1 if two slots differ and otherwise 0, with no branch for a processor to mispredict.
     */
    public static int differ(int slot, int other) {
        return -(slot ^ other) >>> 31;
    }

    /**
     * Finds the slot that an insert fills when the new key's home is full, and sets the tags. The
     * caller then moves a guest there that is in the key's own slot, or else puts the key there.
     *
     * @param mover the hash of that guest, or else of the new key
     */
    public static int makeWay(HashTable<?> table, long hash, long mover) {
        int own = ownSlot(hash, table.slots);
        int theirs = ownSlot(mover, table.slots);
        if ((theirs ^ own) >= Groups.SLOTS) {
            noteStaleBits(table);
        }
        if (tagAt(table, own) >= GUEST) {
            setTag(table, own, ownerTag(mark(hash)));
            table.guests--;
        }
        int vacancy = vacancyFor(table, mover);
        int isGuest = differ(vacancy, theirs);
        setTag(table, vacancy, tag(mark(mover), isGuest));
        table.guests += isGuest;
        Seeds.watchGuests(table);
        return vacancy;
    }

    /** Returns a group's word once a guest with some hash has moved to an empty slot in it. */
    public static long moveGuest(HashTable<?> table, long word, int slot, int target, long hash) {
        int isGuest = differ(target, ownSlot(hash, table.slots));
        table.guests += isGuest - 1;
        return (word & ~Groups.tagBits(slot)) | (long) tag(mark(hash), isGuest) << (target << 3);
    }

    /** Tags an empty slot in a new key's home. */
    public static void take(HashTable<?> table, long word, int slot, long hash) {
        int isGuest = differ(slot, ownSlot(hash, table.slots));
        table.setControlWord(slot >>> 3, word | (long) tag(mark(hash), isGuest) << (slot << 3));
        table.guests += isGuest;
        Seeds.watchGuests(table);
    }

    /** Clears the tag of a key that is being removed, and returns the key to leave in its slot. */
    public static long leave(HashTable<?> table, int slot, long hash) {
        int own = ownSlot(hash, table.slots);
        table.setControlWord(slot >>> 3, table.controlWord(slot >>> 3) & ~Groups.tagBits(slot));
        table.guests -= differ(slot, own);
        if ((slot ^ own) >= Groups.SLOTS) {
            noteStaleBits(table);
        }
        return blank(table, slot);
    }

    /** Returns the key that a slot holds while it is empty. */
    public static long blank(HashTable<?> table, int slot) {
        return slot == 0 ? filler(table) : 0;
    }

    /** Returns a step that visits each of so many places, and keeps its last visits far apart. */
    public static int goldenStep(int places) {
        int step = (int) ((places * 0x61c88647L) >>> 32) | 1;
        while (PlainHash.greatestCommonDivisor(places, step) > 1) {
            step += 2;
        }
        return step;
    }

    /** Checks the guests, and the keys in the empty slots of an array that has so many. */
    public static void validate(HashTable<?> table, int storedSlots) {
        int guests = 0;
        int occupied = 0;
        for (int slot = 0; slot < storedSlots; slot++) {
            long key = table.keyBits(slot);
            if (slot >= table.slots || tagAt(table, slot) == 0) {
                long blank = slot < table.slots ? blank(table, slot) : 0;
                Guards.require(table, key == blank, "an empty slot holds a key");
            } else {
                int isGuest = differ(slot, ownSlot(table.hashAt(slot), table.slots));
                int ignored = table.isPlain() && isGuest == 0 ? GUEST - 1 : 0;
                int tag = tag(mark(table.hashAt(slot)), isGuest);
                Guards.require(
                        table, (tagAt(table, slot) | ignored) == (tag | ignored), "a key is lost");
                occupied++;
                guests += isGuest;
            }
        }
        Guards.require(
                table,
                occupied == table.size() && guests == table.guests,
                "the size does not match the entries");
    }

    /** Writes the filler or a zero in its place, if the first slot is empty. */
    static void setFiller(HashTable<?> table, boolean present) {
        if (table.slots > 0 && tagAt(table, 0) == 0) {
            table.setKeyBits(0, present ? filler(table) : 0);
        }
    }

    /** Returns whether a table is so full that even random keys often find their home full. */
    static boolean isCrowded(HashTable<?> table) {
        return table.entries() > table.slots / 4 * 3;
    }

    /** Returns the group that a key tries when this one is full. */
    static int groupAfter(HashTable<?> table, int group) {
        int next = group + table.upkeep.step;
        return next < table.groups() ? next : next - table.groups();
    }

    static int tagAt(HashTable<?> table, int slot) {
        return Groups.tagIn(table.controlWord(slot >>> 3), slot);
    }

    static void setTag(HashTable<?> table, int slot, int tag) {
        table.setControlWord(slot >>> 3, Groups.withTag(table.controlWord(slot >>> 3), slot, tag));
    }

    /**
     * Returns the vacant slot nearest to a key's own. It marks the full groups on the way as
     * overflowed. The load limit guarantees that there is a vacancy.
     */
    static int vacancyFor(HashTable<?> table, long hash) {
        int own = ownSlot(hash, table.slots);
        int group = own >>> 3;
        long word = table.controlWord(group);
        if (Groups.vacant(word) == 0) {
            int mark = mark(hash);
            int passed = 0;
            int equalTags = 0;
            do {
                table.setControlWord(group, word | Groups.overflowBit(mark));
                equalTags += Long.bitCount(Groups.matching(word, guestTag(mark) * Groups.WAITING));
                passed++;
                group = groupAfter(table, group);
                word = table.controlWord(group);
            } while (Groups.vacant(word) == 0);
            table.upkeep.overflowed = true;
            table.upkeep.extraProbes += passed;
            Seeds.addStrain(
                    table, passed + (long) equalTags * STRAIN_PER_EQUAL_TAG - passesAllowed(table));
        }
        return Groups.nearestSlot(group, Groups.vacant(word), own);
    }

    /**
     * A plain hash may send its few guests far. With many, it must do as well as a mixing one would
     * at this load, since each group that they pass is a long way from the last.
     */
    private static int passesAllowed(HashTable<?> table) {
        if (!table.isPlain() || table.guests <= table.entries() / 16) {
            return PASSES_ALLOWED;
        }
        return isCrowded(table) ? 8 : 3;
    }

    /** Counts a key that leaves a slot outside its home, and so leaves overflow bits behind. */
    private static void noteStaleBits(HashTable<?> table) {
        if (--table.upkeep.untilTidy <= 0) {
            Guards.dropThreshold(table);
        }
    }

    /** Returns a key whose own slot is not the first. Each multiplier has one that fits an int. */
    static long filler(HashTable<?> table) {
        long key = 1;
        while (ownSlot(key * table.multiplier, table.slots) == 0) {
            key *= 2;
        }
        return key;
    }
}
