package dev.coffer.internal.strings;

import dev.coffer.text.StringPool;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Strings for the tests of {@link StringPool}, and ways to put them in and read them back. */
final class StringSamples {
    /** Zero, and the first and last code point of each width and on each side of the surrogates. */
    private static final int[] EDGES = {
        0, 'a', 0x7f, 0x80, 0x7ff, 0x800, 0xd7ff, 0xe000, 0xfffd, 0xffff, 0x10000, 0x10ffff
    };

    private StringSamples() {}

    static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Mostly short, so that repeats are common, but now and then longer than a block. */
    static String random(Random random) {
        int kind = random.nextInt(200);
        int length = random.nextInt(kind == 0 ? 20_000 : kind < 80 ? 40 : 4);
        boolean ascii = random.nextBoolean();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.appendCodePoint(EDGES[random.nextInt(ascii ? 2 : EDGES.length)]);
        }
        return text.toString();
    }

    static String numbered(int number) {
        return (number % 3 == 0 ? "a longer name, with é: " : "unit") + number;
    }

    static StringPool fill(StringPool pool, int from, int to) {
        for (int number = from; number < to; number++) {
            pool.intern(numbered(number));
        }
        return pool;
    }

    /** Returns the strings by id, after validating the pool. */
    static List<String> contents(StringPool pool) {
        pool.validate();
        List<String> contents = new ArrayList<>();
        for (int id = 0; id < pool.size(); id++) {
            contents.add(pool.get(id));
        }
        return contents;
    }
}
