package dev.coffer.config;

import dev.coffer.text.StringPool;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A store's tags and keys, by id. Id 0 is the empty tag of a root. A name stays for good once a
 * change that uses it has succeeded; until then it lies at the end, and can be dropped.
 */
final class Names {
    /** A name in a stream has three bytes. */
    private static final int ID_BITS = 24;

    private static final int MAX_NAMES = 1 << ID_BITS;
    private static final int RECENT_SLOTS = 512;
    private static final int LONGEST_RECENT = 32;

    StringPool pool = new StringPool();

    /** The names with lower ids are in use for good. */
    int kept = 1;

    private final PoolMeter meter = new PoolMeter();

    /**
     * By hash code, a guess at the id of a name that a caller gave lately. A guess counts only if
     * {@link #spellings} confirms it, so readers may race here without a lock.
     */
    private final int[] recentIds = new int[RECENT_SLOTS];

    /** By id: null, or a caller's string for that name. A literal comes back as the same object. */
    private @Nullable String[] spellings = new String[1];

    /** By id: the top byte of the key id that was given out, or 0 if none was. */
    private byte[] marks = new byte[1];

    Names() {
        pool.intern("");
        pool.trim();
    }

    /** Returns a caller's name as UTF-8, or throws if it can be no name. */
    static byte[] encode(String name) {
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        if (bytes.length == 0 || !new String(bytes, StandardCharsets.UTF_8).equals(name)) {
            throw new IllegalArgumentException(
                    "a tag or key must not be empty, nor hold a lone surrogate: \"" + name + "\"");
        }
        return bytes;
    }

    long bytes() {
        return meter.bytesOf(pool) + (Integer.BYTES + 1L) * marks.length;
    }

    String get(int id) {
        return pool.get(id);
    }

    /** Returns a name's id, or a negative number if the store does not hold it. */
    int idOf(String name) {
        int slot =
                (name.hashCode() * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(RECENT_SLOTS - 1);
        int guess = recentIds[slot];
        if (name.equals(spellings[guess])) {
            return guess;
        }
        int id = pool.idOf(name);
        if (id >= 0 && name.length() <= LONGEST_RECENT) {
            spellings[guess] = null;
            spellings[id] = name;
            recentIds[slot] = id;
        }
        return id;
    }

    /** Returns a name's id, and adds the name if it is new, without keeping it. */
    int intern(byte[] name, int from, int to) {
        if (pool.size() == MAX_NAMES && pool.idOf(name, from, to) < 0) {
            throw new IllegalStateException(
                    "a store can have "
                            + MAX_NAMES
                            + " distinct tags and keys: keep names that vary in values instead");
        }
        int id = pool.intern(name, from, to);
        if (id == marks.length) {
            spellings = Arrays.copyOf(spellings, id + id / 4 + 4);
            marks = Arrays.copyOf(marks, spellings.length);
        }
        return id;
    }

    /** Does {@link #intern}, for a change that sets {@link #kept} back if it fails. */
    int keep(byte[] name) {
        int id = intern(name, 0, name.length);
        kept = Math.max(kept, id + 1);
        return id;
    }

    /**
     * Drops the names from an id on, as far as no key id was given out for them. That costs all the
     * names, since a pool cannot remove one.
     */
    void dropFrom(int firstUnused) {
        int count = pool.size();
        while (count > firstUnused && marks[count - 1] == 0) {
            count--;
        }
        if (count == pool.size()) {
            return;
        }
        StringPool rest = new StringPool();
        for (int id = 0; id < count; id++) {
            rest.intern(pool, id);
        }
        rest.trim();
        pool = rest;
        marks = Arrays.copyOf(marks, count);
        spellings = new String[count];
        Arrays.fill(recentIds, 0);
    }

    /**
     * Returns the id that users hold: the name's own, under a mark that is a hash of the name. So
     * another store refuses it unless it means the same key there, and every run gives the same id.
     */
    int keyId(int id, String name) {
        int mark = 1 + ((name.hashCode() * 0x9E3779B9) >>> 8) % Byte.MAX_VALUE;
        marks[id] = (byte) mark;
        return mark << ID_BITS | id;
    }

    /** Undoes {@link #keyId}, or throws if this store has not given that out. */
    int idIn(int keyId) {
        int id = keyId & (MAX_NAMES - 1);
        byte[] given = marks;
        if (keyId < MAX_NAMES || id >= given.length || given[id] != keyId >>> ID_BITS) {
            throw new IllegalArgumentException(
                    keyId
                            + " is no key id of this store: get one from keyId() on the node's own"
                            + " store()");
        }
        return id;
    }
}
