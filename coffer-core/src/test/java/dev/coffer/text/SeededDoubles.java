package dev.coffer.text;

import java.util.Random;

/** The same doubles on every runtime: a game's values, near and exact ties, and any bits at all. */
final class SeededDoubles {
    private SeededDoubles() {}

    static double next(Random random) {
        double sign = random.nextBoolean() ? 1 : -1;
        return sign
                * switch (random.nextInt(16)) {
                    case 0 -> Double.longBitsToDouble(random.nextLong());
                    case 1 -> Math.scalb(1.0, random.nextInt(140) - 70);
                    case 2, 3 -> Math.scalb(random.nextDouble(), random.nextInt(100) - 30);
                    case 4, 5 -> random.nextFloat() * 1000;
                    case 6, 7 -> random.nextInt(1 << 20) / 64.0;
                    case 8 -> Math.nextUp(tie(random));
                    case 9 -> Math.nextDown(tie(random));
                    case 10, 11, 12 -> tie(random);
                    default -> random.nextDouble() * 1000;
                };
    }

    /** Returns the double nearest to a decimal whose third decimal is a final 5. */
    private static double tie(Random random) {
        return (10 * (random.nextLong() >>> (16 + random.nextInt(46))) + 5) / 1000.0;
    }
}
