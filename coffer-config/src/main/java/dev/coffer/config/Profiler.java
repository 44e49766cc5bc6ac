package dev.coffer.config;

import dev.coffer.config.ConfigProfile.States;
import dev.coffer.config.ConfigProfile.Strings;
import dev.coffer.config.ConfigProfile.Subtree;
import dev.coffer.config.ConfigProfile.Use;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** Counts a tree as it goes by, for a {@link ConfigProfile}. */
final class Profiler implements ConfigSink {
    private static final Comparator<Frame> LIGHTEST_FIRST =
            Comparator.<Frame>comparingLong(frame -> frame.totalBytes)
                    .thenComparingLong(frame -> -frame.number);

    private final int listLength;
    private final Tally tags = new Tally();
    private final Tally keys = new Tally();
    private final Tally values = new Tally();

    /** The keys here and in a tally are strings, which a map still finds fast if they collide. */
    private final Map<String, Integer> distinctSubtrees = new HashMap<>();

    private final PriorityQueue<Frame> heaviest = new PriorityQueue<>(LIGHTEST_FIRST);
    private Frame current = new Frame(null, "", 0);
    private long nodes = 1;
    private long translatable;
    private int depth;

    private static final class Frame {
        final @Nullable Frame parent;
        final String step;
        final long number;
        final int depth;
        final Map<String, Integer> childrenByTag = new HashMap<>();

        /**
         * The tag, each key and value, and the complement of each child, as numbers of distinct
         * things.
         */
        final StringBuilder contents = new StringBuilder();

        long nodes = 1;
        long ownBytes;
        long totalBytes;

        Frame(@Nullable Frame parent, String step, long number) {
            this.parent = parent;
            this.step = step;
            this.number = number;
            this.depth = parent == null ? 0 : parent.depth + 1;
        }

        void add(int thing) {
            contents.append((char) (thing >>> Character.SIZE)).append((char) thing);
        }

        Subtree summary() {
            ArrayDeque<String> steps = new ArrayDeque<>();
            for (Frame at = this; at.parent != null; at = at.parent) {
                steps.push(at.step);
            }
            return new Subtree(String.join("/", steps), nodes, ownBytes, totalBytes);
        }
    }

    private static final class Count {
        final int number;
        final Value value;
        long bytes;
        long uses;

        Count(int number, Value value) {
            this.value = value;
            this.number = number;
        }
    }

    private static final class Tally {
        final Map<String, Count> counts = new LinkedHashMap<>();

        Count add(Value value) {
            String code = new String(Codes.of(value), StandardCharsets.ISO_8859_1);
            Count count = counts.computeIfAbsent(code, absent -> new Count(counts.size(), value));
            for (int part = 0; count.uses == 0 && part < value.partCount(); part++) {
                count.bytes += value.bytes(part).length;
            }
            count.uses++;
            return count;
        }

        Strings summary(int length) {
            List<Use> uses =
                    counts.values().stream()
                            .map(count -> new Use(count.value.text(), count.bytes, count.uses))
                            .toList();
            return new Strings(
                    uses.stream().mapToLong(Use::count).sum(),
                    uses.stream().mapToLong(use -> use.count() * use.bytes()).sum(),
                    uses.size(),
                    uses.stream().mapToLong(Use::bytes).sum(),
                    uses.stream()
                            .sorted(Comparator.comparingLong(Use::count).reversed())
                            .limit(length)
                            .toList(),
                    uses.stream()
                            .sorted(Comparator.comparingLong(Use::bytes).reversed())
                            .limit(length)
                            .toList());
        }
    }

    Profiler(int listLength) {
        this.listLength = listLength;
    }

    @Override
    public void openChild(byte[] tag, int from, int to) {
        String name = new String(tag, from, to - from, StandardCharsets.UTF_8);
        int earlier = current.childrenByTag.merge(name, 1, Integer::sum) - 1;
        current = new Frame(current, ConfigPath.stepTo(name, earlier), nodes++);
        depth = Math.max(depth, current.depth);
        note(tags, Value.of(name));
    }

    @Override
    public void reopenChild(byte[] tag, int from, int to) {
        throw new UnsupportedOperationException("a finished tree reopens nothing");
    }

    @Override
    public void closeChild() {
        Frame child = current;
        current = Objects.requireNonNull(child.parent);
        current.nodes += child.nodes;
        current.totalBytes += child.totalBytes;
        current.add(
                ~distinctSubtrees.computeIfAbsent(
                        child.contents.toString(), absent -> distinctSubtrees.size()));
        heaviest.add(child);
        if (heaviest.size() > listLength) {
            heaviest.remove();
        }
    }

    @Override
    public void attribute(
            byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {
        attribute(key, keyFrom, keyTo, Value.EMPTY.plus(null, text, textFrom, textTo));
    }

    @Override
    public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {
        note(keys, Value.EMPTY.plus(null, key, keyFrom, keyTo));
        note(values, value);
        translatable += value.isTranslatable() ? 1 : 0;
    }

    ConfigProfile finish(States states) {
        Strings keySummary = keys.summary(listLength);
        return new ConfigProfile(
                nodes,
                keySummary.count(),
                translatable,
                depth,
                nodes - 1 - distinctSubtrees.size(),
                tags.summary(listLength),
                keySummary,
                values.summary(listLength),
                heaviest.stream().sorted(LIGHTEST_FIRST.reversed()).map(Frame::summary).toList(),
                states);
    }

    private void note(Tally tally, Value string) {
        Count count = tally.add(string);
        current.add(count.number);
        current.ownBytes += count.bytes;
        current.totalBytes += count.bytes;
    }
}
