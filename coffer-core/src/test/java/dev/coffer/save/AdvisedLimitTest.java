package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.hash.IntLinkedSet;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.LongPairSet;
import dev.coffer.memory.Container;
import dev.coffer.ordered.IntTreeSet;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Table;
import java.io.IOException;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** Honest saves load under the limit that docs/saving.md advises. */
class AdvisedLimitTest {
    private static final int SIZE = 20_000;

    record Unit(int health, String name) {}

    @Test
    void containersOfNumbersLoad() throws IOException {
        assertLoads(0, IntLinkedSet::new, IntLinkedSet::add);
        assertLoads(0, IntTreeSet::new, IntTreeSet::add);
        assertLoads(0, LongPairSet::new, (pairs, number) -> pairs.add(number, number));
        assertLoads(
                0,
                AdvisedLimitTest::indexedTable,
                (table, number) ->
                        table.stage().set((IntColumn) table.columns().get(0), number).insert());
    }

    @Test
    void containersOfObjectsLoad() throws IOException {
        assertLoads(SIZE, ObjectList<String>::new, (list, number) -> list.add("" + number % 10));
        assertLoads(
                SIZE,
                () -> new ObjectList<Unit>().setCodec(Codec.of(Unit.class)),
                (units, number) -> units.add(new Unit(number, "elf")));
        assertLoads(
                SIZE,
                () -> new IntObjectMap<IntList>().setCodec(Codec.ofContainer(IntList::new)),
                (routes, number) -> routes.put(number, IntList.of(number)));
    }

    private static Table indexedTable() {
        Table table = new Table();
        IntColumn ids = table.intColumn("id");
        table.hashIndex(ids);
        table.orderedIndex(ids);
        return table;
    }

    private static <C extends Container<C>> void assertLoads(
            int objects, Supplier<C> factory, ObjIntConsumer<C> add) throws IOException {
        C state = factory.get();
        for (int number = 0; number < SIZE; number++) {
            add.accept(state, number);
        }
        byte[] save = Saves.toBytes(state);
        long limit = 2 * (state.storageBytes() + save.length) + 100_000 + 400L * objects;
        C loaded = factory.get();
        Saves.read(save, loaded, LoadOptions.STRICT.limit(limit));
        assertEquals(state.checksum(), loaded.checksum());
    }
}
