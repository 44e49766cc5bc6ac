package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;

/** Moves the entries of a table of primitive keys in place: all of them, or a few clusters. */
final class Rearrangement {
    private Rearrangement() {}

    /**
     * Rearranges all entries for the table's new slots and multiplier. Growing within reserved
     * storage and growing into new storage both come here, and so give the same order.
     *
     * <p>It works from the last block down, so in a growth nearly every entry moves up, to where
     * nothing waits any more.
     *
     * @return whether the keys are spread as well as random ones
     */
    static boolean rehash(HashTable<?> table, int oldSlots, boolean isReseeded) {
        long probesBefore = table.upkeep.extraProbes;
        int oldGroups = oldSlots / Groups.SLOTS;
        table.guests = 0;
        if (table.isPlain() && table.slots > oldSlots) {
            stretch(table, oldGroups);
        } else if (table.slots == 2 * oldSlots && !isReseeded) {
            split(table, oldGroups);
            settle(table, table.groups());
        } else {
            settleAll(table, oldGroups);
        }
        Seats.setFiller(table, true);
        return table.slots <= Groups.SLOTS
                || isSpread(table, table.upkeep.extraProbes - probesBefore);
    }

    /**
     * Recomputes the overflow bits of the next few clusters, and moves their displaced entries into
     * vacancies nearer home. A cluster is a run of groups, in the order in which keys try them,
     * that ends at the first with no overflow bit. No search leaves its cluster, so each can be
     * redone alone.
     */
    static void tidy(HashTable<?> table) {
        Upkeep upkeep = table.upkeep;
        int group = clusterStartFrom(table, upkeep.tidyFrom);
        if (group < 0) {
            table.rehash(table.slots, table.multiplier);
            return;
        }
        int firstGroup = group;
        int strainBefore = upkeep.strain;
        long probesBefore = upkeep.extraProbes;
        int swept = 0;
        boolean inCluster = false;
        Seats.setFiller(table, false);
        while (inCluster || swept < Math.min(table.groups(), Upkeep.TIDY_GROUPS)) {
            long word = table.controlWord(group);
            table.setControlWord(group, word & Groups.TAG_BITS);
            if (inCluster) {
                bringNearerHome(table, group, word);
            }
            inCluster = (word & Groups.OVERFLOW_BITS) != 0;
            group = Seats.groupAfter(table, group);
            swept++;
        }
        Seats.setFiller(table, true);
        WalkGuide.noteMoves(table, firstGroup, swept);
        upkeep.tidyFrom = group;
        upkeep.strain = strainBefore;
        // Waiting in proportion to the work keeps its cost per removal constant.
        long work = swept + (upkeep.extraProbes - probesBefore) / Groups.SLOTS;
        upkeep.untilTidy = (int) Math.min(work, table.slots);
    }

    private static boolean isSpread(HashTable<?> table, long probes) {
        long size = table.entries();
        long mostProbes =
                Groups.SLOTS
                        + (Seats.isCrowded(table) ? 2 * size : size / (table.isPlain() ? 2 : 4));
        return Seeds.areFew(table.guests, table) && probes <= mostProbes;
    }

    /** Grows a table under a plain hash, where an owner seldom moves and never meets another. */
    private static void stretch(HashTable<?> table, int oldGroups) {
        long allTags = 0;
        for (int group = 0; group < oldGroups; group++) {
            long word = table.controlWord(group);
            allTags |= word;
            table.setControlWord(group, withGuestsWaiting(word));
        }
        if (!table.moveOwners(oldGroups * Groups.SLOTS)) {
            settleAll(table, table.groups());
        } else if ((allTags & Seats.GUEST * Groups.WAITING) != 0) {
            settle(table, oldGroups);
        }
    }

    /** Returns a word with no overflow bits, and its guests marked as waiting. */
    private static long withGuestsWaiting(long word) {
        long guests = word >>> 6 & Groups.WAITING;
        return (word & Groups.TAG_BITS & ~(guests * 0x7f)) | guests;
    }

    private static void settleAll(HashTable<?> table, int groups) {
        for (int group = 0; group < groups; group++) {
            table.setControlWord(group, Groups.occupied(table.controlWord(group)) >>> 7);
        }
        settle(table, groups);
    }

    /** Doubles a table. An owner keeps its tag, and needs no search. A guest is left waiting. */
    private static void split(HashTable<?> table, int oldGroups) {
        for (int group = oldGroups - 1; group >= 0; group--) {
            long tags = withGuestsWaiting(table.controlWord(group));
            long second = table.split(group) * 0x7f;
            table.setControlWord(2 * group, interleave(tags & ~second, tags & second));
            table.setControlWord(
                    2 * group + 1, interleave((tags & ~second) >>> 32, (tags & second) >>> 32));
        }
    }

    /** Returns the low four bytes of two words, in turn. */
    private static long interleave(long even, long odd) {
        long bytes = (even & 0xffffffffL) | odd << 32;
        long halves = (bytes ^ bytes >>> 16) & 0x00000000ffff0000L;
        bytes ^= halves | halves << 16;
        long quarters = (bytes ^ bytes >>> 8) & 0x0000ff000000ff00L;
        return bytes ^ (quarters | quarters << 8);
    }

    /** Finds a place for each waiting entry of the first so many groups, from the last down. */
    private static void settle(HashTable<?> table, int groups) {
        for (int first = (groups - 1) & -Groups.BLOCK; first >= 0; first -= Groups.BLOCK) {
            settleBlock(table, first, Math.min(first + Groups.BLOCK, groups));
        }
    }

    private static void settleBlock(HashTable<?> table, int first, int end) {
        long waiting = 0;
        for (int group = first; group < end; group++) {
            waiting |=
                    Groups.matching(table.controlWord(group), Groups.WAITING)
                            >>> (7 - (group - first));
        }
        long left = table.moveHome(first, waiting);
        for (int group = first; group < end; group++) {
            long word = table.controlWord(group);
            long moved = Groups.matching(word, Groups.WAITING) >>> 7 & ~(left >>> (group - first));
            table.setControlWord(group, word ^ moved);
        }
        for (; left != 0; left &= left - 1) {
            int slot = Groups.firstCrosswise(first, left);
            // An entry that was displaced from this slot meanwhile has been moved already.
            boolean isUnsettled = Seats.tagAt(table, slot) == 1;
            if (isUnsettled) {
                Seats.setTag(table, slot, 0);
            }
            while (isUnsettled) {
                isUnsettled = resettle(table, slot);
            }
        }
    }

    /**
     * Moves the entry in a slot, whose tag is clear, to where an insert would put it.
     *
     * @return whether that displaced a guest or a waiting entry, which now lies in this slot
     */
    private static boolean resettle(HashTable<?> table, int slot) {
        long hash = table.hashAt(slot);
        int own = Seats.ownSlot(hash, table.slots);
        int tag = Seats.tagAt(table, own);
        table.guests -= tag >= Seats.GUEST ? 1 : 0;
        boolean isOwned = tag >= Seats.OWNER && tag < Seats.GUEST;
        return exchange(table, slot, isOwned ? Seats.vacancyFor(table, hash) : own, hash);
    }

    private static void bringNearerHome(HashTable<?> table, int group, long word) {
        // Shifted by one, the bit of each guest makes a lane mask.
        for (long lanes = word << 1 & Groups.OVERFLOW_BITS; lanes != 0; lanes &= lanes - 1) {
            int slot = Groups.firstSlot(group, lanes);
            long hash = table.hashAt(slot);
            if (Seats.ownSlot(hash, table.slots) >>> 3 != group) {
                Seats.setTag(table, slot, 0);
                table.guests--;
                exchange(table, slot, Seats.vacancyFor(table, hash), hash);
            }
        }
    }

    /** Swaps an untagged entry with a target's, tags it, and says whether the target had one. */
    private static boolean exchange(HashTable<?> table, int slot, int target, long hash) {
        boolean wasTaken = Seats.tagAt(table, target) != 0;
        int isGuest = Seats.differ(target, Seats.ownSlot(hash, table.slots));
        Seats.setTag(table, target, Seats.tag(Seats.mark(hash), isGuest));
        table.guests += isGuest;
        table.swapSlots(slot, target);
        return wasTaken;
    }

    /** Returns the first group from here on that starts a cluster, or -1 if all form one ring. */
    private static int clusterStartFrom(HashTable<?> table, int start) {
        int before = Math.floorMod(start - table.upkeep.step, table.groups());
        for (int tried = 0; tried < table.groups(); tried++) {
            int group = Seats.groupAfter(table, before);
            if ((table.controlWord(before) & Groups.OVERFLOW_BITS) == 0) {
                return group;
            }
            before = group;
        }
        return -1;
    }
}
