package dev.coffer.internal.hash;

/** A hash set or map. */
public interface HashSubject<C extends HashTable<C>> extends KeyedSubject<C> {
    long keyAt(C table, long cursor);
}
