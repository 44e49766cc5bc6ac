package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import dev.coffer.hash.IntObjectLinkedMap;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.LongPairObjectMap;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.memory.Container;
import dev.coffer.ordered.IntObjectTreeMap;
import dev.coffer.pool.SlotMap;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ListenerList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.History;
import dev.coffer.table.ObjectColumn;
import dev.coffer.table.Table;
import java.util.function.ObjIntConsumer;
import org.junit.jupiter.api.Test;

/** A change inside an element shows in the checksum of a container that is large enough to log. */
class ChangedElementTest {
    private static final int SIZE = 2000;

    @Test
    void inEachKindOfMap() {
        LongPairObjectMap<IntList> pairs = new LongPairObjectMap<>();
        assertSeen(pairs, (list, key) -> pairs.put(key, key, list));
        IntObjectMap<IntList> hashed = new IntObjectMap<>();
        assertSeen(hashed, (list, key) -> hashed.put(key, list));
        ObjectObjectMap<String, IntList> named = new ObjectObjectMap<>();
        assertSeen(named, (list, key) -> named.put("key " + key, list));
        IntObjectLinkedMap<IntList> linked = new IntObjectLinkedMap<>();
        assertSeen(linked, (list, key) -> linked.put(key, list));
        IntObjectTreeMap<IntList> sorted = new IntObjectTreeMap<>();
        assertSeen(sorted, (list, key) -> sorted.put(key, list));
    }

    @Test
    void inListsPoolsAndTables() {
        ObjectList<IntList> lists = new ObjectList<>();
        assertSeen(lists, (list, key) -> lists.add(list));
        ListenerList<IntList> listeners = new ListenerList<>();
        assertSeen(listeners, (list, key) -> listeners.add(list));
        SlotMap<IntList> slots = new SlotMap<>();
        assertSeen(slots, (list, key) -> slots.add(list));
        Table table = new Table();
        ObjectColumn<IntList> routes = table.objectColumn("route");
        assertSeen(table, (list, key) -> table.stage().set(routes, list).insert());
    }

    private static <C extends Container<C>> void assertSeen(C holder, ObjIntConsumer<IntList> add) {
        IntList changing = IntList.of(0);
        for (int key = 0; key < SIZE; key++) {
            add.accept(key == 3 ? changing : IntList.of(key), key);
        }
        History history = new History(4);
        history.track(holder);
        history.save(0);
        long before = history.checksum();

        changing.set(0, 99);
        assertNotEquals(before, history.checksum(), holder.name());
        assertNotNull(history.describeDifference(0), holder.name());
        history.restore(0);
        assertEquals(before, history.checksum(), holder.name());
    }
}
