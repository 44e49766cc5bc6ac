package dev.coffer.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Crafting;
import dev.coffer.hash.IntFloatMap;
import dev.coffer.hash.IntLongMap;
import dev.coffer.hash.IntSet;
import dev.coffer.hash.LongIntMap;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.LongMultiset;
import dev.coffer.hash.LongObjectMap;
import dev.coffer.hash.LongSet;
import dev.coffer.memory.Container;
import dev.coffer.ordered.LongLongTreeMap;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.DoubleList;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.testing.Garbage;
import dev.coffer.text.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.function.ObjLongConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Saves of many blocks and batches, whose cells are written and read in bulk. */
class LargeSavesTest {
    private static final int COUNT = 20_001;

    @Test
    void tablesOfEveryWidthLoadExactly() throws IOException {
        assertLoads(new LongLongMap(), (map, key) -> map.put(key, ~key));
        assertLoads(new IntLongMap(), (map, key) -> map.put((int) key, key));
        assertLoads(new LongIntMap(), (map, key) -> map.put(key, (int) ~key));
        assertLoads(new IntFloatMap(), (map, key) -> map.put((int) key, (float) key));
        assertLoads(new LongObjectMap<String>(), (map, key) -> map.put(key, "v" + key));
        assertLoads(new IntSet(), (set, key) -> set.add((int) key));
        assertLoads(new LongMultiset(), (set, key) -> set.add(key >> 50));
        assertLoads(new LongLongTreeMap(), (map, key) -> map.put(key, ~key));
    }

    @Test
    void sequencesAndTextLoadExactly() throws IOException {
        assertLoads(new DoubleList(), (list, bits) -> list.add(Double.longBitsToDouble(bits)));
        assertLoads(
                new IntDeque(),
                (deque, value) -> {
                    deque.addFirst((int) value);
                    deque.addLast((int) ~value);
                });
        assertLoads(new Bits(), (bits, index) -> bits.set((int) (index >>> 44)));
        assertLoads(new Text(), (text, number) -> text.append(number));
        assertLoads(new Text(), (text, number) -> text.append(number).append("é€"));
        assertLoads(new ObjectList<Double>(), (list, value) -> list.add((double) value));
    }

    @Test
    void savingInBulkMakesNoGarbage() {
        LongLongMap map = new LongLongMap();
        IntList list = new IntList();
        new Random(1).ints(COUNT).forEach(key -> map.put(key, 1));
        new Random(1).ints(COUNT).forEach(list::add);
        ByteBuffer buffer = ByteBuffer.allocate(1 << 20);

        Garbage.assertNone(
                () ->
                        () -> {
                            Saves.write(map, buffer.clear());
                            Saves.write(list, buffer);
                        });
    }

    @Test
    void aBufferMovesPastEachSaveButNotPastABadOne() throws IOException {
        ByteBuffer buffer = ByteBuffer.allocateDirect(1000).put((byte) 9);
        Saves.write(IntList.of(1, 2), buffer);
        int second = buffer.position();
        Saves.write(IntList.of(3), buffer);
        int end = buffer.position();
        IntList list = new IntList();

        Saves.read(buffer.position(1), list);
        assertEquals(second, buffer.position());
        assertThrows(SaveException.class, () -> Saves.read(buffer, new LongSet()));
        assertThrows(SaveException.class, () -> Saves.read(buffer.limit(end - 1), list));
        assertEquals(second, buffer.position());
        assertEquals(IntList.of(1, 2), list);

        Saves.read(buffer.limit(end), list);
        assertEquals(end, buffer.position());
        assertEquals(IntList.of(3), list);
        assertEquals(ByteOrder.BIG_ENDIAN, buffer.order());
    }

    /** A load does not run {@code validate} on such a table, so it must be just as strict. */
    @Test
    void aKeyThatComesTwiceOrIsMisplacedNeverBreaksATable() throws IOException {
        Random random = new Random(1);
        for (LongStream keys :
                List.of(
                        random.longs(1500),
                        LongStream.range(0, 1500).map(id -> id % 50 == 49 ? id * 31 : id))) {
            LongSet set = new LongSet();
            keys.forEach(set::add);
            long[] order = set.toArray();
            byte[] body = Crafting.bodyOf(Saves.toBytes(set));
            int start = placeOf(order, body);
            for (int row = 0; row < order.length; row++) {
                for (int other : new int[] {row - 1, row + 1, row + 3, random.nextInt(1500)}) {
                    long copied = order[Math.floorMod(other, order.length)];
                    assertEquals(copied == order[row], loadsWith(body, start + 8 * row, copied));
                }
                loadsWith(body, start + 8 * row, order[row] + 1);
                loadsWith(body, start + 8 * row, 0);
            }
        }
    }

    @Test
    void columnsInAnotherOrderAreRefused() {
        byte[] body = Crafting.bodyOf(Saves.toBytes(new LongSet()));
        String text = new String(body, ISO_8859_1);
        String swapped =
                text.replace("occupied", "########")
                        .replace("overflow", "occupied")
                        .replace("########", "overflow");
        byte[] save = Crafting.withBody(swapped.getBytes(ISO_8859_1));

        String message =
                assertThrows(SaveException.class, () -> Saves.read(save, new LongSet()))
                        .getMessage();
        assertTrue(message.contains("other columns"), message);
    }

    private static int placeOf(long[] keys, byte[] body) {
        ByteBuffer bytes = ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN);
        int at = 0;
        while (bytes.getLong(at) != keys[0] || bytes.getLong(at + Long.BYTES) != keys[1]) {
            at++;
        }
        return at;
    }

    /** Returns whether a body loads with one key replaced, and validates the set if so. */
    private static boolean loadsWith(byte[] body, int at, long key) throws IOException {
        byte[] changed = body.clone();
        ByteBuffer.wrap(changed).order(ByteOrder.LITTLE_ENDIAN).putLong(at, key);
        LongSet loaded = new LongSet();
        try {
            Saves.read(Crafting.withBody(changed), loaded);
        } catch (SaveException refusal) {
            assertTrue(refusal.getMessage().contains("comes twice"), refusal.getMessage());
            return false;
        }
        loaded.validate();
        return true;
    }

    private static <C extends Container<C>> void assertLoads(C state, ObjLongConsumer<C> add)
            throws IOException {
        new Random(1).longs(COUNT).forEach(number -> add.accept(state, number));
        byte[] save = Saves.toBytes(state);
        byte[] body = Crafting.bodyOf(save);
        for (byte[] bytes :
                List.of(save, Crafting.withBody(body, 1), Crafting.withBody(body, 1001))) {
            List<C> loaded = List.of(state.emptyCopy(), state.emptyCopy(), state.emptyCopy());
            ByteBuffer direct =
                    ByteBuffer.allocateDirect(bytes.length + 1).put((byte) 0).put(bytes);
            Saves.read(bytes, loaded.get(0));
            Saves.read(new ByteArrayInputStream(bytes), loaded.get(1));
            Saves.read(direct.position(1).asReadOnlyBuffer(), loaded.get(2));
            for (C copy : loaded) {
                copy.validate();
                assertEquals(state.checksum(), copy.checksum());
                assertArrayEquals(save, Saves.toBytes(copy));
            }
        }
    }
}
