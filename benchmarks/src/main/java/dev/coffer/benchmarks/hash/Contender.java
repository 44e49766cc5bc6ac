package dev.coffer.benchmarks.hash;

/**
 * One library's map behind the calls that the benchmark makes. A JVM sees only one implementation,
 * so these calls inline.
 *
 * @param <A> an array of keys
 */
public interface Contender<A> {
    /** Puts {@code keys[index]}, with a value that every library derives from it alike. */
    void put(A keys, int index);

    /** Returns a digest of the key's value, or 0 if it is absent. */
    long get(A keys, int index);

    /** Returns the sum of {@link #get} over a range of the keys. */
    default long getAll(A keys, int from, int to) {
        long sum = 0;
        for (int index = from; index < to; index++) {
            sum += get(keys, index);
        }
        return sum;
    }

    /** Does {@link #getAll}, but cannot pick a key before it has the value of the last one. */
    default long getEachAfterTheLast(A keys, int from, int to) {
        long sum = 0;
        // No digest is negative, which neither the compiler nor the processor can know.
        for (int index = from; index < to; ) {
            long digest = get(keys, index);
            sum += digest;
            index += 1 + (int) (digest >>> 63);
        }
        return sum;
    }

    void remove(A keys, int index);

    /** Reads every key and value, in the library's fastest way, and returns a digest. */
    long scan();

    /** Does {@link #scan} in a loop of the caller's own, by cursor or by a reused entry. */
    default long walk() {
        throw new UnsupportedOperationException("only Coffer and fastutil take part in this");
    }

    /** Returns the library's own object, to measure its size. */
    Object map();

    /** Gives back any memory that the collector would not. */
    default void discard() {}
}
