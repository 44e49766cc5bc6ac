package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.hash.Hashing;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.GraphLayout;

/** Counts comparisons, probes, levels and bytes. */
class TableCostTest {
    private final Table table = new Table();
    private int comparisons;

    @Test
    void threeIndexesTakeAtMostEightyBytesARowOnceTrimmed() {
        IntColumn id = table.intColumn("id");
        table.uniqueHashIndex(id);
        table.hashIndex(table.intColumn("hex"));
        table.orderedIndex(table.intColumn("initiative"));
        IntStream.range(0, 100_000).forEach(row -> table.stage().set(id, row).insert());
        table.setCapacity(table.size());
        assertTrue(table.storageBytes() <= 80 * 100_000, table.storageBytes() + " bytes");
    }

    @Test
    void growingAllocatesAtMostThreeTimesTheFinalStorage() {
        IntColumn id = table.intColumn("id");
        table.uniqueHashIndex(id);
        table.hashIndex(table.intColumn("hex"));
        table.orderedIndex(table.intColumn("initiative"));
        long allocated = 0;
        for (int row = 0; row < 300_000; row++) {
            int capacity = table.capacity();
            table.stage().set(id, row).insert();
            if (table.capacity() != capacity) {
                allocated += table.storageBytes();
                assertTrue(
                        row < 1000 || allocated <= 3 * table.storageBytes(),
                        allocated + " bytes for " + table.storageBytes());
            }
        }
    }

    @Test
    void patternedKeysAndEqualStringHashesSpread() {
        LongColumn number = table.longColumn("number");
        IntColumn small = table.intColumn("small");
        ObjectColumn<String> text = table.objectColumn("text");
        List<HashIndex> indexes =
                List.of(
                        table.uniqueHashIndex(number),
                        table.hashIndex(text),
                        table.hashIndex(text, number),
                        table.hashIndex(small));
        for (long step :
                new long[] {1, 1 << 16, 1L << 32, 1L << 48, 832_040, 0x9e3779b97f4a7c15L}) {
            table.clear();
            for (int row = 0; row < 1 << 15; row++) {
                String colliding =
                        Integer.toBinaryString(row | 1 << 15).replace("0", "Aa").replace("1", "BB");
                table.stage()
                        .set(number, row * step)
                        .set(small, Long.hashCode(row * step))
                        .set(text, colliding)
                        .insert();
            }
            indexes.forEach(TableCostTest::assertProbesLikeRandomKeys);
        }
    }

    @Test
    void keysThatDifferOnlyInTheirHighBitsSpreadUnderEverySeed() {
        IntColumn small = table.intColumn("small");
        LongColumn large = table.longColumn("large");
        List<HashIndex> indexes =
                List.of(table.uniqueHashIndex(small), table.uniqueHashIndex(large));
        Random random = new Random(1);
        for (int trial = 0; trial < 60; trial++) {
            table.clear();
            indexes.forEach(index -> index.structure().buckets.seed = random.nextLong() | 1);
            for (int row = 0; row < 1 << 12; row++) {
                table.stage().set(small, row << 16).set(large, (long) row << 48).insert();
            }
            indexes.forEach(TableCostTest::assertProbesLikeRandomKeys);
        }
    }

    /** Differences in the top bits of one column could be cancelled by the next. */
    @Test
    void pairsOfLongsAndBoxedNumbersCannotBePickedToCollide() {
        LongColumn x = table.longColumn("x");
        LongColumn y = table.longColumn("y");
        ObjectColumn<Number> boxed = table.objectColumn("boxed");
        HashIndex byPair = table.uniqueHashIndex(x, y);
        HashIndex byBoxed = table.uniqueHashIndex(boxed);
        for (long row = 0; row < 1 << 14; row++) {
            long top = row >> 7 << 57;
            long halves = row << 32 | row;
            Number number = row % 2 == 0 ? halves : (Number) Double.longBitsToDouble(halves);
            table.stage().set(x, row << 57).set(y, top | top >>> 32).set(boxed, number).insert();
        }
        assertAll(
                () -> assertProbesLikeRandomKeys(byPair),
                () -> assertProbesLikeRandomKeys(byBoxed));
    }

    @Test
    void insertsAtOneSpotKeepTheSequenceShallow() {
        SequenceIndex sequence = table.sequenceIndex();
        long pivot = table.stage().insert();
        for (int row = 0; row < 100_000; row++) {
            table.stage().before(sequence, pivot).insert();
            table.stage().after(sequence, pivot).insert();
        }
        table.validate();
        assertEquals(100_000, sequence.position(pivot));
        assertEquals(3, sequence.structure().fact(sequence.structure().root, RowTree.LEVEL));
    }

    @Test
    void comparisonsGrowWithTheLogarithmEvenAmongEqualKeys() {
        ObjectColumn<Integer> unit = table.objectColumn("unit");
        KeyPart counted = unit.orderedBy(this::countAndCompare);
        OrderedIndex ordered = table.orderedIndex(counted);
        SequenceIndex sequence = table.sequenceIndex();
        GroupedIndex grouped = table.groupedIndex(sequence, counted);
        Integer common = 1;
        for (int size = 1 << 9; size <= 1 << 15; size *= 8) {
            while (table.size() < size) {
                table.stage().set(unit, table.size() % 2).insert();
            }
            long row = table.row(size / 2);
            int levels = Integer.numberOfTrailingZeros(size) + 4;
            assertComparisons(levels, () -> ordered.higher(common));
            assertComparisons(levels, () -> grouped.firstAfter(common, row));
            assertComparisons(2 * levels, () -> ordered.count(common));
            assertComparisons(2 * levels, () -> unit.set(row, common));
            assertComparisons(levels, () -> sequence.moveToFront(row));
            assertComparisons(0, () -> table.remove(row));
        }
    }

    @Test
    @Tag("slow")
    void tenTimesTheRowsAddOnlyTheirLogarithmToTheWork() {
        IntColumn id = table.intColumn("id");
        ObjectColumn<Integer> rank = table.objectColumn("rank");
        HashIndex byId = table.uniqueHashIndex(id);
        table.orderedIndex(rank.orderedBy(this::countAndCompare));
        Random random = new Random(1);
        List<Double> perLevel = new ArrayList<>();
        for (int size : new int[] {100_000, 1_000_000}) {
            while (table.size() < size) {
                table.stage().set(id, table.size()).set(rank, table.size()).insert();
            }
            comparisons = 0;
            random.ints(1000, 0, size).forEach(row -> rank.setAt(row, random.nextInt(size)));
            perLevel.add(comparisons / Math.log(size));
            assertProbesLikeRandomKeys(byId);
        }
        assertEquals(1, perLevel.get(1) / perLevel.get(0), 0.05);
    }

    @Test
    void rollingBackCostsTheRowsNotTheCapacityAndMakesNoGarbage() {
        IntColumn id = table.intColumn("id");
        table.uniqueHashIndex(id);
        table.orderedIndex(id);
        table.ensureCapacity(1_000_000);
        IntStream.range(0, 1100).forEach(row -> table.stage().set(id, row).insert());
        History history = new History(4);
        history.track(table);
        history.reserve();
        Garbage.assertNone(
                () ->
                        () -> {
                            for (int frame = 0; frame < 9; frame++) {
                                history.save(frame);
                                id.setAt(frame, -1);
                                history.restore(frame);
                            }
                        });
        assertTrue(history.storageBytes() <= 4 * table.bytesFor(4 * 1100));
    }

    @Test
    void aRejectedValueIsNotKept() {
        IntColumn id = table.intColumn("id");
        ObjectColumn<Item> item = table.objectColumn("item");
        table.uniqueHashIndex(id);
        table.stage().set(id, 1).insert();
        long row = table.stage().set(id, 2).set(item, new Item(1)).insert();
        table.update(row).set(item, null).apply();
        assertThrows(
                DuplicateKeyException.class,
                () -> table.stage().set(id, 1).set(item, new Item(2)).insert());
        assertThrows(
                DuplicateKeyException.class,
                () -> table.update(row).set(id, 1).set(item, new Item(3)).apply());
        assertEquals(0, GraphLayout.parseInstance(table).getClassCounts().count(Item.class));
    }

    @Test
    void aKeptKeyMakesLookUpsFreeOfGarbage() {
        FloatColumn x = table.floatColumn("x");
        ObjectColumn<String> name = table.objectColumn("name");
        HashIndex hashed = table.hashIndex(name.hashedBy(Hashing.caseBlind()), x);
        OrderedIndex ordered = table.orderedIndex(x, name);
        long row = table.stage().set(x, 2).set(name, "Elf").insert();
        Key hashKey = hashed.newKey();
        Key orderKey = ordered.newKey();
        Garbage.assertNone(
                () ->
                        () -> {
                            assertTrue(hashed.rowOf(hashKey.set(name, "ELF").set(x, 2)) == row);
                            assertTrue(
                                    ordered.rowOf(orderKey.clear().set(x, 2)) == row
                                            && ordered.rowOf(2) == row);
                            assertTrue(ordered.higher(orderKey.set(name, "Elf")) == Cursor.END);
                        });
    }

    private static void assertProbesLikeRandomKeys(HashIndex index) {
        double probes = index.structure().buckets.probesOverRandom();
        assertTrue(probes <= 1.5, probes + " times the probes of random keys in " + index);
    }

    private int countAndCompare(Integer a, Integer b) {
        comparisons++;
        return a.compareTo(b);
    }

    private void assertComparisons(int most, Runnable operation) {
        comparisons = 0;
        operation.run();
        assertTrue(comparisons <= most, comparisons + " comparisons among " + table.size());
    }
}
