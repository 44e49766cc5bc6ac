package dev.coffer.hash;

/**
 * How a table hashes and compares its object keys. Equal keys must have equal hashes. The table
 * mixes the bits itself, and never passes null.
 *
 * @param <K> the type of the keys
 */
public interface Hashing<K> {
    /**
     * Returns the default: {@code hashCode} and {@code equals}, except that an enum hashes by its
     * ordinal, which unlike its {@code hashCode} is the same in every run.
     */
    static Hashing<Object> natural() {
        return StandardHashing.NATURAL;
    }

    /** Returns the strategy of {@code ==}. */
    static Hashing<Object> identity() {
        return StandardHashing.IDENTITY;
    }

    /** Returns the strategy of {@link String#equalsIgnoreCase}, which ignores the locale. */
    @SuppressWarnings("unchecked") // It takes any object, and so takes strings.
    static Hashing<String> caseBlind() {
        return (Hashing<String>) (Hashing<?>) StandardHashing.CASE_BLIND;
    }

    /** Returns a key's hash. */
    int hash(K key);

    /** Returns whether two keys name the same entry. */
    boolean equal(K a, K b);
}
