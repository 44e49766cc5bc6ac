package dev.coffer.exhaustion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.hash.IntIntMap;
import dev.coffer.intrusive.HashLink;
import dev.coffer.intrusive.IntrusiveIntMap;
import dev.coffer.intrusive.Links;
import dev.coffer.memory.Budget;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.pool.Scratch;
import dev.coffer.sequence.IntList;
import dev.coffer.table.History;
import dev.coffer.table.IntColumn;
import dev.coffer.table.Table;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What takes room on the heap, other than the growth of a subject. */
final class OtherScenes {
    private static final class Unit extends HashLink<Unit> {
        final int id;

        Unit(int id) {
            this.id = id;
        }
    }

    private OtherScenes() {}

    /** A pool has the most to go wrong, so the strides are close there. */
    static Stream<Trial> trials(Supply.Kind kind) {
        boolean close = kind == Supply.Kind.POOL;
        String on = ": on " + kind + ", ";
        List<Trial> trials = new ArrayList<>();
        BiConsumer<Table, IntColumn> column = (table, id) -> table.longColumn("late");
        trials.add(new Trial("Table" + on + "a column", close, () -> table(kind, column)));
        trials.add(
                new Trial("Table" + on + "an index", close, () -> table(kind, Table::hashIndex)));
        for (StringPoolIndex index : StringPoolIndex.values()) {
            boolean first = close && index == StringPoolIndex.values()[0];
            trials.add(new Trial("StringPool" + on + index, first, () -> strings(kind, index)));
        }
        trials.add(new Trial("History" + on + "save", close, () -> history(kind, true)));
        trials.add(new Trial("History" + on + "restore", close, () -> history(kind, false)));
        trials.add(new Trial("Scratch" + on + "lend", close, () -> scratch(kind)));
        trials.add(new Trial("IntrusiveIntMap" + on + "add", close, () -> intrusive(kind)));
        return trials.stream();
    }

    static Scene childBudget() {
        Budget root = Budget.root("test");
        return new Scene(() -> root.child("child"), root::bytes, root::report);
    }

    private static Scene table(Supply.Kind kind, BiConsumer<Table, IntColumn> declaration) {
        Supply supply = new Supply(kind);
        Table table = new Table(supply.allocator);
        IntColumn id = table.intColumn("id");
        table.uniqueHashIndex(id);
        IntStream.range(0, 5).forEach(row -> table.stage().set(id, row).insert());
        return new Scene(
                () -> declaration.accept(table, id),
                () -> {
                    table.validate();
                    supply.check(table.storageBytes());
                    return table.checksum();
                },
                () -> {
                    IntStream.range(5, 30).forEach(row -> table.stage().set(id, row).insert());
                    table.validate();
                    List<Object> seen = List.of(table.toString(), table.indexes().toString());
                    table.release();
                    supply.checkAllIsBack();
                    return seen;
                });
    }

    /** One string makes both the text and the index grow. */
    private static Scene strings(Supply.Kind kind, StringPoolIndex index) {
        Supply supply = new Supply(kind);
        StringPool pool = new StringPool(supply.allocator, index);
        IntStream.range(0, 6).forEach(id -> pool.intern("unit " + id));
        pool.trim();
        return new Scene(
                () -> pool.intern("one more"),
                () -> {
                    pool.validate();
                    supply.check(pool.storageBytes());
                    return pool.checksum();
                },
                () -> {
                    IntStream.range(0, 30).forEach(id -> pool.intern("unit " + id));
                    pool.validate();
                    String seen = pool.toString();
                    pool.release();
                    supply.checkAllIsBack();
                    return seen;
                });
    }

    /** A first save makes the snapshots; a restore finds that the parts have no storage. */
    private static Scene history(Supply.Kind kind, boolean saving) {
        Supply supply = new Supply(kind);
        History history = new History(1, supply.allocator);
        IntIntMap map = history.track(new IntIntMap(supply.allocator));
        StringPool names = history.track(new StringPool(supply.allocator));
        map.put(1, names.intern("elf"));
        if (!saving) {
            history.save(7);
            map.release();
            names.release();
            supply.allocator.trim();
        }
        return new Scene(
                saving ? () -> history.save(7) : () -> history.restore(7),
                () -> {
                    map.validate();
                    names.validate();
                    supply.check(
                            history.storageBytes() + map.storageBytes() + names.storageBytes());
                    return history.checksum() + history.size();
                },
                () -> {
                    String before = map + " " + names;
                    map.put(2, names.intern("orc"));
                    history.restore(7);
                    assertEquals(before, map + " " + names);
                    history.release();
                    map.release();
                    names.release();
                    supply.checkAllIsBack();
                    return before;
                });
    }

    private static Scene scratch(Supply.Kind kind) {
        Supply supply = new Supply(kind);
        Scratch scratch = new Scratch(supply.allocator);
        IntList earlier = scratch.intList();
        earlier.add(7);
        return new Scene(
                scratch::intIntMap,
                () -> {
                    supply.check(scratch.storageBytes());
                    return earlier.checksum() + scratch.loanCount();
                },
                () -> {
                    int loans = scratch.loanCount();
                    for (int frame = 0; frame < 4; frame++) {
                        scratch.reset();
                        IntIntMap map = scratch.intIntMap();
                        map.put(frame, frame);
                        assertEquals(1, map.size());
                    }
                    scratch.release();
                    supply.checkAllIsBack();
                    return loans;
                });
    }

    private static Scene intrusive(Supply.Kind kind) {
        Supply supply = new Supply(kind);
        IntrusiveIntMap<Unit> map =
                new IntrusiveIntMap<>(
                        Links.inherited(), unit -> unit.id, EqualKeys.KEEP, supply.allocator);
        do {
            map.add(new Unit(map.size()));
        } while (map.size() < map.capacity());
        Unit late = new Unit(-1);
        return new Scene(
                () -> map.add(late),
                () -> {
                    map.validate();
                    supply.check(map.storageBytes());
                    return map.size();
                },
                () -> {
                    map.validate();
                    List<Integer> seen = map.stream().map(unit -> unit.id).toList();
                    map.release();
                    supply.checkAllIsBack();
                    return seen;
                });
    }
}
