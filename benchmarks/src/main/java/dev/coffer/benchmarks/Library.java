package dev.coffer.benchmarks;

/** The libraries that have both lists and hash maps. */
public enum Library {
    COFFER("Coffer"),
    FASTUTIL("fastutil"),
    HPPC("HPPC"),
    ECLIPSE("Eclipse"),
    AGRONA("Agrona"),
    ANDROIDX("androidx"),
    JDK("JDK");

    private final String title;

    Library(String title) {
        this.title = title;
    }

    /** Returns the name for a table's column. */
    public String title() {
        return title;
    }
}
