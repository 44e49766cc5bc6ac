package dev.coffer.spark;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** One line of a made-up web log, which is the same in every run. */
record Visit(long user, long page, int bytes) {
    static final int PAGES = 100_000;
    static final List<Integer> DAYS = IntStream.range(0, 8).boxed().toList();

    private static final int VISITS_A_DAY = 250_000;
    private static final int USERS = 300_000;
    private static final int SECTIONS = 500;

    static Stream<Visit> on(int day) {
        SplittableRandom random = new SplittableRandom(day);
        return Stream.generate(
                        () ->
                                new Visit(
                                        random.nextInt(USERS),
                                        random.nextInt(1 + random.nextInt(PAGES)),
                                        random.nextInt(50_000)))
                .limit(VISITS_A_DAY);
    }

    static int sectionOf(long page) {
        return (int) (page * 31 % SECTIONS);
    }

    /** Returns the users whose visits do not count. */
    static LongStream robots() {
        return LongStream.iterate(0, user -> user < USERS, user -> user + 97);
    }
}
