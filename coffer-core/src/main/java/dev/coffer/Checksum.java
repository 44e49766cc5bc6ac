package dev.coffer;

import dev.coffer.internal.sums.Sums;
import java.lang.invoke.MethodType;
import java.util.Objects;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Folds values into a 64-bit checksum that is the same on every JVM. Order matters, and changing
 * any one primitive always changes the result. It finds accidents, such as two peers that have
 * drifted apart; it is no defence against a cheat.
 *
 * <pre>{@code
 * long sum = Checksum.add(Checksum.add(Checksum.START, turn), wind);
 * }</pre>
 */
public final class Checksum {
    /** The checksum of nothing. */
    public static final long START = 0x436f66666572L;

    private static final long ODD = 0x9e3779b97f4a7c15L;

    private Checksum() {}

    /** Returns a checksum with one more whole number in it. */
    public static long add(long checksum, long value) {
        // Only the last three steps wait for the previous value, so a long run overlaps well.
        long spread = (value + 1) * ODD;
        return (Long.rotateLeft(checksum, 27) ^ spread ^ spread >>> 32) * ODD;
    }

    /** Returns a checksum with one more floating-point number in it. All NaNs count alike. */
    public static long add(long checksum, double value) {
        return add(checksum, Double.doubleToLongBits(value));
    }

    /**
     * Returns a checksum with one more object in it, by value. It reads:
     *
     * <ul>
     *   <li>null, a bare {@code Object}, boxed primitives, enums, and any {@link CharSequence};
     *   <li>a class that was passed to {@link #define} or {@link #leaveOut};
     *   <li>anything {@link Checksummed}, as Coffer's containers are;
     *   <li>records, by their class's simple name and their components;
     *   <li>arrays, and the collections, maps, optionals and {@code BitSet} of {@code java.util}.
     *       Order counts in a list, a queue without priorities, a {@code LinkedHashSet} and a
     *       {@code LinkedHashMap};
     *   <li>{@code UUID}, big numbers, the dates, times and amounts of {@code java.time}, {@code
     *       Date}, {@code Locale}, {@code Currency}, {@code URI} and {@code Class}.
     * </ul>
     *
     * <p>It allocates only on meeting a class for the first time, for a {@code BigDecimal} or a
     * {@code Locale}, and for the iterator of a {@code java.util} collection that has no index.
     *
     * @throws IllegalArgumentException if it meets any other object, or objects that are nested
     *     over 200 deep, as in a cycle
     */
    @SuppressWarnings("EnumOrdinal") // Unlike its hash, an ordinal is the same on every run.
    public static long addObject(long checksum, @Nullable Object value) {
        if (value == null) {
            return add(checksum, Long.MIN_VALUE);
        }
        if (value instanceof String text) {
            return Sums.addText(checksum, text);
        }
        if (value instanceof Long number) {
            return add(checksum, number.longValue());
        }
        if (value instanceof Double || value instanceof Float) {
            return add(checksum, ((Number) value).doubleValue());
        }
        if (value instanceof Enum<?> constant) {
            return add(Sums.addName(checksum, constant.getDeclaringClass()), constant.ordinal());
        }
        return hashIsValue(value)
                ? add(checksum, value.hashCode())
                : ObjectSums.add(checksum, value);
    }

    /**
     * Says how to sum the objects of a class or interface that you cannot make {@link Checksummed}.
     * It holds for the whole program and for subtypes, so call it at start-up, on every peer.
     *
     * <pre>{@code
     * Checksum.define(Vector2.class, v -> Checksum.add(Checksum.add(Checksum.START, v.x), v.y));
     * }</pre>
     *
     * @throws IllegalArgumentException for {@code Object}, {@code String}, a boxed primitive or an
     *     enum
     */
    public static <T> void define(Class<T> type, ToLongFunction<? super T> checksum) {
        Objects.requireNonNull(checksum, "checksum");
        if (type == String.class
                || type.isEnum()
                || MethodType.methodType(type).unwrap().returnType().isPrimitive()) {
            throw new IllegalArgumentException(
                    type.getName()
                            + " always counts by value: define the class or record that holds it");
        }
        if (type == Object.class) {
            throw new IllegalArgumentException(
                    "a rule for Object would hide every desync: name each class or interface");
        }
        ObjectSums.define(type, value -> checksum.applyAsLong(type.cast(value)));
    }

    /**
     * Makes the objects of a class or interface count only as present. Use it for what is no part
     * of the game's state, such as a texture. It holds as {@link #define} does.
     */
    public static void leaveOut(Class<?> type) {
        define(type, value -> 0);
    }

    private static boolean hashIsValue(Object value) {
        return value instanceof Integer
                || value instanceof Short
                || value instanceof Byte
                || value instanceof Character
                || value instanceof Boolean;
    }
}
