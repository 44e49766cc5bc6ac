package dev.coffer.contract;

import dev.coffer.memory.Container;
import java.util.Random;

/** A seeded run of adds and removes that can be played on any container, any number of times. */
final class Churn {
    private final int[] ids;

    /**
     * Plans steps for a container that holds the elements below {@code start}. Its size drifts
     * toward {@code most} and then stays near it, never above.
     */
    Churn(long seed, int start, int most, int steps) {
        this.ids = new int[steps];
        Random random = new Random(seed);
        int[] present = new int[Math.max(start, most) + 1];
        int count = 0;
        while (count < start) {
            present[count] = count++;
        }
        int fresh = start;
        for (int step = 0; step < steps; step++) {
            if (count == 0 || (count < most && random.nextInt(4) > 0)) {
                present[count++] = fresh;
                ids[step] = fresh++;
            } else {
                int index = random.nextInt(count);
                ids[step] = ~present[index];
                present[index] = present[--count];
            }
        }
    }

    /** Plays the steps {@code [from..to)}, allocating nothing of its own. */
    <C extends Container<C>> C play(Subject<C> subject, C container, int from, int to) {
        for (int step = from; step < to; step++) {
            if (ids[step] >= 0) {
                subject.add(container, ids[step]);
            } else {
                subject.remove(container, ~ids[step]);
            }
        }
        return container;
    }

    <C extends Container<C>> C play(Subject<C> subject, C container) {
        return play(subject, container, 0, ids.length);
    }
}
