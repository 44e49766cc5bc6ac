package dev.coffer.benchmarks.allocators;

import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Steps that each free one live block and allocate another in its place. */
@SuppressWarnings("ArrayRecordComponent") // Traces are never compared.
record Trace(int blocks, int[] victims, int[] sizes) {
    static final int STEPS = 1 << 17;

    /** 1,000 blocks of 64 bytes, which die at random. */
    static Trace ofOneSize() {
        SplittableRandom random = new SplittableRandom(1);
        return new Trace(
                1000,
                random.ints(STEPS, 0, 1000).toArray(),
                IntStream.range(0, STEPS).map(step -> 64).toArray());
    }

    /**
     * 10,000 blocks. Of 100, 75 have up to 256 bytes, 20 up to 4 KiB and 5 up to 256 KiB, with each
     * doubling as likely as the next. Four of five steps hit a twentieth of the blocks, so most die
     * young and the rest linger.
     */
    static Trace ofAGame() {
        SplittableRandom random = new SplittableRandom(1);
        int[] victims =
                IntStream.generate(() -> random.nextInt(random.nextInt(5) == 0 ? 10_000 : 500))
                        .limit(STEPS)
                        .toArray();
        int[] sizes =
                random.ints(STEPS, 0, 100)
                        .map(
                                share -> {
                                    double bits =
                                            share < 75
                                                    ? random.nextDouble(4, 8)
                                                    : share < 95
                                                            ? random.nextDouble(8, 12)
                                                            : random.nextDouble(12, 18);
                                    return (int) Math.pow(2, bits);
                                })
                        .toArray();
        return new Trace(10_000, victims, sizes);
    }

    void fill(Heap heap) {
        for (int number = 0; number < blocks; number++) {
            heap.allocate(number, sizes[number]);
        }
    }

    long step(Heap heap, int step) {
        heap.free(victims[step]);
        return heap.allocate(victims[step], sizes[step]);
    }

    long play(Heap heap) {
        long sum = 0;
        for (int step = 0; step < STEPS; step++) {
            sum += step(heap, step);
        }
        return sum;
    }

    void empty(Heap heap) {
        for (int number = 0; number < blocks; number++) {
            heap.free(number);
        }
        heap.close();
    }
}
