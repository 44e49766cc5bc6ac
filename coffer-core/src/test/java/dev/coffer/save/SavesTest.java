package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Composite;
import dev.coffer.hash.LongLongMap;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.pool.Scratch;
import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.History;
import dev.coffer.table.SequenceIndex;
import dev.coffer.table.Table;
import dev.coffer.testing.Garbage;
import dev.coffer.text.StringPool;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
    private static final class Dice implements Savable<Dice> {
        long seed;

        @Override
        public void copyFrom(Dice source) {
            seed = source.seed;
        }

        @Override
        public long checksum() {
            return seed;
        }

        @Override
        public void save(SaveWriter out) {
            out.putLong("seed", seed);
        }

        @Override
        public Dice loadCopy(SaveReader in) {
            Dice copy = new Dice();
            copy.seed = in.getLong("seed");
            return copy;
        }
    }

    private static final class World extends Composite<World> {
        final Dice dice = part("dice", new Dice());
        final StringPool names = part("names", new StringPool());
        final SlotMap<String> units = part("units", new SlotMap<>());
        final IntNodePool nodes = part("nodes", new IntNodePool());
        final IntLinkedList queue = IntLinkedList.circular(nodes);
        final IntList gold;

        World(Budget budget) {
            gold = part("gold", new IntList(budget));
        }

        World played() {
            dice.seed = 9;
            names.intern("elf");
            units.add("orc");
            queue.addLast(4);
            nodes.forest().addLastChild(nodes.forest().addRoot(1), 2);
            gold.add(100);
            return this;
        }
    }

    private static final class WithAField extends Composite<WithAField> {
        int turn;

        @Override
        public void copyFrom(WithAField source) {
            turn = source.turn;
        }
    }

    @Test
    void aDeadUnitsHandleStaysDeadAndListObjectsGoOnWorking(@TempDir Path folder)
            throws IOException {
        World world = new World(Budget.root("server")).played();
        long dead = world.units.add("troll");
        world.units.remove(dead);
        World loaded = new World(Budget.root("client"));

        Saves.save(world, folder.resolve("world.save"));
        Saves.load(folder.resolve("world.save"), loaded);

        assertEquals(world.checksum(), loaded.checksum());
        assertEquals(world.units.add("ogre"), loaded.units.add("ogre"));
        assertFalse(loaded.units.isLive(dead));
        assertEquals(4, loaded.queue.removeFirst());
    }

    @Test
    void aRefusalOfTheLastPartLeavesAllAsTheyWere() {
        byte[] save = Saves.toBytes(new World(Budget.root("server")).played());
        World target = new World(Budget.root("client", IntList.bytesFor(1)));
        long before = target.checksum();

        assertThrows(BudgetExceededException.class, () -> Saves.read(save, target));

        assertEquals(before, target.checksum());
    }

    @Test
    void aFailedSaveLeavesTheOldFileAndNoOther(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("list.save");
        Saves.save(IntList.of(1), file);

        assertThrows(IllegalArgumentException.class, () -> Saves.save(ObjectList.of(folder), file));

        assertArrayEquals(Saves.toBytes(IntList.of(1)), Files.readAllBytes(file));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(file), files.toList());
        }
    }

    @Test
    void aHistoryLoadsItsLivePartsAndDropsItsFrames() throws IOException {
        History host = new History(2);
        host.track(IntList.of(1, 2));
        host.track(new Dice(), Dice::new).seed = 5;
        History guest = new History(2);
        guest.track(new IntList());
        guest.track(new Dice(), Dice::new);
        guest.save(0);

        Saves.read(Saves.toBytes(host), guest);

        assertEquals(host.checksum(), guest.checksum());
        assertTrue(guest.isEmpty());
    }

    @Test
    void aCodecDoesNotOutliveALoanFromAScratch() {
        Scratch scratch = new Scratch(Budget.root("test"));
        scratch.<String>objectList().setCodec(Codec.of(String.class));
        scratch.reset();
        ObjectList<Integer> numbers = scratch.objectList();
        numbers.add(1);

        assertArrayEquals(Saves.toBytes(ObjectList.of(1)), Saves.toBytes(numbers));
    }

    @Test
    void plainFieldsAreNeverLeftOutSilently() {
        String message =
                assertThrows(IllegalArgumentException.class, () -> Saves.toBytes(new WithAField()))
                        .getMessage();

        assertTrue(message.contains("implements Savable<WithAField>"), message);
    }

    @Test
    void aStreamGivesUpOneSaveAtATime() throws IOException {
        IntList large = new IntList();
        large.resize(50_000, 3);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Saves.write(large, out);
        Saves.write(IntList.of(4), out);
        out.write(42);
        ByteArrayInputStream in = new ByteArrayInputStream(out.toByteArray());
        IntList list = new IntList();

        Saves.read(in, list);
        assertEquals(large, list);
        Saves.read(in, list);

        assertEquals(IntList.of(4), list);
        assertEquals(42, in.read());
    }

    @Test
    void aSinksOwnFailureComesThrough() {
        IOException full = new IOException("the disk is full");
        OutputStream failing =
                new OutputStream() {
                    @Override
                    public void write(int ignored) throws IOException {
                        throw full;
                    }
                };
        IntList large = new IntList();
        large.resize(50_000, 3);
        ByteBuffer small = ByteBuffer.allocate(100_000).position(5);

        assertSame(full, assertThrows(IOException.class, () -> Saves.write(large, failing)));
        assertThrows(BufferOverflowException.class, () -> Saves.write(large, small));
        assertEquals(5, small.position());
    }

    @Test
    void savingAWorldToAReusedStreamMakesNoGarbage() {
        World world = new World(Budget.root("test")).played();
        ByteArrayOutputStream out = new ByteArrayOutputStream(10_000);
        Garbage.assertNone(
                () ->
                        () -> {
                            try {
                                out.reset();
                                Saves.write(world, out);
                            } catch (IOException failure) {
                                throw new UncheckedIOException(failure);
                            }
                        });
    }

    @Test
    void aSequenceKeepsItsSegments() throws IOException {
        Table plan = new Table();
        SequenceIndex order = plan.sequenceIndex();
        for (int row = 0; row < 200; row++) {
            order.moveToEndOf(plan.stage().insert(), row % 3 == 0 ? order.segmentCount() : 0);
        }
        Table loaded = new Table();
        SequenceIndex loadedOrder = loaded.sequenceIndex();

        Saves.read(Saves.toBytes(plan), loaded);

        assertTrue(loadedOrder.segmentCount() > 50);
        assertEquals(plan, loaded);
    }

    /** Large and full tables have overflow bits, tidies and reseeds under way. */
    @Test
    void largeMapsGoOnAlikeUnderChurn() throws IOException {
        Random random = new Random(4);
        long[] counter = {0};
        List<LongSupplier> patterns =
                List.of(
                        random::nextLong,
                        () -> counter[0]++,
                        () -> counter[0] += 1 + random.nextInt(3),
                        () -> counter[0]++ << 40,
                        () -> (counter[0]++ % 99) << 32 | (counter[0] / 99));
        for (LongSupplier pattern : patterns) {
            long[] keys =
                    Stream.generate(pattern::getAsLong)
                            .limit(60_000)
                            .mapToLong(key -> key)
                            .toArray();
            LongLongMap map = new LongLongMap();
            LongLongMap loaded = new LongLongMap();
            for (int step = 0; step < keys.length; step++) {
                if (step % 7001 == 0) {
                    assertEquals(map.checksum(), loaded.checksum());
                    loaded = new LongLongMap();
                    Saves.read(Saves.toBytes(map), loaded);
                }
                for (LongLongMap either : List.of(map, loaded)) {
                    either.put(keys[step], step);
                    either.remove(step < 12_000 ? -1 : keys[step - 12_000]);
                }
            }
            assertEquals(map.checksum(), loaded.checksum());
            assertTrue(Saves.toBytes(map).length < 1.05 * 16 * map.size());
        }
    }
}
