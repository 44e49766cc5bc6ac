package dev.coffer;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.coffer.hash.IntIntMultimap;
import dev.coffer.hash.LongDoubleMap;
import dev.coffer.hash.LongLruCache;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.linked.ObjectNodePool;
import dev.coffer.ordered.FloatAddressableHeap;
import dev.coffer.ordered.ObjectObjectTreeMap;
import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.Bits;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.table.History;
import dev.coffer.text.StringPool;
import dev.coffer.text.Utf8Text;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Peers compare these numbers, so a change to a constant here parts one release from the next. */
class ChecksumTest {
    private static final int VARIANTS = 20;

    @Test
    void valuesHaveTheSameChecksumEverywhere() {
        assertEquals(0xc86bf432e2e44603L, Checksum.add(Checksum.START, 0));
        assertEquals(0xd2185b247dcc4603L, Checksum.add(Checksum.START, -1.5));
        assertEquals(0x7b6115e171f41324L, Checksum.addObject(Checksum.START, "élf"));
        assertEquals(0x8206561888106210L, IntList.of(4, 8, 15).checksum());
    }

    @Test
    void boxesCountAsTheirPrimitives() {
        assertEquals(Checksum.add(0, 7), Checksum.addObject(0, 7));
        assertEquals(Checksum.add(0, 1L << 40), Checksum.addObject(0, 1L << 40));
        assertEquals(Checksum.add(0, 0.5), Checksum.addObject(0, 0.5f));
    }

    @Test
    void floatsCountAsTheirBoxesCompare() {
        assertEquals(
                Checksum.add(0, Double.NaN), Checksum.add(0, Float.intBitsToFloat(0xffc00123)));
        assertNotEquals(Checksum.add(0, 0.0), Checksum.add(0, -0.0));
    }

    @Test
    void containersHaveTheSameChecksumEverywhere() {
        assertEquals(0x2b1b9d8fc7a7288cL, world(-1).checksum());
    }

    @Test
    void everyDetailCounts() {
        List<Long> sums =
                IntStream.range(-1, VARIANTS)
                        .mapToObj(variant -> world(variant).checksum())
                        .toList();
        assertEquals(sums, sums.stream().distinct().toList());
    }

    /** Returns containers of many kinds. Each variant changes one detail, and no size. */
    private static History world(int variant) {
        History world = new History(1);
        int[] bit = IntStream.range(0, VARIANTS).map(detail -> detail == variant ? 1 : 0).toArray();
        world.track(new LongDoubleMap()).put(bit[0], bit[1]);
        world.track(new ObjectObjectMap<String, String>()).put("k" + bit[2], "v" + bit[3]);
        world.track(new ObjectObjectTreeMap<String, String>()).put("k" + bit[4], "v" + bit[5]);
        world.track(new ObjectDeque<String>()).addFirst("e" + bit[6]);
        world.track(new LongLruCache<String>(5 + bit[7])).put(1, "v" + bit[8], bit[9]);
        world.track(new FloatAddressableHeap()).add(bit[10], bit[11]);
        world.track(new ObjectNodePool<String>()).forest().addRoot("n" + bit[12]);
        world.track(new Utf8Text()).append((char) ('é' + bit[13]));
        Bits bits = world.track(new Bits());
        bits.set(99);
        bits.set(70 + bit[14]);

        StringPool names = world.track(new StringPool());
        String letters = "ab" + (char) ('c' + bit[15]);
        names.intern(letters, 0, 1 + bit[16]);
        names.intern(letters, 1 + bit[16], 3);

        SlotMap<String> units = world.track(new SlotMap<>());
        if (bit[17] == 1) {
            units.remove(units.add("an earlier generation"));
        }
        units.add("elf");

        IntLinkedList list = new IntLinkedList(world.track(new IntNodePool()));
        list.addLast(1);
        Consumer<Integer> link = bit[18] == 1 ? list::addFirst : list::addLast;
        link.accept(2);

        // Both ways fill the same places, but the key's values come in another order.
        IntIntMultimap orders = world.track(new IntIntMultimap());
        orders.add(1, 10);
        orders.add(1, 20);
        if (bit[19] == 1) {
            orders.remove(1, 10);
            orders.add(1, 10);
        }
        return world;
    }
}
