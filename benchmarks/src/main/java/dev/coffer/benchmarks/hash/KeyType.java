package dev.coffer.benchmarks.hash;

import dev.coffer.benchmarks.Library;
import java.util.Arrays;
import java.util.function.Function;

/**
 * A type of key, and each library's map for it.
 *
 * @param keysOf turns numbers into keys: distinct, random-looking, and the same for every library
 * @param <A> an array of keys
 */
record KeyType<A>(Function<int[], A> keysOf, Function<Library, Contender<A>> emptyMap) {
    static KeyType<?> named(String name) {
        return switch (name) {
            case "long" -> new KeyType<>(KeyType::longs, LongContenders::empty);
            case "int" -> new KeyType<>(KeyType::ints, IntContenders::empty);
            case "String" -> new KeyType<>(KeyType::strings, StringContenders::empty);
            default -> throw new IllegalArgumentException("no key type " + name);
        };
    }

    /** Returns a type whose maps, for any library, are Coffer's with look-ups in batches. */
    static KeyType<?> batched(String name) {
        return switch (name) {
            case "long" -> new KeyType<>(KeyType::longs, _ -> new LongContenders.Batched());
            case "String" -> new KeyType<>(KeyType::strings, _ -> new StringContenders.Batched());
            default -> throw new IllegalArgumentException("no batches of " + name);
        };
    }

    static long[] longs(int[] numbers) {
        return Arrays.stream(numbers)
                .mapToLong(
                        number -> (long) scramble(~number) << 32 | (scramble(number) & 0xffffffffL))
                .toArray();
    }

    private static int[] ints(int[] numbers) {
        return Arrays.stream(numbers).map(KeyType::scramble).toArray();
    }

    /** Each call makes new strings, so a hit must compare characters. Their hashes are cached. */
    private static String[] strings(int[] numbers) {
        String[] strings = new String[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            strings[i] =
                    "unit-" + Integer.toUnsignedString(scramble(numbers[i]), Character.MAX_RADIX);
            var _ = strings[i].hashCode();
        }
        return strings;
    }

    /** Every step can be undone, so distinct numbers stay distinct. */
    private static int scramble(int number) {
        int bits = number + 0x3c6ef372;
        for (int round = 0; round < 3; round++) {
            bits = (bits ^ bits >>> 15) * 0x2c1b3c6d;
        }
        return bits ^ bits >>> 16;
    }
}
