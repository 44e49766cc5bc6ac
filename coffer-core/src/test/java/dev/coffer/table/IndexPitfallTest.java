package dev.coffer.table;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.internal.storage.Wear;
import dev.coffer.memory.ContainerFullException;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Histories that have broken other hash tables and slot maps, on a table's rows and indexes. */
class IndexPitfallTest {
    /** A table with a unique and a plain hash index on one column. */
    private record Keyed(Table table, LongColumn key, HashIndex unique, HashIndex plain) {
        static Keyed of(Table table) {
            LongColumn key = table.longColumn("key");
            return new Keyed(table, key, table.uniqueHashIndex(key), table.hashIndex(key));
        }

        long insert(long value) {
            return table.stage().set(key, value).insert();
        }

        void assertSpread() {
            for (HashIndex index : List.of(unique, plain)) {
                double probes = index.structure().buckets.probesOverRandom();
                assertTrue(probes <= 1.5, probes + " times the probes of random keys");
            }
        }
    }

    @Test
    void aMissEndsAtEveryExactSize() {
        for (int size = 1; size <= 512; size += size < 32 ? 1 : size) {
            Keyed fixed = Keyed.of(Table.fixed(size));
            Keyed trimmed = Keyed.of(new Table());
            Keyed copy = Keyed.of(new Table());
            LongStream.range(0, size).forEach(fixed::insert);
            LongStream.range(0, 3L * size).forEach(trimmed::insert);
            LongStream.range(size, 3L * size)
                    .forEach(key -> trimmed.table.remove(trimmed.unique.rowOf(key)));
            trimmed.table.setCapacity(size);
            copy.table.copyFrom(trimmed.table);
            for (Keyed keyed : List.of(fixed, trimmed, copy)) {
                for (long key = 0; key < size + 50; key++) {
                    assertEquals(key < size, keyed.unique.first(key) != Cursor.END);
                    assertEquals(key < size ? 1 : 0, keyed.plain.count(key));
                }
            }
        }
    }

    @Test
    void aSlidingWindowKeepsAFullFixedTableSpread() {
        int window = 3072;
        Keyed keyed = Keyed.of(Table.fixed(window));
        LongStream.range(0, window).forEach(keyed::insert);
        for (long key = 0; key < 300_000; key++) {
            keyed.table.remove(keyed.unique.rowOf(key));
            keyed.insert(key + window);
        }
        keyed.table.validate();
        keyed.assertSpread();
    }

    @Test
    void anInsertVoidsTheCursorsOfEveryIndex() {
        TableSubject subject = new TableSubject();
        Table table = subject.filled(subject.plain(), 10);
        for (Index index : table.indexes()) {
            long cursor = index.cursorOf(table.row(3));
            assertEquals(table.row(3), index.rowAt(cursor));
            subject.add(table, table.size());
            assertThrows(ConcurrentModificationException.class, () -> index.next(cursor));
        }
    }

    @Test
    void aRowIsRemovedOnceAndItsSlotRetiresAfterItsLastGeneration() {
        Keyed keyed = Keyed.of(Table.fixed(2));
        Table table = keyed.table;
        keyed.insert(0);
        Wear.toLastButOne(table, keyed.insert(1), table::remove);
        long last = keyed.insert(2);
        table.remove(last);
        assertRefused(NoSuchElementException.class, "stale", () -> table.remove(last));
        assertRefused(ContainerFullException.class, "retired", () -> keyed.insert(3));
        table.validate();
        table.clear();
        IntStream.range(0, 2).forEach(keyed::insert);
        table.validate();
        assertFalse(table.isLive(last));
    }
}
