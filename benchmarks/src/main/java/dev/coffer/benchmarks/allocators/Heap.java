package dev.coffer.benchmarks.allocators;

import dev.coffer.offheap.Allocator;
import java.lang.foreign.Arena;
import java.util.function.Supplier;
import org.lwjgl.system.jemalloc.JEmalloc;
import org.lwjgl.system.libc.LibCStdlib;

/**
 * One library's blocks, each under a number of the caller's. A JVM sees one implementation, so
 * calls inline.
 */
interface Heap extends AutoCloseable {
    static Heap of(String library, int blocks, Supplier<Allocator> coffer) {
        return switch (library) {
            case "Coffer" -> new Coffer(coffer.get(), blocks);
            case "malloc" -> new Malloc(blocks);
            case "jemalloc" -> new Jemalloc(blocks);
            case "Arena" -> new Arenas(blocks);
            default -> throw new IllegalArgumentException("no heap from " + library);
        };
    }

    /** Returns the new block's address. */
    long allocate(int number, int size);

    void free(int number);

    @Override
    default void close() {}

    final class Coffer implements Heap {
        private final Allocator allocator;
        private final long[] blocks;

        Coffer(Allocator allocator, int count) {
            this.allocator = allocator;
            this.blocks = new long[count];
        }

        @Override
        public long allocate(int number, int size) {
            long block = allocator.allocateBlock(size, 16);
            blocks[number] = block;
            return allocator.addressOf(block);
        }

        @Override
        public void free(int number) {
            allocator.free(blocks[number]);
        }

        @Override
        public void close() {
            allocator.close();
        }
    }

    final class Malloc implements Heap {
        private final long[] addresses;

        Malloc(int count) {
            addresses = new long[count];
        }

        @Override
        public long allocate(int number, int size) {
            addresses[number] = LibCStdlib.nmalloc(size);
            return addresses[number];
        }

        @Override
        public void free(int number) {
            LibCStdlib.nfree(addresses[number]);
        }
    }

    final class Jemalloc implements Heap {
        private final long[] addresses;

        Jemalloc(int count) {
            addresses = new long[count];
        }

        @Override
        public long allocate(int number, int size) {
            addresses[number] = JEmalloc.nje_malloc(size);
            return addresses[number];
        }

        @Override
        public void free(int number) {
            JEmalloc.nje_free(addresses[number]);
        }
    }

    /** An arena frees only everything at once, so each block needs its own. */
    final class Arenas implements Heap {
        private final Arena[] arenas;

        Arenas(int count) {
            arenas = new Arena[count];
        }

        @Override
        @SuppressWarnings("MustBeClosedChecker") // free() closes it.
        public long allocate(int number, int size) {
            arenas[number] = Arena.ofConfined();
            return arenas[number].allocate(size, 16).address();
        }

        @Override
        public void free(int number) {
            arenas[number].close();
        }
    }
}
