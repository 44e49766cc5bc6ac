package dev.coffer.benchmarks.programs.voxels;

import com.badlogic.gdx.utils.LongMap;
import com.badlogic.gdx.utils.LongQueue;
import dev.coffer.hash.LongObjectMap;
import dev.coffer.sequence.LongDeque;
import it.unimi.dsi.fastutil.Hash;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayFIFOQueue;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.eclipse.collections.api.list.primitive.MutableLongList;
import org.eclipse.collections.api.map.primitive.MutableLongObjectMap;
import org.eclipse.collections.impl.factory.primitive.LongLists;
import org.eclipse.collections.impl.factory.primitive.LongObjectMaps;
import org.jspecify.annotations.Nullable;

/**
 * Chunks by their positions, and the queue of blocks that have light to pass on, in one library's
 * containers. A JVM sees only one subclass, so its calls inline.
 */
abstract class World {
    static final int LAMP_LIGHT = 15;

    static World of(String library) {
        return switch (library) {
            case "Coffer" -> new OnCoffer();
            case "fastutil" -> new OnFastutil();
            case "Eclipse" -> new OnEclipse();
            case "libGDX" -> new OnGdx();
            case "JDK" -> new OnJdk();
            default -> throw new IllegalArgumentException("no world on " + library);
        };
    }

    /** Adds a chunk, and lights its lamps. */
    final void load(long position, int[] states) {
        Chunk chunk = new Chunk(newPalette());
        putChunk(position, chunk);
        for (int index = 0; index < Chunk.BLOCKS; index++) {
            chunk.setState(index, states[index]);
            if (states[index] == Terrain.LAMP) {
                chunk.light[index] = LAMP_LIGHT;
                enqueue((position << 4) + Position.pack(index & 15, index >> 8, (index >> 4) & 15));
            }
        }
    }

    /**
     * Spreads light through clear blocks, one level less a step. Returns the number of blocks lit.
     */
    final int spreadLight() {
        int blocksLit = 0;
        while (hasQueued()) {
            shineFrom(dequeue());
            blocksLit++;
        }
        return blocksLit;
    }

    private void shineFrom(long block) {
        long homePosition = Position.chunkOf(block);
        Chunk home = Objects.requireNonNull(chunkAt(homePosition));
        int level = home.light[Position.indexOf(block)] - 1;
        for (long step : Position.STEPS) {
            long neighbour = block + step;
            long position = Position.chunkOf(neighbour);
            Chunk chunk = position == homePosition ? home : chunkAt(position);
            int index = Position.indexOf(neighbour);
            if (chunk != null
                    && chunk.light[index] < level
                    && Terrain.isClear(chunk.state(index))) {
                chunk.light[index] = (byte) level;
                enqueue(neighbour);
            }
        }
    }

    abstract Palette newPalette();

    abstract void putChunk(long position, Chunk chunk);

    abstract @Nullable Chunk chunkAt(long position);

    abstract void enqueue(long block);

    abstract long dequeue();

    abstract boolean hasQueued();

    static final class OnCoffer extends World {
        private final LongObjectMap<Chunk> chunks = new LongObjectMap<>();
        private final LongDeque lit = new LongDeque();

        @Override
        Palette newPalette() {
            return new Palette.OnCoffer();
        }

        @Override
        void putChunk(long position, Chunk chunk) {
            chunks.put(position, chunk);
        }

        @Override
        @Nullable Chunk chunkAt(long position) {
            return chunks.getOrNull(position);
        }

        @Override
        void enqueue(long block) {
            lit.addLast(block);
        }

        @Override
        long dequeue() {
            return lit.removeFirst();
        }

        @Override
        boolean hasQueued() {
            return !lit.isEmpty();
        }
    }

    static final class OnFastutil extends World {
        private final Long2ObjectOpenHashMap<Chunk> chunks =
                new Long2ObjectOpenHashMap<>(16, Hash.FAST_LOAD_FACTOR);
        private final LongArrayFIFOQueue lit = new LongArrayFIFOQueue();

        @Override
        Palette newPalette() {
            return new Palette.OnFastutil();
        }

        @Override
        void putChunk(long position, Chunk chunk) {
            chunks.put(position, chunk);
        }

        @Override
        @Nullable Chunk chunkAt(long position) {
            return chunks.get(position);
        }

        @Override
        void enqueue(long block) {
            lit.enqueue(block);
        }

        @Override
        long dequeue() {
            return lit.dequeueLong();
        }

        @Override
        boolean hasQueued() {
            return !lit.isEmpty();
        }
    }

    /** Eclipse has no queue of primitives, so one list is read while another fills. */
    static final class OnEclipse extends World {
        private final MutableLongObjectMap<Chunk> chunks = LongObjectMaps.mutable.empty();
        private MutableLongList lit = LongLists.mutable.empty();
        private MutableLongList shining = LongLists.mutable.empty();
        private int next;

        @Override
        Palette newPalette() {
            return new Palette.OnEclipse();
        }

        @Override
        void putChunk(long position, Chunk chunk) {
            chunks.put(Position.scrambled(position), chunk);
        }

        @Override
        @Nullable Chunk chunkAt(long position) {
            return chunks.get(Position.scrambled(position));
        }

        @Override
        void enqueue(long block) {
            lit.add(block);
        }

        @Override
        long dequeue() {
            if (next == shining.size()) {
                MutableLongList spent = shining;
                shining = lit;
                lit = spent;
                lit.clear();
                next = 0;
            }
            return shining.get(next++);
        }

        @Override
        boolean hasQueued() {
            return next < shining.size() || lit.notEmpty();
        }
    }

    static final class OnGdx extends World {
        private final LongMap<Chunk> chunks = new LongMap<>(16, 0.5f);
        private final LongQueue lit = new LongQueue();

        @Override
        Palette newPalette() {
            return new Palette.OnGdx();
        }

        @Override
        void putChunk(long position, Chunk chunk) {
            chunks.put(position, chunk);
        }

        @Override
        @Nullable Chunk chunkAt(long position) {
            return chunks.get(position);
        }

        @Override
        void enqueue(long block) {
            lit.addLast(block);
        }

        @Override
        long dequeue() {
            return lit.removeFirst();
        }

        @Override
        boolean hasQueued() {
            return lit.notEmpty();
        }
    }

    static final class OnJdk extends World {
        private final Map<Long, Chunk> chunks = new HashMap<>();
        private final ArrayDeque<Long> lit = new ArrayDeque<>();

        @Override
        Palette newPalette() {
            return new Palette.OnJdk();
        }

        @Override
        void putChunk(long position, Chunk chunk) {
            chunks.put(Position.scrambled(position), chunk);
        }

        @Override
        @Nullable Chunk chunkAt(long position) {
            return chunks.get(Position.scrambled(position));
        }

        @Override
        void enqueue(long block) {
            lit.addLast(block);
        }

        @Override
        long dequeue() {
            return lit.removeFirst();
        }

        @Override
        boolean hasQueued() {
            return !lit.isEmpty();
        }
    }
}
