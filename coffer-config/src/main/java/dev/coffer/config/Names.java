package dev.coffer.config;

import dev.coffer.text.StringPool;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A store's tags and keys, by id. Id 0 is the empty name: a root's tag, and a key that JSON allows.
 * A name stays for good once a change that uses it has succeeded; until then it lies at the end,
 * and can be dropped.
 */
final class Names {
    /** A name in a stream has three bytes. */
    private static final int ID_BITS = 24;

    private static final int MAX_NAMES = 1 << ID_BITS;

    StringPool pool = new StringPool();

    /** The names with lower ids are in use for good. */
    int kept = 1;

    private final PoolMeter meter = new PoolMeter();

    /** The {@link KeyHints}. */
    char[] hints = new char[KeyHints.lengthFor(1)];

    private RecentNames recent = new RecentNames(1);

    /** By id: the top byte of the key id that was given out, or 0 if none was. */
    private byte[] marks = new byte[1];

    Names() {
        pool.intern("");
        pool.trim();
    }

    /** Returns a caller's name as UTF-8, or throws if it can be no name. */
    static byte[] encode(String name, boolean mayBeEmpty) {
        byte[] bytes = name.getBytes(StandardCharsets.UTF_8);
        if ((bytes.length == 0 && !mayBeEmpty)
                || !new String(bytes, StandardCharsets.UTF_8).equals(name)) {
            throw new IllegalArgumentException(
                    "a tag or key must not be empty, nor hold a lone surrogate: \"" + name + "\"");
        }
        return bytes;
    }

    long bytes() {
        return meter.bytesOf(pool) + marks.length + recent.bytes() + 2L * hints.length;
    }

    String get(int id) {
        return pool.get(id);
    }

    /** Returns a name's id, or a negative number if the store does not hold it. */
    int idOf(String name) {
        int id = recent.idOf(name);
        return id >= 0 ? id : search(name);
    }

    private int search(String name) {
        int id = pool.idOf(name);
        if (id >= 0) {
            recent.add(name, id);
        }
        return id;
    }

    byte[] bytesOf(int id) {
        byte[] name = new byte[pool.byteLength(id)];
        pool.copyBytes(id, name, 0);
        return name;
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
            marks = Arrays.copyOf(marks, id + id / 4 + 4);
            resetCaches();
        }
        return id;
    }

    /** Does {@link #intern}, for a change that sets {@link #kept} back if it fails. */
    int keep(byte[] name) {
        return keep(name, name.length);
    }

    int keep(byte[] name, int length) {
        int id = intern(name, 0, length);
        kept = Math.max(kept, id + 1);
        return id;
    }

    /** Gives back the spare room, if the names since a count pay for hashing all again. */
    void trimIfGrownSince(int count) {
        if (pool.size() - count >= pool.size() / 4) {
            pool.trim();
            marks = Arrays.copyOf(marks, pool.size());
        }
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
        resetCaches();
    }

    private void resetCaches() {
        recent = new RecentNames(marks.length);
        hints = new char[KeyHints.lengthFor(marks.length)];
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
