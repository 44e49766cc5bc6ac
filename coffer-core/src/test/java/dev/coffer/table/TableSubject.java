package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.Handle;
import dev.coffer.contract.Subject;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Item;
import dev.coffer.testing.Samples;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** A table with every kind of index. A walk reports each row's neighbours in them. */
public final class TableSubject implements Subject<Table> {
    private static final int GROUPS = 7;

    @Override
    public Table growable(MemorySource allocator) {
        return declare(new Table((ArrayAllocator) allocator));
    }

    @Override
    public Table withCapacity(int capacity, MemorySource allocator) {
        return declare(Table.withCapacity(capacity, (ArrayAllocator) allocator));
    }

    @Override
    public Table fixed(int capacity, MemorySource allocator, Overflow overflow) {
        return declare(Table.fixed(capacity, (ArrayAllocator) allocator, overflow));
    }

    @Override
    public long bytesFor(int capacity) {
        return declare(new Table()).bytesFor(capacity);
    }

    @Override
    public boolean holdsObjects() {
        return true;
    }

    @Override
    public void add(Table table, int id) {
        Insertion row =
                table.stage()
                        .set(id(table), id)
                        .set(group(table), id % GROUPS)
                        .set(item(table), Samples.ofObject(id));
        if (id % 3 == 0 && !table.isEmpty()) {
            row.before(sequence(table), table.row(id % table.size()));
        }
        row.insert();
    }

    @Override
    public void remove(Table table, int id) {
        table.remove(((HashIndex) table.schema.indexes[0]).rowOf(id));
    }

    @Override
    public List<Walk<Table>> walks() {
        return List.of(
                (table, visitor) -> table.forEach(row -> visitor.accept(describe(table, row))),
                (table, visitor) -> {
                    for (long c = table.first(); c != Cursor.END; c = table.next(c)) {
                        visitor.accept(describe(table, table.rowAt(c)));
                    }
                });
    }

    @Override
    public List<Walk<Table>> filters() {
        return List.of(
                (table, visitor) -> item(table).forEach(visitor),
                (table, visitor) ->
                        table.removeIf(
                                row -> {
                                    visitor.accept(row);
                                    return false;
                                }),
                (table, visitor) -> {
                    for (long c = sequence(table).first();
                            c != Cursor.END;
                            c = sequence(table).next(c)) {
                        visitor.accept(c);
                    }
                });
    }

    @Override
    public List<Sweep<Table>> sweeps() {
        return List.of(
                (table, doomed) -> table.removeIf(doomed::test),
                (table, doomed) -> {
                    for (long c = table.first(); c != Cursor.END; ) {
                        c = doomed.test(table.rowAt(c)) ? table.removeAt(c) : table.next(c);
                    }
                },
                (table, doomed) -> sweepGroups((KeyedIndex) table.schema.indexes[1], doomed),
                (table, doomed) -> {
                    OrderedIndex byItem = (OrderedIndex) table.schema.indexes[2];
                    sweep(byItem, byItem.first(), doomed);
                },
                (table, doomed) -> sweep(sequence(table), sequence(table).first(), doomed),
                (table, doomed) -> sweepGroups((KeyedIndex) table.schema.indexes[4], doomed));
    }

    @Override
    public void exercise(Table table, Table spare) {
        long row = table.row(5);
        long other = table.row(50);
        group(table).set(row, 9);
        table.update(row).set(id(table), 1000).set(item(table), Samples.ofObject(1000)).apply();
        id(table).exchange(row, other);
        SequenceIndex sequence = sequence(table);
        sequence.moveAfter(row, other);
        sequence.cutBefore(row);
        assertTrue(
                sequence.isBefore(other, row)
                        && sequence.segmentOf(row) == 1
                        && sequence.lastRowOf(0) == other);
        sequence.moveToEndOf(other, 2);
        sequence.joinWithNext(0);
        HashIndex byGroup = (HashIndex) table.schema.indexes[1];
        OrderedIndex byItem = (OrderedIndex) table.schema.indexes[2];
        GroupedIndex grouped = (GroupedIndex) table.schema.indexes[4];
        assertTrue(
                byGroup.count(3) == grouped.count(3) && grouped.firstAfter(9, row) == Cursor.END);
        assertTrue(
                byItem.row(byItem.position(row))
                        == byItem.rowAt(byItem.ceiling(Samples.ofObject(1000))));
        byItem.exchangeKeys(row, other);
        for (long c = byGroup.first(2); c != Cursor.END; ) {
            c = byGroup.removeAt(c);
        }
        table.removeIf(handle -> handle % 3 == 0);
    }

    private static void sweepGroups(KeyedIndex index, Predicate<Object> doomed) {
        for (long group = 0; group < GROUPS; group++) {
            sweep(index, index.first(group), doomed);
        }
    }

    private static void sweep(Index index, long first, Predicate<Object> doomed) {
        for (long c = first; c != Cursor.END; ) {
            c = doomed.test(index.rowAt(c)) ? index.removeAt(c) : index.next(c);
        }
    }

    private static Table declare(Table table) {
        IntColumn id = table.intColumn("id");
        LongColumn group = table.longColumn("group");
        ObjectColumn<Item> item = table.objectColumn("item");
        table.uniqueHashIndex(id);
        table.hashIndex(group);
        table.orderedIndex(item);
        table.groupedIndex(table.sequenceIndex(), group);
        return table;
    }

    private static List<Object> describe(Table table, long row) {
        List<Object> facts = new ArrayList<>(List.of(row, table.toString(row)));
        for (Index index : table.schema.indexes) {
            long next = index.next(index.cursorOf(row));
            facts.add(next == Cursor.END ? Handle.NONE : index.rowAt(next));
        }
        return facts;
    }

    private static IntColumn id(Table table) {
        return (IntColumn) table.schema.columns[0];
    }

    private static LongColumn group(Table table) {
        return (LongColumn) table.schema.columns[1];
    }

    @SuppressWarnings("unchecked")
    private static ObjectColumn<Item> item(Table table) {
        return (ObjectColumn<Item>) table.schema.columns[2];
    }

    private static SequenceIndex sequence(Table table) {
        return (SequenceIndex) table.schema.indexes[3];
    }
}
