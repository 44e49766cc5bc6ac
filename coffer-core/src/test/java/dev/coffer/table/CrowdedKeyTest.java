package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.sequence.LongList;
import dev.coffer.testing.Steps;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Keys that many rows share. */
class CrowdedKeyTest {
    /** Two of these share each hash code. */
    private record Side(int number) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Side that && number == that.number;
        }

        @Override
        public int hashCode() {
            return number / 2;
        }
    }

    @Test
    void countingAsRowsComeAndGoIsLinearInEveryIndex() {
        Steps.assertLinear("hashed", 6000, n -> counting(n, key -> key.table().hashIndex(key)));
        Steps.assertLinear("ordered", 1000, n -> counting(n, key -> key.table().orderedIndex(key)));
        Steps.assertLinear(
                "grouped",
                1000,
                n ->
                        counting(
                                n,
                                key -> key.table().groupedIndex(key.table().sequenceIndex(), key)));
    }

    @Test
    void uuidsWithOneHashCodeAreParted() {
        Steps.assertLinear(
                "inserts",
                300,
                n -> {
                    Table table = new Table();
                    ObjectColumn<UUID> id = table.objectColumn("id");
                    HashIndex byId = table.uniqueHashIndex(id);
                    return () -> {
                        for (int half = 0; half < n; half++) {
                            long row = table.stage().set(id, new UUID(half, half)).insert();
                            assertEquals(row, byId.rowOf(new UUID(half, half)));
                        }
                    };
                });
    }

    @Test
    void countsStayRightThroughEditsRefusalsCopiesAndShrinks() {
        Random random = new Random(14);
        Table table = new Table();
        IntColumn number = table.intColumn("number");
        ObjectColumn<Side> side = table.objectColumn("side");
        IntColumn id = table.intColumn("id");
        HashIndex byNumber = table.hashIndex(number);
        HashIndex bySide = table.hashIndex(side);
        table.uniqueHashIndex(id);
        table.stage().set(number, -1).set(side, new Side(-9)).set(id, -1).insert();
        LongList rows = new LongList();
        int[] counts = new int[4];
        for (int step = 0; step < 30_000; step++) {
            int key = random.nextInt(counts.length);
            boolean growing = step / 5000 % 2 == 0;
            if (rows.isEmpty() || random.nextInt(5) < (growing ? 4 : 1)) {
                rows.add(
                        table.stage()
                                .set(number, key)
                                .set(side, new Side(key))
                                .set(id, step)
                                .insert());
                counts[key]++;
            } else {
                long row = rows.removeAtUnordered(random.nextInt(rows.size()));
                counts[number.get(row)]--;
                Update clash = table.update(row).set(number, key).set(side, new Side(key));
                assertThrows(DuplicateKeyException.class, clash.set(id, -1)::apply);
                number.set(row, key);
                table.remove(row);
            }
            if (step % 250 == 0) {
                Table copy = new Table();
                copy.copyFrom(table);
                copy.setCapacity(copy.leastCapacity());
                table.swap(copy);
                table.validate();
            }
            assertEquals(counts[key], byNumber.count(key));
            assertEquals(counts[key], bySide.count(new Side(key)));
        }
    }

    private static Runnable counting(int n, Function<IntColumn, KeyedIndex> indexOn) {
        Table table = new Table();
        IntColumn key = table.intColumn("key");
        KeyedIndex index = indexOn.apply(key);
        return () -> {
            for (int row = 0; row < n; row++) {
                table.stage().set(key, row % 2).insert();
                assertEquals(row / 2 + 1, index.count(row % 2));
            }
            while (!table.isEmpty()) {
                table.removeAt(table.first());
                assertEquals(table.size(), index.count(0) + index.count(1));
            }
        };
    }
}
