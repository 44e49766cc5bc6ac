package dev.coffer.benchmarks.programs.entities;

import java.util.SplittableRandom;

/** Where each new entity starts, how it moves and how long it may live. The list repeats. */
final class Births {
    private static final int COUNT = 1 << 16;
    private static final int FIELD = 8_192;
    private static final int TOP_SPEED = 6;

    private final SplittableRandom random = new SplittableRandom(3);
    private final int[] places = random.ints(2 * COUNT, -FIELD / 2, FIELD / 2).toArray();
    private final int[] speeds = random.ints(2 * COUNT, -TOP_SPEED, TOP_SPEED + 1).toArray();
    private final int[] healths = random.ints(COUNT, 20, 100).toArray();
    private int born;

    void describeNext(Entity entity) {
        int row = born & (COUNT - 1);
        entity.serial = born++;
        entity.x = places[2 * row];
        entity.y = places[2 * row + 1];
        entity.speedX = speeds[2 * row];
        entity.speedY = speeds[2 * row + 1];
        entity.health = healths[row];
    }
}
