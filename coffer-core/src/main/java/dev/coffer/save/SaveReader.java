package dev.coffer.save;

import dev.coffer.Restorable;
import org.jspecify.annotations.Nullable;

/**
 * Gives back by name what a {@link SaveWriter} took. Fields may be read in any order, or not at
 * all. Asking for one that is missing or of another type fails the load, with its name.
 */
public interface SaveReader {
    /** Returns whether the save has a field. One from an earlier version of your game may not. */
    boolean has(String name);

    /** Reads a flag. */
    boolean getBoolean(String name);

    /** Reads a whole number that fits an {@code int}. */
    int getInt(String name);

    /** Reads a whole number. */
    long getLong(String name);

    /** Reads a {@code float}. */
    float getFloat(String name);

    /** Reads a {@code float} or a {@code double}. */
    double getDouble(String name);

    /** Reads text that is not null. */
    String getString(String name);

    /** Reads an object that is not null. */
    <T> T get(String name, Codec<T> codec);

    /** Reads an object, or null if that was written. */
    <T> @Nullable T getOrNull(String name, Codec<T> codec);

    /** Loads a container or other state at once. Pass a part of the new object that you return. */
    void loadPart(String name, Restorable<?> part);
}
