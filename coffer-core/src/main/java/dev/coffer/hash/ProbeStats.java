package dev.coffer.hash;

/**
 * How well a hash table's keys are spread. A probe reads a group of eight slots. With object keys
 * and in a {@code LongLruCache}, it reads one link of a chain. So 1.0 is the least for any mean.
 * Random keys need under 1.5 probes for a hit even in a full table; much more, or a high {@code
 * meanComparisons}, points to a poor {@code hashCode}.
 *
 * @param size the number of entries
 * @param slots the slots that they are spread over
 * @param meanHitProbes the probes to find a key that is present, on average
 * @param maxHitProbes the probes to find the worst-placed key
 * @param meanMissProbes the probes to rule out a random absent key, on average
 * @param meanComparisons the keys compared to find one that is present, on average
 * @param extraInsertProbes the probes past the first that inserts and rehashes have made, over the
 *     table's whole life
 * @param reseedCount how often the table has picked a new seed because keys collided
 */
public record ProbeStats(
        int size,
        int slots,
        double meanHitProbes,
        int maxHitProbes,
        double meanMissProbes,
        double meanComparisons,
        long extraInsertProbes,
        int reseedCount) {}
