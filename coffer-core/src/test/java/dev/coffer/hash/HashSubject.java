package dev.coffer.hash;

import dev.coffer.contract.Subject;

/**
 * A hash table whose keys a test picks bit by bit. A table with {@code int} or object keys takes
 * only the low 32 bits.
 */
public interface HashSubject<C extends HashTable<C>> extends Subject<C> {
    int keyBits();

    void addKey(C table, long key);

    boolean hasKey(C table, long key);

    boolean removeKey(C table, long key);

    long keyAt(C table, long cursor);
}
