package dev.coffer.internal.strings;

import dev.coffer.internal.Groups;

/** The design of Coffer's hash tables: groups probed in sequence, at most seven eighths full. */
final class TagGroupIndex extends GroupedIndex {
    private static final int IDS_PER_GROUP = 7;

    /** An equal tag costs a comparison of strings, and hints at equal hashes. */
    private static final int STEPS_PER_EQUAL_TAG = 4;

    @Override
    int groupsFor(int capacity) {
        return (capacity + IDS_PER_GROUP - 1) / IDS_PER_GROUP;
    }

    @Override
    int add(long hash, int id) {
        long pattern = Groups.pattern(hash);
        int steps = 0;
        for (int group = scale(hash, groups); ; group = Groups.after(group, groups)) {
            long word = control(group);
            long vacant = Groups.vacant(word);
            if (vacant != 0) {
                fill(group, vacant, pattern, id);
                return steps;
            }
            setControl(group, word | Groups.overflowBit(hash));
            steps += 1 + STEPS_PER_EQUAL_TAG * Long.bitCount(Groups.matching(word, pattern));
        }
    }

    /** An id lies in the unbroken run of used groups that goes on from its home. */
    @Override
    void erase(long hash) {
        int group = scale(hash, groups);
        while (control(group) != 0) {
            setControl(group, 0);
            group = Groups.after(group, groups);
        }
    }

    /** Nothing is removed, so a group that has a vacancy has no overflow bit and ends the loop. */
    @Override
    long search(long hash, int firstGroup, long firstLanes) {
        long unseen = firstLanes;
        for (int group = firstGroup; ; group = Groups.after(group, groups)) {
            long word = control(group);
            long lanes = Groups.matching(word, Groups.pattern(hash)) & unseen;
            if (lanes != 0) {
                return candidateIn(group, lanes);
            }
            if ((word & Groups.overflowBit(hash)) == 0) {
                return NONE;
            }
            unseen = -1L;
        }
    }
}
