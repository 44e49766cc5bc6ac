package dev.coffer.save;

import dev.coffer.Composite;
import dev.coffer.Restorable;

/**
 * A {@link Restorable} of your own that {@link Saves} can save and load.
 *
 * <pre>{@code
 * public void save(SaveWriter out) { out.putLong("seed", seed); }
 * public Dice loadCopy(SaveReader in) { return new Dice(in.getLong("seed")); }
 * }</pre>
 *
 * <p>A {@link Composite} needs this only if it has plain fields, and then handles only those. Its
 * parts are saved and loaded for it.
 *
 * @param <T> the implementing class
 */
public interface Savable<T> extends Restorable<T> {
    /** Writes all that {@link #copyFrom} copies. It must change nothing. */
    void save(SaveWriter out);

    /**
     * Returns a new object with the saved state, and leaves this one alone. Once the whole save has
     * proved sound, this one is copied from the new one, which is then released. Throw any
     * exception to refuse a value.
     */
    T loadCopy(SaveReader in);
}
