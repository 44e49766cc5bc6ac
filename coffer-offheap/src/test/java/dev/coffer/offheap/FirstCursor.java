package dev.coffer.offheap;

import dev.coffer.internal.hash.HashTable;

/** Starts a walk of a set or a map, which have different names for that. */
final class FirstCursor {
    private FirstCursor() {}

    static long of(HashTable<?> table) {
        String name = table.getClass().getName().endsWith("Map") ? "first" : "firstCursor";
        try {
            return (long) table.getClass().getMethod(name).invoke(table);
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
