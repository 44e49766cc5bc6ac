package dev.coffer.cli;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.coffer.config.ConfigProfile;
import dev.coffer.config.ConfigProfile.States;
import dev.coffer.config.ConfigProfile.Strings;
import dev.coffer.config.ConfigProfile.Subtree;
import dev.coffer.config.ConfigProfile.Use;
import java.util.Formatter;
import java.util.List;
import java.util.Locale;

/** Lays out a profile, and a tree's strings, for a terminal. */
final class ConfigText {
    private static final int LONGEST_EXCERPT = 60;

    private ConfigText() {}

    /**
     * Returns text as in a JSON string, so that it stays on one line and cannot steer the terminal.
     */
    static String escaped(String text) {
        return new String(JsonStringEncoder.getInstance().quoteAsString(text))
                .replaceAll("\\p{Cc}", "?");
    }

    static String of(ConfigProfile profile) {
        Formatter out = new Formatter(Locale.ROOT);
        out.format(
                "nodes       %,12d, of which %,d repeat an earlier subtree%n",
                profile.nodes(), profile.duplicateSubtrees());
        out.format(
                "attributes  %,12d, of which %,d are translatable%n",
                profile.attributes(), profile.translatable());
        out.format("depth       %,12d%n%n", profile.depth());
        States states = profile.states();
        out.format("built       %,12d bytes of heap%n", states.builtBytes());
        out.format("packed      %,12d bytes of heap%n", states.packedBytes());
        out.format(
                "stored      %,12d bytes of heap, and %,d on disk%n",
                states.storedBytes(), states.fileBytes());
        strings(out, "tags", profile.tags());
        strings(out, "keys", profile.keys());
        strings(out, "values", profile.values());
        out.format("%n%12s %12s %10s  heaviest subtrees%n", "total bytes", "own bytes", "nodes");
        for (Subtree subtree : profile.heaviest()) {
            out.format(
                    "%,12d %,12d %,10d  %s%n",
                    subtree.totalBytes(),
                    subtree.ownBytes(),
                    subtree.nodes(),
                    escaped(subtree.path()));
        }
        return out.toString();
    }

    private static void strings(Formatter out, String kind, Strings strings) {
        out.format(
                "%n%s: %,d in %,d bytes; %,d distinct in %,d bytes; %,d duplicates%n",
                kind,
                strings.count(),
                strings.bytes(),
                strings.distinct(),
                strings.distinctBytes(),
                strings.count() - strings.distinct());
        uses(out, "most frequent " + kind, strings.mostFrequent());
        uses(out, "largest " + kind, strings.largest());
    }

    private static void uses(Formatter out, String title, List<Use> uses) {
        out.format("%12s %12s  %s%n", "count", "bytes", title);
        for (Use use : uses) {
            String text = use.text();
            boolean cut = text.codePointCount(0, text.length()) > LONGEST_EXCERPT;
            String excerpt =
                    cut ? text.substring(0, text.offsetByCodePoints(0, LONGEST_EXCERPT)) : text;
            out.format(
                    "%,12d %,12d  \"%s\"%s%n",
                    use.count(), use.bytes(), escaped(excerpt), cut ? "..." : "");
        }
    }
}
