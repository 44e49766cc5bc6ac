package dev.coffer.save;

import dev.coffer.Checksummed;
import dev.coffer.Restorable;
import dev.coffer.internal.save.Codecs;
import dev.coffer.internal.save.FieldSums;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Tells Coffer how to write, read and sum the objects of one type. Give it to the container that
 * holds them:
 *
 * <pre>{@code
 * SlotMap<Unit> units = new SlotMap<Unit>().setCodec(Codec.of(Unit.class));
 * }</pre>
 *
 * <p>Strings, boxed primitives, {@code UUID}, {@code BigInteger} and {@code BigDecimal} need none.
 * A container that has one loads only objects of its type. No method here is passed null.
 *
 * <p>An object that a save meets twice is one object again after a load, unless it is a plain
 * value: one of those above, a record or a list. Objects must not refer to each other in a circle.
 *
 * @param <T> the type of the objects
 */
public interface Codec<T> {
    /**
     * Returns the codec of a record, an enum, a sealed type of those, an array, or a type that
     * needs none. Enum constants and a record's components go by name. A component may be a
     * primitive, any of these types, or a {@code List} of one, which comes back as an {@code
     * ArrayList}.
     *
     * @param others the codecs of any other types within it
     * @throws IllegalArgumentException if it meets another type, which the message names
     */
    static <T> Codec<T> of(Class<T> type, Codec<?>... others) {
        return Codecs.of(type, List.of(others));
    }

    /**
     * Returns a codec for any class.
     *
     * <pre>{@code
     * Codec.of(Vector2.class,
     *         (v, out) -> out.putFloat("x", v.x).putFloat("y", v.y),
     *         in -> new Vector2(in.getFloat("x"), in.getFloat("y")));
     * }</pre>
     */
    static <T> Codec<T> of(
            Class<T> type, BiConsumer<T, SaveWriter> writer, Function<SaveReader, T> reader) {
        Objects.requireNonNull(type, "type");
        Objects.requireNonNull(writer, "writer");
        Objects.requireNonNull(reader, "reader");
        return new Codec<>() {
            @Override
            public Class<?> type() {
                return type;
            }

            @Override
            public void write(T value, SaveWriter out) {
                writer.accept(value, out);
            }

            @Override
            public T read(SaveReader in) {
                return reader.apply(in);
            }
        };
    }

    /**
     * Returns the codec of containers, or of other state, that are elements themselves.
     *
     * @param factory makes each empty one to load into, with its rules, codecs and budget. It is
     *     called once now, to learn the class.
     */
    static <T extends Restorable<T>> Codec<T> ofContainer(Supplier<T> factory) {
        return Codecs.ofState(factory);
    }

    /** Returns the codec of lists. They come back as {@code ArrayList}s. */
    static <E> Codec<List<E>> listOf(Codec<E> elements) {
        return Codecs.listOf(elements);
    }

    /** Returns the class or interface of the objects. */
    Class<?> type();

    /** Writes an object's fields. It must change nothing. */
    void write(T value, SaveWriter out);

    /** Returns a new object. Throw any exception to refuse a value. */
    T read(SaveReader in);

    /**
     * Returns what an object counts as in its container's checksum. By default that is its own if
     * it is {@link Checksummed}, and otherwise a sum of all that {@link #write} writes.
     */
    default long checksum(T value) {
        return value instanceof Checksummed own ? own.checksum() : FieldSums.of(this, value);
    }
}
