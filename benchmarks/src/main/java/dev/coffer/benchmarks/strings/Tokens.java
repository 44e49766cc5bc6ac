package dev.coffer.benchmarks.strings;

import dev.coffer.benchmarks.config.GameData;
import dev.coffer.sequence.IntList;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * The tag names, keys and values of a WML file as the game writes it, in order, as ranges of its
 * bytes. Each quoted piece of a value is one token. Closing tags and comments give none.
 */
final class Tokens {
    final byte[] bytes;

    /** Each token's start, then its end. */
    final int[] bounds;

    Tokens(byte[] wml) {
        bytes = wml;
        IntList found = new IntList();
        for (int at = 0; at < wml.length; ) {
            at = scan(at, found);
        }
        bounds = found.toArray();
    }

    /** Reads the game's core data. */
    static Tokens fromEnvironment() {
        try {
            return new Tokens(GameData.coreText());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    int count() {
        return bounds.length / 2;
    }

    /** Returns the bounds of each distinct token's first appearance, in a random order. */
    int[] shuffledDistinct() {
        List<int[]> ranges = new ArrayList<>(firstAppearances().values());
        Collections.shuffle(ranges, new Random(1));
        return ranges.stream().flatMapToInt(Arrays::stream).toArray();
    }

    /** Returns the distinct tokens less their first bytes, where that is not itself a token. */
    int[] nearMisses() {
        Set<String> present = firstAppearances().keySet();
        int[] distinct = shuffledDistinct();
        IntList misses = new IntList();
        for (int i = 0; i < distinct.length; i += 2) {
            int from = distinct[i] + 1;
            int to = distinct[i + 1];
            if (from < to && !present.contains(text(from, to))) {
                note(from, to, misses);
            }
        }
        return misses.toArray();
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }

    private Map<String, int[]> firstAppearances() {
        Map<String, int[]> first = new LinkedHashMap<>();
        for (int i = 0; i < bounds.length; i += 2) {
            first.putIfAbsent(text(bounds[i], bounds[i + 1]), Arrays.copyOfRange(bounds, i, i + 2));
        }
        return first;
    }

    /** Notes the token that starts here, if one does, and returns where to go on. */
    private int scan(int at, IntList found) {
        return switch (bytes[at]) {
            case '\t', '\n', '\r', ' ', '+' -> at + 1;
            case '#' -> until(at, '\n');
            case '[' -> holds(at + 1, '/') ? until(at, '\n') : note(at + 1, until(at, ']'), found);
            case '"' -> note(at + 1, closingQuote(at + 1), found);
            default -> {
                if (holds(at, '_') && holds(at + 1, '"')) {
                    yield at + 1;
                }
                boolean isValue = at > 0 && holds(at - 1, '=');
                yield note(at, until(at, isValue ? '\n' : '='), found);
            }
        };
    }

    /** A doubled quote is part of the value. */
    private int closingQuote(int from) {
        int quote = until(from, '"');
        while (holds(quote + 1, '"')) {
            quote = until(quote + 2, '"');
        }
        return quote;
    }

    private int until(int from, char wanted) {
        int at = from;
        while (at < bytes.length && bytes[at] != wanted) {
            at++;
        }
        return at;
    }

    private boolean holds(int at, char wanted) {
        return at < bytes.length && bytes[at] == wanted;
    }

    private static int note(int from, int to, IntList found) {
        found.add(from);
        found.add(to);
        return to + 1;
    }
}
