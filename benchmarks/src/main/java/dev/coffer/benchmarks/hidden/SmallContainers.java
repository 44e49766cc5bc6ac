package dev.coffer.benchmarks.hidden;

import dev.coffer.algorithm.Permutations;
import dev.coffer.benchmarks.Footprint;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Many containers of one library. They have no wrapper each, which would add a cache miss that no
 * user pays. A JVM sees one library's lists and its maps, so the calls inline.
 */
final class SmallContainers<C> {
    /** More than any container holds. Each numbers its entries from another multiple of this. */
    static final int NUMBERS_EACH = 32;

    /** An operation on the entry of a container that has a given number. */
    interface Step<C> {
        long apply(C container, int entry);
    }

    private final List<C> containers;
    private final int[] sizes;
    private final int[] order;
    private final Step<C> visit;

    /** Fills the containers side by side, so that their arrays lie apart as in a running game. */
    SmallContainers(int[] sizes, Supplier<C> empty, ObjIntConsumer<C> add, Step<C> visit) {
        this.sizes = sizes;
        this.visit = visit;
        containers = Stream.generate(empty).limit(sizes.length).toList();
        int greatest = Arrays.stream(sizes).max().orElseThrow();
        for (int entry = 0; entry < greatest; entry++) {
            for (int index = 0; index < sizes.length; index++) {
                if (entry < sizes[index]) {
                    add.accept(containers.get(index), index * NUMBERS_EACH + entry);
                }
            }
        }
        // In the order of their making, the processor would fetch them ahead.
        order = IntStream.range(0, sizes.length).toArray();
        Permutations.shuffle(order, 0, order.length, 1);
    }

    /** Includes the containers' own objects, which at these sizes are much of it. */
    double bytesPerElement() {
        return Footprint.perElement(
                Arrays.stream(sizes).sum(), count -> count == 0 ? List.of() : containers);
    }

    /** Visits each container once, at an entry that moves on with the round. */
    long visitAll(int round) {
        long digest = 0;
        for (int index : order) {
            digest =
                    31 * digest
                            + visit.apply(
                                    containers.get(index),
                                    index * NUMBERS_EACH + (round + index) % sizes[index]);
        }
        return digest;
    }
}
