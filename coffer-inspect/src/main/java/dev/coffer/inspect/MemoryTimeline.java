package dev.coffer.inspect;

import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.memory.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of a tree of budgets over time, beside their limits and refusals. Call {@link #sample}
 * once a frame or a tick, and give the timeline to {@link MemoryPage}.
 *
 * <p>It takes 12 KiB for each of at most {@value #MAX_BUDGETS} budgets, however long it runs, and
 * none of that is charged to them. When its {@value #MAX_POINTS} points are full, each two become
 * one that keeps the higher. A budget's new peak is caught even between two samples; a lower spike
 * is seen only if a sample falls on it.
 *
 * <p>It reads only budgets, never containers, so any thread may use it.
 */
public final class MemoryTimeline {
    /** The most points in a series. */
    public static final int MAX_POINTS = 512;

    /**
     * The most budgets that are followed. A further one takes the place of the smallest once it is
     * twice as large, or near its limit. One that has been near its limit keeps its place. Either
     * way the bytes of a budget count in those above it.
     */
    public static final int MAX_BUDGETS = 256;

    private final Budget top;
    private final @Nullable String unit;

    /** Empty between samples, so that no detached budget is kept, nor what its handler holds. */
    private final List<Budget> budgets = new ArrayList<>();

    /** The first is the top budget's. */
    private final List<Track> tracks = new ArrayList<>();

    private final ObjectObjectMap<String, Track> tracksByPath = ObjectObjectMap.fixed(MAX_BUDGETS);
    private final long[] startTimes = new long[MAX_POINTS];
    private final long[] endTimes = new long[MAX_POINTS];

    /** The track that would give way, once a sample has had to look for it. */
    private @Nullable Track smallest;

    private long sampleCount;
    private long samplesPerPoint = 1;
    private long lastTime = Long.MIN_VALUE;
    private boolean omitsBudgets;

    /**
     * One or more samples in a row.
     *
     * @param time that of the first
     * @param endTime that of the last
     * @param bytes the most that any saw
     * @param limit the limit at that moment, or null for none
     * @param refusalCount the requests refused since the point before
     */
    public record Point(
            long time, long endTime, long bytes, @Nullable Long limit, long refusalCount) {}

    /** The points at which a budget had this path, oldest first. */
    public record Series(String path, List<Point> points) {
        /** Copies the points. */
        public Series {
            points = List.copyOf(points);
        }

        /** Returns the most bytes of any point. */
        public long peakBytes() {
            return points.stream().mapToLong(Point::bytes).max().orElse(0);
        }
    }

    /** Starts a timeline of a budget and all below it, with no sample yet and no unit of time. */
    public MemoryTimeline(Budget top) {
        this(top, Optional.empty());
    }

    /**
     * Starts a timeline of a budget and all below it, with no sample yet.
     *
     * @param unit what the times passed to {@link #sample} count, such as "frames" or "ms". The
     *     page writes it on each time axis
     * @throws IllegalArgumentException if the unit is blank
     */
    public MemoryTimeline(Budget top, String unit) {
        this(top, Optional.of(Objects.requireNonNull(unit, "unit")));
        if (unit.isBlank()) {
            throw new IllegalArgumentException(
                    "the unit of time is blank: pass a word such as \"frames\" or \"ms\"");
        }
    }

    private MemoryTimeline(Budget top, Optional<String> unit) {
        this.top = Objects.requireNonNull(top, "top");
        this.unit = unit.orElse(null);
        top.listTreeInto(budgets);
        for (Budget budget : budgets.subList(0, Math.min(budgets.size(), MAX_BUDGETS))) {
            follow(budget, newTrack()).ignorePast(budget);
        }
        budgets.clear();
    }

    /**
     * Notes every budget's bytes, limit and refusals. It makes no garbage, except when it meets a
     * budget for the first time.
     *
     * @param time any number that does not fall, such as a frame or milliseconds
     * @throws IllegalArgumentException if it is below the last
     */
    public synchronized void sample(long time) {
        if (time < lastTime) {
            throw new IllegalArgumentException(
                    "time must not fall, but "
                            + time
                            + " follows "
                            + lastTime
                            + ": start a new timeline for a new run");
        }
        lastTime = time;
        if (sampleCount == samplesPerPoint * MAX_POINTS) {
            halve();
        }
        int point = (int) (sampleCount / samplesPerPoint);
        if (sampleCount++ % samplesPerPoint == 0) {
            startTimes[point] = time;
        }
        endTimes[point] = time;
        top.listTreeInto(budgets);
        for (int index = 0; index < budgets.size(); index++) {
            Track track = trackOf(budgets.get(index));
            if (track != null) {
                track.sample(budgets.get(index), point);
            }
        }
        budgets.clear();
        smallest = null;
    }

    /** Returns what the times count, if the constructor was told. */
    public Optional<String> unit() {
        return Optional.ofNullable(unit);
    }

    /** Returns how many samples were taken. */
    public synchronized long sampleCount() {
        return sampleCount;
    }

    /** Returns how many samples each point stands for. The last may have fewer. */
    public synchronized long samplesPerPoint() {
        return samplesPerPoint;
    }

    /** Returns whether there have been more than {@link #MAX_BUDGETS}, so that some are missing. */
    public synchronized boolean omitsBudgets() {
        return omitsBudgets;
    }

    /** Returns a copy of the series that have any point, the top budget's first. */
    public synchronized List<Series> series() {
        return tracks.stream()
                .map(track -> track.toSeries(startTimes, endTimes))
                .filter(series -> !series.points().isEmpty())
                .toList();
    }

    private @Nullable Track trackOf(Budget budget) {
        Track track = tracksByPath.get(budget.path());
        if (track != null) {
            return track;
        }
        if (tracks.size() < MAX_BUDGETS) {
            return follow(budget, newTrack());
        }
        omitsBudgets = true;
        Track yielding = smallestTrack();
        // Twice, or budgets of a size would keep wiping each other's points. The bytes and not the
        // peak, or one that had yielded would claim its place straight back.
        long claim =
                Pressure.isNear(budget.bytes(), budget.limit())
                        ? Long.MAX_VALUE
                        : budget.bytes() / 2;
        if (claim <= yielding.claim()) {
            return null;
        }
        smallest = null;
        tracksByPath.remove(yielding.path());
        follow(budget, yielding).ignorePast(budget);
        return yielding;
    }

    private Track smallestTrack() {
        if (smallest == null) {
            smallest = tracks.get(1);
            for (int index = 2; index < tracks.size(); index++) {
                if (tracks.get(index).claim() < smallest.claim()) {
                    smallest = tracks.get(index);
                }
            }
        }
        return smallest;
    }

    private Track newTrack() {
        Track track = new Track();
        tracks.add(track);
        return track;
    }

    private Track follow(Budget budget, Track track) {
        track.restart(budget.path());
        tracksByPath.put(budget.path(), track);
        return track;
    }

    private void halve() {
        for (int point = 0; point < MAX_POINTS / 2; point++) {
            startTimes[point] = startTimes[2 * point];
            endTimes[point] = endTimes[2 * point + 1];
        }
        for (int index = 0; index < tracks.size(); index++) {
            tracks.get(index).halve();
        }
        samplesPerPoint *= 2;
    }
}
