package dev.coffer.offheap;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.BudgetExceededException;
import dev.coffer.soak.Soak;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays seeded traces against a list of the live blocks, checking alignment, overlap and contents.
 */
class AllocatorTraceTest {
    private record Block(
            long handle, long size, long alignment, long alignmentOffset, byte filling) {}

    private final List<Block> live = new ArrayList<>();

    static Stream<Object[]> traces() {
        return Stream.of(Kind.values())
                .flatMap(kind -> IntStream.range(0, 3).mapToObj(seed -> new Object[] {kind, seed}));
    }

    @ParameterizedTest
    @MethodSource("traces")
    @Tag(Soak.MODEL)
    void blocksAreAlignedApartAndAllComeBack(Kind kind, int seed) {
        Random random = new Random(Soak.seed(seed * 0x9e3779b97f4a7c15L));
        try (Kind.Stack stack = kind.open()) {
            Allocator allocator = stack.top();
            long capacity = allocator.capacityBytes();
            stack.budget().setLimit(stack.budget().bytes() + (seed == 0 ? 60_000 : 3_000_000));
            for (int step = 0; step < (kind.asksTheSystem() ? 1200 : 6000); step++) {
                Soak.countOperation();
                play(allocator, random, step / 1000 % 2 == 0 ? 70 : 40);
                if (step % 100 == 0) {
                    stack.validate();
                    check(allocator);
                }
            }
            check(allocator);
            Collections.shuffle(live, random);
            live.forEach(block -> allocator.free(block.handle));
            allocator.trim();
            stack.validate();
            assertEquals(
                    List.of(0, 0L, capacity),
                    List.of(
                            allocator.blockCount(),
                            allocator.usedBytes(),
                            allocator.capacityBytes()));
            if (allocator instanceof RangeAllocator ranges) {
                assertEquals(capacity, ranges.largestFreeBlock());
            } else if (allocator instanceof LinearAllocator linear) {
                assertEquals(capacity, linear.remainingBytes());
            }
        }
    }

    private void play(Allocator allocator, Random random, int percentAllocating) {
        int choice = random.nextInt(2000);
        if (choice == 0) {
            allocator.reset();
            live.clear();
        } else if (choice < 20) {
            allocator.trim();
        } else if (choice < 60 && allocator instanceof CompactingAllocator compacting) {
            compactAroundALock(compacting, random);
        } else if (choice < 60 && allocator instanceof LinearAllocator linear && !live.isEmpty()) {
            List<Block> later =
                    live.subList(Math.max(live.size() - 1 - random.nextInt(20), 0), live.size());
            linear.rewind(later.getFirst().handle);
            later.forEach(block -> assertFalse(allocator.isLive(block.handle)));
            later.clear();
        } else if (live.isEmpty() || random.nextInt(100) < percentAllocating) {
            allocate(allocator, random);
        } else {
            allocator.free(live.remove(random.nextInt(live.size())).handle);
        }
    }

    private void allocate(Allocator allocator, Random random) {
        long size = random.nextInt(1 + random.nextInt(Kind.LARGEST));
        long alignment = 1L << random.nextInt(9);
        long offset = random.nextInt(3) == 0 ? random.nextInt(100) : 0;
        Lifetime lifetime = random.nextInt(4) == 0 ? Lifetime.PERMANENT : Lifetime.TEMPORARY;
        try {
            Block block =
                    new Block(
                            allocator.allocateBlock(size, alignment, offset, lifetime),
                            size,
                            alignment,
                            offset,
                            (byte) random.nextInt());
            live.add(block);
            view(allocator, block, segment -> segment.fill(block.filling));
        } catch (BudgetExceededException full) {
            assertFalse(
                    live.isEmpty() && allocator.budget().limit() > 3_000_000, full.getMessage());
        }
    }

    private void compactAroundALock(CompactingAllocator allocator, Random random) {
        if (!live.isEmpty()) {
            long locked = live.get(random.nextInt(live.size())).handle;
            allocator.lock(locked);
            long address = allocator.addressOf(locked);
            allocator.compact(random.nextInt(30_000));
            assertEquals(address, allocator.addressOf(locked));
            allocator.unlock(locked);
        }
    }

    private void check(Allocator allocator) {
        TreeMap<Long, Long> endByAddress = new TreeMap<>();
        for (Block block : live) {
            long[] address = {allocator.offsetOf(block.handle)};
            view(
                    allocator,
                    block,
                    segment -> {
                        address[0] = segment.address();
                        byte[] expected = new byte[(int) block.size];
                        Arrays.fill(expected, block.filling);
                        assertArrayEquals(expected, segment.toArray(ValueLayout.JAVA_BYTE));
                    });
            assertEquals(0, (address[0] + block.alignmentOffset) % block.alignment);
            assertTrue(
                    block.size == 0
                            || endByAddress.put(address[0], address[0] + block.size) == null);
        }
        long end = 0;
        for (Map.Entry<Long, Long> range : endByAddress.entrySet()) {
            assertTrue(range.getKey() >= end);
            end = range.getValue();
        }
        assertEquals(live.size(), allocator.blockCount());
        assertEquals(live.stream().mapToLong(Block::size).sum(), allocator.usedBytes());
    }

    private static void view(Allocator allocator, Block block, Consumer<MemorySegment> use) {
        if (allocator instanceof CompactingAllocator compacting) {
            compacting.lock(block.handle);
            use.accept(allocator.segment(block.handle));
            compacting.unlock(block.handle);
        } else if (allocator.isStable()) {
            use.accept(allocator.segment(block.handle));
        }
    }
}
