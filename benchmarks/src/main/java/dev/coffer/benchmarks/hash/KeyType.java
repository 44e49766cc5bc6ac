package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A type and pattern of keys, and each library's map for them.
 *
 * @param <A> an array of keys
 */
record KeyType<A>(
        KeyPattern pattern,
        Keys<A> keys,
        Raise<A> raise,
        Function<Library, Contender<A>> emptyMap) {
    /** Turns numbers into keys, the same for every library. */
    interface Keys<A> {
        A of(int[] numbers, int size);
    }

    /** Adds an amount to each of a range of keys. */
    interface Raise<A> {
        void by(int amount, A keys, int from, int to);
    }

    static KeyType<?> named(String name) {
        return named(name, KeyPattern.RANDOM);
    }

    static KeyType<?> named(String name, KeyPattern pattern) {
        return switch (name) {
            case "long" -> longs(pattern, LongContenders::empty);
            case "int" ->
                    new KeyType<>(
                            pattern,
                            (numbers, size) ->
                                    pattern.keys(numbers, size, Integer.SIZE)
                                            .mapToInt(key -> (int) key)
                                            .toArray(),
                            KeyType::raiseInts,
                            IntContenders::empty);
            case "String" -> strings(StringContenders::empty);
            default -> throw new IllegalArgumentException("no key type " + name);
        };
    }

    /** Returns a type whose maps, for any library, are Coffer's with look-ups in batches. */
    static KeyType<?> batched(String name) {
        return switch (name) {
            case "long" -> randomLongs(LongContenders.Batched::new);
            case "String" -> strings(_ -> new StringContenders.Batched());
            default -> throw new IllegalArgumentException("no batches of " + name);
        };
    }

    static KeyType<long[]> randomLongs(Supplier<Contender<long[]>> emptyMap) {
        return longs(KeyPattern.RANDOM, _ -> emptyMap.get());
    }

    private static KeyType<long[]> longs(
            KeyPattern pattern, Function<Library, Contender<long[]>> emptyMap) {
        return new KeyType<>(
                pattern,
                (numbers, size) -> pattern.keys(numbers, size, Long.SIZE).toArray(),
                KeyType::raiseLongs,
                emptyMap);
    }

    private static KeyType<String[]> strings(Function<Library, Contender<String[]>> emptyMap) {
        return new KeyType<>(
                KeyPattern.RANDOM,
                (numbers, _) -> names(numbers),
                (_, _, _, _) -> {
                    throw new IllegalStateException("strings are not counted");
                },
                emptyMap);
    }

    /** Each call makes new strings, so a hit must compare characters. Their hashes are cached. */
    private static String[] names(int[] numbers) {
        String[] strings = new String[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            strings[i] =
                    "unit-"
                            + Integer.toUnsignedString(
                                    KeyPattern.scramble(numbers[i]), Character.MAX_RADIX);
            var _ = strings[i].hashCode();
        }
        return strings;
    }

    private static void raiseLongs(int amount, long[] keys, int from, int to) {
        for (int index = from; index < to; index++) {
            keys[index] += amount;
        }
    }

    private static void raiseInts(int amount, int[] keys, int from, int to) {
        for (int index = from; index < to; index++) {
            keys[index] += amount;
        }
    }
}
