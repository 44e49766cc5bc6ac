package dev.coffer.internal.save;

import dev.coffer.save.LoadOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Pairs a target's parts, columns or indexes with a save's by name, under a load's options. */
public final class Matching {
    /** The name of a part that has none. */
    public static final String UNNAMED = "";

    private Matching() {}

    /**
     * Returns for each of the target's the place of its saved form, or -1 if it is new. Those that
     * share a name pair up in order, so there must be equally many.
     *
     * @param what one of them, for messages
     */
    public static int[] of(List<String> saved, List<String> own, String what, LoadOptions options) {
        int[] sources = new int[own.size()];
        if (saved.equals(own)) {
            Arrays.setAll(sources, place -> place);
            return sources;
        }
        Map<String, List<Integer>> targets = new LinkedHashMap<>();
        for (int place = 0; place < own.size(); place++) {
            targets.computeIfAbsent(own.get(place), name -> new ArrayList<>()).add(place);
        }
        Map<String, List<Integer>> found = new HashMap<>();
        for (int place = 0; place < saved.size(); place++) {
            String old = saved.get(place);
            String name = targets.containsKey(old) ? old : options.newNameOf(old);
            if (targets.containsKey(name)) {
                found.computeIfAbsent(name, key -> new ArrayList<>()).add(place);
            } else if (!options.allowsDropped()) {
                throw new Refusal(
                        "the save has "
                                + describe(what, old)
                                + ", which the target lacks. Pass LoadOptions.allowDropped() to"
                                + " skip it, or renamed() if it has another name now");
            }
        }
        targets.forEach(
                (name, places) -> {
                    List<Integer> theirs = found.getOrDefault(name, List.of());
                    checkCounts(describe(what, name), theirs.size(), places.size(), options);
                    for (int turn = 0; turn < places.size(); turn++) {
                        sources[places.get(turn)] = theirs.isEmpty() ? -1 : theirs.get(turn);
                    }
                });
        return sources;
    }

    private static void checkCounts(String thing, int saved, int own, LoadOptions options) {
        if (saved == 0 && !options.allowsNew()) {
            throw new Refusal(
                    "the target has "
                            + thing
                            + ", which the save lacks. Pass LoadOptions.allowNew() to accept that");
        }
        if (saved != 0 && saved != own) {
            throw new Refusal(
                    "the save has "
                            + thing
                            + " "
                            + saved
                            + " times and the target "
                            + own
                            + " times, so they cannot be paired: give each a name of its own");
        }
    }

    private static String describe(String what, String name) {
        return name.equals(UNNAMED) ? "an unnamed " + what : "the " + what + " \"" + name + "\"";
    }
}
