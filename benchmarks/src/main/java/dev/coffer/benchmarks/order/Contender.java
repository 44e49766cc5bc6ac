package dev.coffer.benchmarks.order;

/**
 * One library's linked set or map, in that library's best idiom. A JVM meets only one contender, so
 * the calls are inlined. Keys are named by their numbers in {@link Keys}.
 *
 * @param <T> the class of the set or map
 */
interface Contender<T> {
    static Contender<?> of(String type, String library, Keys keys) {
        return switch (type) {
            case "long set" -> LongSets.of(library, keys);
            case "int map" -> IntMaps.of(library, keys);
            case "String set" -> StringSets.of(library, keys);
            default -> throw new IllegalArgumentException(type);
        };
    }

    /** Makes one as a program does that does not know the size. */
    T create();

    T createFor(int size);

    void add(T table, int key);

    /** Returns zero if the key is absent. */
    int lookUp(T table, int key);

    void moveToLast(T table, int key);

    void removeFirst(T table);

    /** Returns a number that depends on the keys and their order. */
    long walk(T table);
}
