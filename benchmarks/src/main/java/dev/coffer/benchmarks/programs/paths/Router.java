package dev.coffer.benchmarks.programs.paths;

import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.coffer.hash.LongIntMap;
import dev.coffer.hash.LongObjectMap;
import dev.coffer.ordered.LongHeap;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongHeapPriorityQueue;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.eclipse.collections.api.map.primitive.MutableLongIntMap;
import org.eclipse.collections.api.map.primitive.MutableLongObjectMap;
import org.eclipse.collections.impl.factory.primitive.LongIntMaps;
import org.eclipse.collections.impl.factory.primitive.LongObjectMaps;

/**
 * Dijkstra's search, on one library's containers. It keeps their storage from one search to the
 * next. A junction whose distance falls is queued again, and its older entry is skipped. A JVM sees
 * only one subclass, so its calls inline.
 */
abstract class Router {
    static final int UNREACHABLE = -1;

    private static final long ID_MASK = (1L << RoadMap.ID_BITS) - 1;

    static Router of(String library) {
        return switch (library) {
            case "Coffer" -> new OnCoffer();
            case "fastutil" -> new OnFastutil();
            case "HPPC" -> new OnHppc();
            case "Eclipse" -> new OnEclipse();
            case "JDK" -> new OnJdk();
            default -> throw new IllegalArgumentException("no router on " + library);
        };
    }

    final int shortestDistance(long from, long to) {
        forgetSearch();
        reach(from, 0);
        while (hasOpen()) {
            long entry = removeNearest();
            long id = entry & ID_MASK;
            int distance = (int) (entry >>> RoadMap.ID_BITS);
            if (id == to) {
                return distance;
            }
            if (distance == distance(id)) {
                Junction junction = junction(id);
                for (int road = 0; road < junction.neighbours.length; road++) {
                    reach(junction.neighbours[road], distance + junction.lengths[road]);
                }
            }
        }
        return UNREACHABLE;
    }

    private void reach(long id, int distance) {
        if (lower(id, distance)) {
            open((long) distance << RoadMap.ID_BITS | id);
        }
    }

    abstract void add(Junction junction);

    abstract Junction junction(long id);

    abstract void forgetSearch();

    /** Records a distance if it is the first or the least so far, and returns whether it did. */
    abstract boolean lower(long id, int distance);

    abstract int distance(long id);

    abstract void open(long entry);

    abstract long removeNearest();

    abstract boolean hasOpen();

    static final class OnCoffer extends Router {
        private final LongObjectMap<Junction> junctions = new LongObjectMap<>();
        private final LongIntMap distances = new LongIntMap();
        private final LongHeap frontier = new LongHeap();

        @Override
        void add(Junction junction) {
            junctions.put(junction.id, junction);
            junctions.ensureCapacity(2 * junctions.size());
        }

        @Override
        Junction junction(long id) {
            return junctions.get(id);
        }

        @Override
        void forgetSearch() {
            distances.ensureCapacity(2 * distances.size());
            distances.clear();
            frontier.clear();
        }

        @Override
        boolean lower(long id, int distance) {
            long cursor = distances.findOrAdd(id, Integer.MAX_VALUE);
            if (distance >= distances.valueAt(cursor)) {
                return false;
            }
            distances.setValueAt(cursor, distance);
            return true;
        }

        @Override
        int distance(long id) {
            return distances.get(id);
        }

        @Override
        void open(long entry) {
            frontier.add(entry);
        }

        @Override
        long removeNearest() {
            return frontier.removeFirst();
        }

        @Override
        boolean hasOpen() {
            return !frontier.isEmpty();
        }
    }

    static final class OnFastutil extends Router {
        private final Long2ObjectOpenHashMap<Junction> junctions =
                new Long2ObjectOpenHashMap<>(16, Hash.FAST_LOAD_FACTOR);
        private final Long2IntOpenHashMap distances =
                new Long2IntOpenHashMap(16, Hash.FAST_LOAD_FACTOR);
        private final LongHeapPriorityQueue frontier = new LongHeapPriorityQueue();

        OnFastutil() {
            distances.defaultReturnValue(Integer.MAX_VALUE);
        }

        @Override
        void add(Junction junction) {
            junctions.put(junction.id, junction);
        }

        @Override
        Junction junction(long id) {
            return junctions.get(id);
        }

        @Override
        void forgetSearch() {
            distances.clear();
            frontier.clear();
        }

        @Override
        boolean lower(long id, int distance) {
            int known = distances.putIfAbsent(id, distance);
            if (distance < known && known != Integer.MAX_VALUE) {
                distances.put(id, distance);
            }
            return distance < known;
        }

        @Override
        int distance(long id) {
            return distances.get(id);
        }

        @Override
        void open(long entry) {
            frontier.enqueue(entry);
        }

        @Override
        long removeNearest() {
            return frontier.dequeueLong();
        }

        @Override
        boolean hasOpen() {
            return !frontier.isEmpty();
        }
    }

    /** HPPC has no heap, and borrows fastutil's. */
    static final class OnHppc extends Router {
        private final LongObjectHashMap<Junction> junctions = new LongObjectHashMap<>(16, 0.5);
        private final LongIntHashMap distances = new LongIntHashMap(16, 0.5);
        private final LongHeapPriorityQueue frontier = new LongHeapPriorityQueue();

        @Override
        void add(Junction junction) {
            junctions.put(junction.id, junction);
        }

        @Override
        Junction junction(long id) {
            return junctions.get(id);
        }

        @Override
        void forgetSearch() {
            distances.clear();
            frontier.clear();
        }

        @Override
        boolean lower(long id, int distance) {
            int index = distances.indexOf(id);
            if (!distances.indexExists(index)) {
                distances.indexInsert(index, id, distance);
                return true;
            }
            if (distance >= distances.indexGet(index)) {
                return false;
            }
            distances.indexReplace(index, distance);
            return true;
        }

        @Override
        int distance(long id) {
            return distances.get(id);
        }

        @Override
        void open(long entry) {
            frontier.enqueue(entry);
        }

        @Override
        long removeNearest() {
            return frontier.dequeueLong();
        }

        @Override
        boolean hasOpen() {
            return !frontier.isEmpty();
        }
    }

    /** Eclipse has no heap, and borrows fastutil's. */
    static final class OnEclipse extends Router {
        private final MutableLongObjectMap<Junction> junctions = LongObjectMaps.mutable.empty();
        private final MutableLongIntMap distances = LongIntMaps.mutable.empty();
        private final LongHeapPriorityQueue frontier = new LongHeapPriorityQueue();

        @Override
        void add(Junction junction) {
            junctions.put(junction.id, junction);
        }

        @Override
        Junction junction(long id) {
            return junctions.get(id);
        }

        @Override
        void forgetSearch() {
            distances.clear();
            frontier.clear();
        }

        @Override
        boolean lower(long id, int distance) {
            if (distance >= distances.getIfAbsent(id, Integer.MAX_VALUE)) {
                return false;
            }
            distances.put(id, distance);
            return true;
        }

        @Override
        int distance(long id) {
            return distances.get(id);
        }

        @Override
        void open(long entry) {
            frontier.enqueue(entry);
        }

        @Override
        long removeNearest() {
            return frontier.dequeueLong();
        }

        @Override
        boolean hasOpen() {
            return !frontier.isEmpty();
        }
    }

    static final class OnJdk extends Router {
        private final Map<Long, Junction> junctions = new HashMap<>();
        private final Map<Long, Integer> distances = new HashMap<>();
        private final PriorityQueue<Long> frontier = new PriorityQueue<>();

        @Override
        void add(Junction junction) {
            junctions.put(junction.id, junction);
        }

        @Override
        Junction junction(long id) {
            return Objects.requireNonNull(junctions.get(id));
        }

        @Override
        void forgetSearch() {
            distances.clear();
            frontier.clear();
        }

        @Override
        boolean lower(long id, int distance) {
            Integer known = distances.get(id);
            if (known != null && distance >= known) {
                return false;
            }
            distances.put(id, distance);
            return true;
        }

        @Override
        int distance(long id) {
            return Objects.requireNonNull(distances.get(id));
        }

        @Override
        void open(long entry) {
            frontier.add(entry);
        }

        @Override
        long removeNearest() {
            return frontier.remove();
        }

        @Override
        boolean hasOpen() {
            return !frontier.isEmpty();
        }
    }
}
