package dev.coffer.config.wml;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gathers warnings, and passes each distinct one on once, with a count. Warnings with the same
 * reason are the same, wherever they arise, so that repeats cannot use up the limit.
 */
final class Warnings {
    /** How many lines besides the first a warning names. */
    private static final int OTHER_LINES = 10;

    private final Consumer<String> consumer;
    private final Map<String, Tally> tallies = new LinkedHashMap<>();
    private long leftOut;

    Warnings(Consumer<String> consumer) {
        this.consumer = consumer;
    }

    /** Adds a warning that belongs to no place. */
    void add(String reason) {
        count(reason, () -> null);
    }

    void add(Place place, String reason) {
        Tally tally = count(reason, () -> place);
        if (tally != null && tally.hasRoom()) {
            tally.addLine(place.fileAndLine());
        }
    }

    /** Works out the chain of calls only for the first of a kind, since that is slow. */
    void add(Frame frame, int index, String reason) {
        Tally tally = count(reason, () -> frame.place(index));
        if (tally != null && tally.hasRoom()) {
            tally.addLine(frame.passage.fileAndLine(index));
        }
    }

    /** Passes on what has been gathered, in order of first appearance, and forgets it. */
    void report() {
        tallies.forEach((reason, tally) -> consumer.accept(tally.describe(reason)));
        if (leftOut > 0) {
            consumer.accept(
                    String.format(
                            Locale.ROOT,
                            "more than %,d distinct warnings; %,d more are left out",
                            Limits.WARNINGS,
                            leftOut));
        }
        tallies.clear();
        leftOut = 0;
    }

    /** Returns null for a warning past the limit. */
    private @Nullable Tally count(String reason, Supplier<@Nullable Place> place) {
        Tally tally = tallies.get(reason);
        if (tally == null) {
            if (tallies.size() == Limits.WARNINGS) {
                leftOut++;
                return null;
            }
            tally = new Tally(place.get());
            tallies.put(reason, tally);
        }
        tally.count++;
        return tally;
    }

    private static final class Tally {
        private final @Nullable Place first;

        /** Starts with the first place's own. It holds one more than is shown, if there is one. */
        private final Set<String> lines = new LinkedHashSet<>();

        private long count;

        Tally(@Nullable Place first) {
            this.first = first;
        }

        boolean hasRoom() {
            return lines.size() <= 1 + OTHER_LINES;
        }

        void addLine(String fileAndLine) {
            lines.add(fileAndLine);
        }

        String describe(String reason) {
            String counted =
                    count == 1
                            ? reason
                            : String.format(Locale.ROOT, "%s (%,d times)", reason, count);
            StringBuilder text =
                    new StringBuilder(first == null ? counted : first.describe(counted));
            lines.stream()
                    .skip(1)
                    .limit(OTHER_LINES)
                    .forEach(line -> text.append("\n    also at ").append(line));
            return hasRoom() ? text.toString() : text + "\n    and elsewhere";
        }
    }
}
