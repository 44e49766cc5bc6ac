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
        @Nullable Double garbage,
        @Nullable Double bytes,
        String machine) {
    static final String COFFER = "Coffer";

    @JsonIgnore
    boolean isRival() {
        return !library.startsWith(COFFER);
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
