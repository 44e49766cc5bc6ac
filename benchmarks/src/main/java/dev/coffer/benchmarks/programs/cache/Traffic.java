package dev.coffer.benchmarks.programs.cache;

import java.util.SplittableRandom;

/**
 * Requests for the rows of a table whose ids are consecutive. Popularity follows Zipf's law, and is
 * unrelated to the id. One request in fifty is a write.
 */
final class Traffic {
    private static final int WRITE_ONE_IN = 50;

    final long[] ids;
    final boolean[] writes;

    Traffic(int rows, int requests) {
        SplittableRandom random = new SplittableRandom(6);
        int[] idsByRank = new int[rows];
        for (int rank = 0; rank < rows; rank++) {
            int other = random.nextInt(rank + 1);
            idsByRank[rank] = idsByRank[other];
            idsByRank[other] = rank + 1;
        }
        ids = new long[requests];
        writes = new boolean[requests];
        for (int request = 0; request < requests; request++) {
            // A rank whose logarithm is uniform has a chance of about 1 / rank.
            ids[request] = idsByRank[(int) Math.pow(rows, random.nextDouble()) - 1];
            writes[request] = random.nextInt(WRITE_ONE_IN) == 0;
        }
    }
}
