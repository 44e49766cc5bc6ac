package dev.coffer.benchmarks.table;

/**
 * Units under a unique id, a hashed hex and an ordered initiative. The caller knows a unit by its
 * number, under which each army keeps its own kind of reference. A JVM sees one implementation, so
 * calls inline.
 */
interface Army {
    static Army empty(String library, int size) {
        return switch (library) {
            case "Coffer" -> new CofferArmy(size);
            case "fastutil" -> new FastutilArmy(size);
            case "CQEngine" -> new CqEngineArmy(size);
            default -> throw new IllegalArgumentException("no army from " + library);
        };
    }

    void insert(int number, int id, int hex, int initiative);

    /** Returns the hex of the unit with an id. */
    int hexOf(int id);

    /** Returns the sum of the ids of the units on a hex. */
    long idsAt(int hex);

    void setHex(int number, int hex);

    void setInitiative(int number, int initiative);

    /**
     * Returns the sum of so many units' initiatives, in order from the first that has at least
     * this.
     */
    long scan(int initiative, int count);

    void remove(int number);

    /** Gives number {@code i} to the unit that had {@code order[i]}. */
    void renumber(int[] order);

    int size();

    /** Returns the objects that hold the units, without the caller's references. */
    Object[] storage();
}
