package dev.coffer.internal.hash;

import dev.coffer.internal.Groups;
import dev.coffer.internal.storage.Guards;

/** Moves a table's entries in place, calling no foreign code: all of them, or a few clusters. */
final class Rearrangement {
    /** A foreign key with the same tag costs a comparison, and hints at equal hashes. */
    private static final int STRAIN_PER_EQUAL_TAG = 4;

    private Rearrangement() {}

    /**
     * Rearranges all entries over a number of groups, in place. Growing within reserved storage and
     * growing into new storage both come here, and so give the same order.
     *
     * <p>It works from the last block down, so in a growth nearly every entry moves up, to where
     * nothing waits any more.
     */
    static void rehash(HashTable<?> table, int newGroups) {
        int oldGroups = table.groups;
        boolean hadGaps = WalkGuide.drop(table);
        table.groups = newGroups;
        table.upkeep.restart(newGroups, newGroups != oldGroups || newGroups == 0);
        // Splitting leaves fewer keys in their preferred slots, which only a large table looks at.
        if (newGroups == 2 * oldGroups && newGroups <= HashTable.LARGE_GROUPS) {
            split(table, oldGroups);
            settle(table, newGroups);
        } else {
            for (int group = 0; group < oldGroups; group++) {
                table.setControlWord(group, Groups.occupied(table.controlWord(group)) >>> 7);
            }
            settle(table, oldGroups);
        }
        table.strain = 0;
        WalkGuide.turnOnIfNeeded(table, newGroups == 0 ? 0 : table.size(), hadGaps);
    }

    /**
     * Recomputes the overflow bits of the next few clusters, and moves their displaced entries into
     * vacancies nearer home. A cluster is a run of groups that ends at the first with no overflow
     * bit. No search leaves its cluster, so each can be redone alone.
     */
    static void tidy(HashTable<?> table) {
        int group = clusterStartFrom(table, table.upkeep.tidyFrom);
        if (group < 0) {
            rehash(table, table.groups);
            return;
        }
        int firstGroup = group;
        int strainBefore = table.strain;
        long passedBefore = table.upkeep.groupsPassed;
        int swept = 0;
        boolean inCluster = false;
        while (inCluster || swept < Math.min(table.groups, Upkeep.TIDY_GROUPS)) {
            long word = table.controlWord(group);
            table.setControlWord(group, word & Groups.TAG_BITS);
            if (inCluster) {
                resettleDisplaced(table, group, word);
            }
            inCluster = (word & Groups.OVERFLOW_BITS) != 0;
            group = Groups.after(group, table.groups);
            swept++;
        }
        WalkGuide.noteMoves(table, firstGroup, swept);
        table.upkeep.tidyFrom = group;
        table.strain = strainBefore;
        // Waiting in proportion to the work keeps its cost per removal constant.
        table.upkeep.untilTidy =
                (int)
                        Math.min(
                                (swept + 1) / 2
                                        + (table.upkeep.groupsPassed - passedBefore) / Groups.SLOTS,
                                (long) table.groups * Groups.SLOTS);
    }

    /**
     * Marks full groups as overflowed, from this one on, and returns the first with a vacancy. The
     * load limit guarantees that there is one.
     */
    static int passFullGroups(HashTable<?> table, long hash, int home) {
        Upkeep upkeep = table.upkeep;
        upkeep.overflowed = true;
        long strain = table.strain;
        int group = home;
        for (long word = table.controlWord(group);
                Groups.vacant(word) == 0;
                word = table.controlWord(group)) {
            table.setControlWord(group, word | Groups.overflowBit(hash));
            int equalTags = Long.bitCount(Groups.matching(word, Groups.pattern(hash)));
            strain += 1 + equalTags * STRAIN_PER_EQUAL_TAG;
            upkeep.groupsPassed++;
            group = Groups.after(group, table.groups);
        }
        table.strain = (int) Math.min(strain, Integer.MAX_VALUE);
        if (Seeds.isReseedDue(table)) {
            Guards.dropThreshold(table);
        }
        return group;
    }

    /**
     * Doubles a table. An entry that is at home keeps its lane and its tag, so it needs no search
     * for a slot. The others are left waiting.
     */
    private static void split(HashTable<?> table, int oldGroups) {
        for (int group = oldGroups - 1; group >= 0; group--) {
            long word = table.controlWord(group);
            long homes = table.split(group);
            long displaced = homes >>> 1 & Groups.occupied(word) >>> 7;
            long tags = (word & Groups.TAG_BITS & ~(displaced * 0x7f)) | displaced;
            long second = (homes & Groups.WAITING) * 0x7f;
            table.setControlWord(2 * group, tags & ~second);
            table.setControlWord(2 * group + 1, tags & second);
        }
    }

    /** Finds a place for each waiting entry of the first so many groups, from the last down. */
    private static void settle(HashTable<?> table, int groups) {
        for (int first = (groups - 1) & -Groups.BLOCK; first >= 0; first -= Groups.BLOCK) {
            int end = Math.min(first + Groups.BLOCK, groups);
            long waiting = 0;
            for (int group = first; group < end; group++) {
                waiting |=
                        Groups.matching(table.controlWord(group), Groups.WAITING)
                                >>> (7 - (group - first));
            }
            long left = table.moveHome(first, waiting);
            for (int group = first; group < end; group++) {
                table.setControlWord(
                        group,
                        table.controlWord(group)
                                ^ ((waiting ^ left) >>> (group - first) & Groups.WAITING));
            }
            for (; left != 0; left &= left - 1) {
                resettleIfWaiting(table, Groups.firstCrosswise(first, left));
            }
        }
    }

    /** An entry that was displaced from this slot meanwhile has been moved already. */
    private static void resettleIfWaiting(HashTable<?> table, int slot) {
        int group = slot / Groups.SLOTS;
        if (Groups.hasTag(table.controlWord(group), slot, Groups.WAITING)) {
            table.setControlWord(group, table.controlWord(group) & ~Groups.tagBits(slot));
            boolean displacedAnother = true;
            while (displacedAnother) {
                displacedAnother = resettle(table, slot, table.hashAt(slot));
            }
        }
    }

    private static void resettleDisplaced(HashTable<?> table, int group, long word) {
        for (long lanes = Groups.occupied(word); lanes != 0; lanes &= lanes - 1) {
            int slot = Groups.firstSlot(group, lanes);
            long hash = table.hashAt(slot);
            if (Groups.home(hash, table.groups) != group) {
                table.setControlWord(group, table.controlWord(group) & ~Groups.tagBits(slot));
                resettle(table, slot, hash);
            }
        }
    }

    /** Returns the first group from here on that starts a cluster, or -1 if all form one ring. */
    private static int clusterStartFrom(HashTable<?> table, int start) {
        int before = start == 0 ? table.groups - 1 : start - 1;
        for (int tried = 0; tried < table.groups; tried++) {
            int group = Groups.after(before, table.groups);
            if ((table.controlWord(before) & Groups.OVERFLOW_BITS) == 0) {
                return group;
            }
            before = group;
        }
        return -1;
    }

    /**
     * Moves the entry in a slot, whose tag is clear, to where an insert would put it.
     *
     * @return whether that displaced a waiting entry, which now lies in this slot
     */
    private static boolean resettle(HashTable<?> table, int slot, long hash) {
        int preferred = Groups.preferredSlot(hash, table.groups);
        int group = preferred >>> 3;
        if (Groups.vacant(table.controlWord(group)) == 0) {
            group = passFullGroups(table, hash, group);
        }
        long word = table.controlWord(group);
        int target = Groups.nearestSlot(group, Groups.vacant(word), preferred);
        table.setControlWord(group, Groups.withTag(word, target, hash));
        table.swapSlots(slot, target);
        return (word & Groups.tagBits(target)) != 0;
    }
}
