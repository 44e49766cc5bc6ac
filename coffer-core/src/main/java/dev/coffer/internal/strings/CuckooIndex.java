package dev.coffer.internal.strings;

import dev.coffer.internal.Groups;

/**
 * Blocked cuckoo hashing at up to 99% load. An id is in one of two groups, or else in a small stash
 * that is searched last.
 *
 * <p>An id's two groups add up to a hash of its tag. So either gives the other, and an id can be
 * moved without reading its string. The stash is one more group, after the others.
 */
final class CuckooIndex extends GroupedIndex {
    private static final int LOAD_PERCENT = 99;

    /** At full load a walk takes a few steps. One this long has found no way out. */
    private static final int MAX_EVICTIONS = 500;

    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    @Override
    int groupsFor(int capacity) {
        long perHundredGroups = (long) LOAD_PERCENT * Groups.SLOTS;
        return (int) ((100L * capacity + perHundredGroups - 1) / perHundredGroups);
    }

    @Override
    int cellsFor(int capacity) {
        return super.cellsFor(capacity) + Groups.SLOTS * (1 + idBytesFor(capacity));
    }

    @Override
    int add(long hash, int id) {
        long pattern = Groups.pattern(hash);
        int home = scale(hash, groups);
        boolean placed =
                place(home, pattern, id)
                        || place(partner(home, pattern), pattern, id)
                        || evict(home, pattern, id, hash);
        return placed ? 0 : FAILED;
    }

    @Override
    void erase(long hash) {
        int home = scale(hash, groups);
        setControl(home, 0);
        setControl(partner(home, Groups.pattern(hash)), 0);
        setControl(groups, 0);
    }

    @Override
    long search(long hash, int firstGroup, long firstLanes) {
        long pattern = Groups.pattern(hash);
        int home = scale(hash, groups);
        int partner = partner(home, pattern);
        int group = firstGroup;
        long lanes = Groups.matching(control(group), pattern) & firstLanes;
        while (lanes == 0) {
            if (group == groups) {
                return NONE;
            }
            group = group == partner ? groups : partner;
            lanes = Groups.matching(control(group), pattern);
        }
        return candidateIn(group, lanes);
    }

    /**
     * Walks from a full group, each time trading the homeless id for a resident. It takes one whose
     * other group has room if there is one, and else one that the hash picks.
     */
    private boolean evict(int firstGroup, long firstPattern, int firstId, long hash) {
        int group = firstGroup;
        long pattern = firstPattern;
        int id = firstId;
        long dice = hash;
        for (int eviction = 0; eviction < MAX_EVICTIONS; eviction++) {
            dice = dice * GOLDEN + 1;
            int lane = laneToEvict(group, (int) (dice >>> 61));
            long lanes = 0x80L << (lane << 3);
            long evictedPattern = patternIn(control(group), lane);
            int evicted = (int) candidateIn(group, lanes);
            fill(group, lanes, pattern, id);
            pattern = evictedPattern;
            id = evicted;
            group = partner(group, pattern);
            if (place(group, pattern, id)) {
                return true;
            }
        }
        return place(groups, pattern, id);
    }

    private int laneToEvict(int group, int otherwise) {
        long word = control(group);
        for (int lane = 0; lane < Groups.SLOTS; lane++) {
            if (Groups.vacant(control(partner(group, patternIn(word, lane)))) != 0) {
                return lane;
            }
        }
        return otherwise;
    }

    private boolean place(int group, long pattern, int id) {
        long vacant = Groups.vacant(control(group));
        if (vacant != 0) {
            fill(group, vacant, pattern, id);
        }
        return vacant != 0;
    }

    /** Squaring keeps the sums of different tags from forming a lattice that traps a walk. */
    private int partner(int group, long pattern) {
        long spread = pattern * GOLDEN;
        int difference = scale(spread * spread, groups) - group;
        return difference + (difference >> 31 & groups);
    }

    private static long patternIn(long word, int lane) {
        return (word >>> (lane << 3) & 0x7f) * Groups.WAITING;
    }
}
