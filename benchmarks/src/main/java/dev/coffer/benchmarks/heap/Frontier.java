package dev.coffer.benchmarks.heap;

import com.badlogic.gdx.utils.BinaryHeap;
import dev.coffer.ordered.FloatAddressableHeap;
import dev.coffer.ordered.IntAddressableHeap;
import it.unimi.dsi.fastutil.floats.FloatHeapIndirectPriorityQueue;
import it.unimi.dsi.fastutil.ints.IntHeapIndirectPriorityQueue;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The distances and open cells of a search, in one library's heap. Each keeps its storage from one
 * search to the next. A JVM sees only one implementation, so these calls inline.
 */
interface Frontier {
    int SIDE = 512;
    int CELLS = SIDE * SIDE;

    static Frontier of(String library, String priority) {
        boolean floats = priority.equals("float");
        return switch (library) {
            case "Coffer" -> floats ? new CofferFloat() : new CofferInt();
            case "fastutil" -> floats ? new FastutilFloat() : new FastutilInt();
            case "libGDX" -> new Gdx();
            default -> throw new IllegalArgumentException("no addressable heap from " + library);
        };
    }

    /** Forgets the last search, and opens one cell at distance zero. */
    void start(int cell);

    boolean isEmpty();

    int removeNearest();

    /** Opens a cell or lowers its priority, if this edge is a shorter way to it. */
    void relax(int from, int to, int cost);

    int distance(int cell);

    final class CofferInt implements Frontier {
        private final int[] distances = new int[CELLS];
        private final long[] handles = new long[CELLS];
        private final IntAddressableHeap heap = new IntAddressableHeap();

        @Override
        public void start(int cell) {
            Arrays.fill(distances, Integer.MAX_VALUE);
            distances[cell] = 0;
            handles[cell] = heap.add(0, cell);
        }

        @Override
        public boolean isEmpty() {
            return heap.isEmpty();
        }

        @Override
        public int removeNearest() {
            return (int) heap.removeFirst();
        }

        @Override
        public void relax(int from, int to, int cost) {
            int old = distances[to];
            int distance = distances[from] + cost;
            if (distance < old) {
                distances[to] = distance;
                if (old == Integer.MAX_VALUE) {
                    handles[to] = heap.add(distance, to);
                } else {
                    heap.setPriority(handles[to], distance);
                }
            }
        }

        @Override
        public int distance(int cell) {
            return distances[cell];
        }
    }

    final class CofferFloat implements Frontier {
        private final float[] distances = new float[CELLS];
        private final long[] handles = new long[CELLS];
        private final FloatAddressableHeap heap = new FloatAddressableHeap();

        @Override
        public void start(int cell) {
            Arrays.fill(distances, Float.MAX_VALUE);
            distances[cell] = 0;
            handles[cell] = heap.add(0, cell);
        }

        @Override
        public boolean isEmpty() {
            return heap.isEmpty();
        }

        @Override
        public int removeNearest() {
            return (int) heap.removeFirst();
        }

        @Override
        public void relax(int from, int to, int cost) {
            float old = distances[to];
            float distance = distances[from] + cost;
            if (distance < old) {
                distances[to] = distance;
                if (old == Float.MAX_VALUE) {
                    handles[to] = heap.add(distance, to);
                } else {
                    heap.setPriority(handles[to], distance);
                }
            }
        }

        @Override
        public int distance(int cell) {
            return (int) distances[cell];
        }
    }

    final class FastutilInt implements Frontier {
        private final int[] distances = new int[CELLS];
        private final IntHeapIndirectPriorityQueue heap =
                new IntHeapIndirectPriorityQueue(distances);

        @Override
        public void start(int cell) {
            Arrays.fill(distances, Integer.MAX_VALUE);
            distances[cell] = 0;
            heap.enqueue(cell);
        }

        @Override
        public boolean isEmpty() {
            return heap.isEmpty();
        }

        @Override
        public int removeNearest() {
            return heap.dequeue();
        }

        @Override
        public void relax(int from, int to, int cost) {
            int old = distances[to];
            int distance = distances[from] + cost;
            if (distance < old) {
                distances[to] = distance;
                if (old == Integer.MAX_VALUE) {
                    heap.enqueue(to);
                } else {
                    heap.changed(to);
                }
            }
        }

        @Override
        public int distance(int cell) {
            return distances[cell];
        }
    }

    final class FastutilFloat implements Frontier {
        private final float[] distances = new float[CELLS];
        private final FloatHeapIndirectPriorityQueue heap =
                new FloatHeapIndirectPriorityQueue(distances);

        @Override
        public void start(int cell) {
            Arrays.fill(distances, Float.MAX_VALUE);
            distances[cell] = 0;
            heap.enqueue(cell);
        }

        @Override
        public boolean isEmpty() {
            return heap.isEmpty();
        }

        @Override
        public int removeNearest() {
            return heap.dequeue();
        }

        @Override
        public void relax(int from, int to, int cost) {
            float old = distances[to];
            float distance = distances[from] + cost;
            if (distance < old) {
                distances[to] = distance;
                if (old == Float.MAX_VALUE) {
                    heap.enqueue(to);
                } else {
                    heap.changed(to);
                }
            }
        }

        @Override
        public int distance(int cell) {
            return (int) distances[cell];
        }
    }

    /** Its priorities are always {@code float}. The nodes are made once, ahead of the searches. */
    final class Gdx implements Frontier {
        private final float[] distances = new float[CELLS];
        private final Node[] nodes =
                IntStream.range(0, CELLS).mapToObj(Node::new).toArray(Node[]::new);
        private final BinaryHeap<Node> heap = new BinaryHeap<>();

        private static final class Node extends BinaryHeap.Node {
            final int cell;

            Node(int cell) {
                super(0);
                this.cell = cell;
            }
        }

        @Override
        public void start(int cell) {
            Arrays.fill(distances, Float.MAX_VALUE);
            distances[cell] = 0;
            heap.add(nodes[cell], 0);
        }

        @Override
        public boolean isEmpty() {
            return heap.isEmpty();
        }

        @Override
        public int removeNearest() {
            return heap.pop().cell;
        }

        @Override
        public void relax(int from, int to, int cost) {
            float old = distances[to];
            float distance = distances[from] + cost;
            if (distance < old) {
                distances[to] = distance;
                if (old == Float.MAX_VALUE) {
                    heap.add(nodes[to], distance);
                } else {
                    heap.setValue(nodes[to], distance);
                }
            }
        }

        @Override
        public int distance(int cell) {
            return (int) distances[cell];
        }
    }
}
