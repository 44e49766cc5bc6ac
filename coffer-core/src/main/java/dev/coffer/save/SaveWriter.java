package dev.coffer.save;

import dev.coffer.Restorable;
import org.jspecify.annotations.Nullable;

/**
 * Takes the named fields of one object, for a {@link Codec} or a {@link Savable}. Give each field
 * its own name. Each method returns this writer, and makes no garbage. Use it only during the call
 * that it was passed to.
 */
public interface SaveWriter {
    /** Writes a flag. */
    SaveWriter putBoolean(String name, boolean value);

    /** Writes a whole number, which may also be read as a {@code long}. */
    SaveWriter putInt(String name, int value);

    /** Writes a whole number. A small one takes few bytes. */
    SaveWriter putLong(String name, long value);

    /** Writes a number, which may also be read as a {@code double}. */
    SaveWriter putFloat(String name, float value);

    /** Writes a number. */
    SaveWriter putDouble(String name, double value);

    /** Writes any text, or null. */
    SaveWriter putString(String name, @Nullable CharSequence value);

    /** Writes an object through its codec, or null. */
    <T> SaveWriter put(String name, @Nullable T value, Codec<T> codec);

    /** Writes a container or other state that the object owns. */
    SaveWriter putPart(String name, Restorable<?> part);
}
