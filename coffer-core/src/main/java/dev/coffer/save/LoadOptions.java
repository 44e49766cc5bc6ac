package dev.coffer.save;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Says how a save may differ from the state that it is loaded into, and how much memory a load may
 * take. It is immutable: each method returns new options.
 *
 * <pre>{@code
 * Saves.load(path, world, LoadOptions.STRICT.allowNew().renamed("hp", "health"));
 * }</pre>
 *
 * <p>The rules on names cover a composite's or a history's parts, a table's columns and indexes, a
 * struct's members and a record's components.
 */
public final class LoadOptions {
    /** The default: any difference fails the load, which may take half the JVM's largest heap. */
    public static final LoadOptions STRICT =
            new LoadOptions(false, false, false, Map.of(), Runtime.getRuntime().maxMemory() / 2);

    private final boolean allowsNew;
    private final boolean allowsDropped;
    private final boolean allowsOtherRules;
    private final Map<String, String> newNames;
    private final long limit;

    private LoadOptions(
            boolean allowsNew,
            boolean allowsDropped,
            boolean allowsOtherRules,
            Map<String, String> newNames,
            long limit) {
        this.allowsNew = allowsNew;
        this.allowsDropped = allowsDropped;
        this.allowsOtherRules = allowsOtherRules;
        this.newNames = newNames;
        this.limit = limit;
    }

    /**
     * Lets the target have what the save lacks. A new part stays as it is. A new column, member or
     * component is zero or null, and a new index is built as if it were added after the load.
     */
    public LoadOptions allowNew() {
        return new LoadOptions(true, allowsDropped, allowsOtherRules, newNames, limit);
    }

    /** Lets the save have what the target lacks, and skips that. */
    public LoadOptions allowDropped() {
        return new LoadOptions(allowsNew, true, allowsOtherRules, newNames, limit);
    }

    /**
     * Lets a container have another hashing, comparator, rule for equal keys or ring size than the
     * saved one. The saved elements must still suit it.
     */
    public LoadOptions allowOtherRules() {
        return new LoadOptions(allowsNew, allowsDropped, true, newNames, limit);
    }

    /**
     * Loads what was saved under one name into what has another now, wherever the first is gone. If
     * the new name is renamed in its turn, the last one counts.
     *
     * @throws IllegalArgumentException if that leads back to the first. No load could tell whether
     *     a save is from before or after such a swap
     */
    public LoadOptions renamed(String savedName, String newName) {
        for (String name = newName; name != null; name = newNames.get(name)) {
            if (name.equals(savedName)) {
                throw new IllegalArgumentException(
                        "\""
                                + savedName
                                + "\" would be renamed to itself in the end: pick a name that is"
                                + " new");
            }
        }
        Map<String, String> more = new HashMap<>(newNames);
        more.put(Objects.requireNonNull(savedName), Objects.requireNonNull(newName));
        return new LoadOptions(allowsNew, allowsDropped, allowsOtherRules, more, limit);
    }

    /**
     * Sets the most bytes that a load may take beside the target's own: for the input, and for the
     * copy that is checked first. That copy takes about the state's {@code storageBytes()}, and up
     * to a few hundred bytes for each object in it. Work that crafted input could pile up counts
     * too: comparing keys that collide, and following references from object to object. So a lower
     * limit also bounds the time that a peer can waste.
     */
    public LoadOptions limit(long bytes) {
        if (bytes < 0) {
            throw new IllegalArgumentException("a limit must not be negative, but got " + bytes);
        }
        return new LoadOptions(allowsNew, allowsDropped, allowsOtherRules, newNames, bytes);
    }

    /** Returns the most bytes that a load may take. */
    public long limit() {
        return limit;
    }

    /** Returns whether {@link #allowNew} was called. */
    public boolean allowsNew() {
        return allowsNew;
    }

    /** Returns whether {@link #allowDropped} was called. */
    public boolean allowsDropped() {
        return allowsDropped;
    }

    /** Returns whether {@link #allowOtherRules} was called. */
    public boolean allowsOtherRules() {
        return allowsOtherRules;
    }

    /** Returns what a saved name was {@link #renamed} to, or else that name. */
    public String newNameOf(String savedName) {
        String next = newNames.get(savedName);
        return next == null ? savedName : newNameOf(next);
    }
}
