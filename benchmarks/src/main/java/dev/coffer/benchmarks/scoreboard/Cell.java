package dev.coffer.benchmarks.scoreboard;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * One library's figure for one kind of work. Less is better.
 *
 * @param library a name such as "Coffer, packed" stands for another form of Coffer's own
 * @param spread the standard deviation of the iterations, as a fraction of the value
 * @param timing null if JMH did not measure it
 * @param garbage bytes for each operation
 * @param bytes of the container, for each element
 */
record Cell(
        String suite,
        String work,
        String library,
        String unit,
        double value,
        @Nullable Double spread,
        @Nullable Timing timing,
        @Nullable Double garbage,
        @Nullable Double bytes,
        String machine) {
    static final String COFFER = "Coffer";

    /** How many JVMs measured a cell, and for how long each did after its warm-up. */
    record Timing(int forks, double seconds) {}

    @JsonIgnore
    boolean isRival() {
        return !library.startsWith(COFFER);
    }

    /** Returns whether this is of a library, in any of its forms. */
    boolean isOf(String name) {
        return library.equals(name) || library.startsWith(name + ", ");
    }

    static String thisMachine() {
        return "%s on %s with %d cores and JDK %s, %s"
                .formatted(
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors(),
                        System.getProperty("java.version"),
                        LocalDate.now(ZoneOffset.UTC));
    }
}
