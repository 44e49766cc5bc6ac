package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.hash.Hashing;
import dev.coffer.testing.Garbage;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

/** A look-up that takes two values in place of a {@link Key}. */
class TwoValueLookUpTest {
    private static final List<String> KEYED =
            List.of("first", "last", "rowOf", "containsKey", "count");
    private static final List<String> ORDERED = List.of("ceiling", "higher", "floor", "lower");

    private static final long[] LONGS = {
        Long.MIN_VALUE, -1L << 31, -1, 0, (1L << 31) - 1, 1L << 40, Long.MAX_VALUE
    };

    private final Table table = new Table();
    private final IntColumn ints = table.intColumn("ints");
    private final IntColumn moreInts = table.intColumn("moreInts");
    private final LongColumn longs = table.longColumn("longs");
    private final FloatColumn floats = table.floatColumn("floats");
    private final DoubleColumn doubles = table.doubleColumn("doubles");
    private final ObjectColumn<String> texts = table.objectColumn("texts");
    private final ObjectColumn<String> moreTexts = table.objectColumn("moreTexts");
    private final Random random = new Random(19);

    @Test
    void everyFormAgreesWithAKey() throws ReflectiveOperationException {
        List<Column> columns = table.columns();
        for (int row = 0; row < 150; row++) {
            Insertion insertion = table.stage();
            columns.forEach(column -> set(insertion, column, valueFor(column)));
            insertion.insert();
        }
        for (Column one : columns) {
            for (Column two : columns) {
                if (!one.equals(two)) {
                    compare(table.hashIndex(one, two), one, two);
                    compare(table.orderedIndex(one, two.descending()), one, two);
                    compare(table.orderedIndex(one.descending(), two), one, two);
                }
            }
        }
        compare(table.orderedIndex(ints, longs, texts), ints, longs);
    }

    @Test
    void aValueBeyondAnIntColumnsRangeLiesBeyondEveryRow() {
        OrderedIndex ordered = table.orderedIndex(ints, moreInts);
        OrderedIndex reversed = table.orderedIndex(ints.descending(), moreInts);
        HashIndex hashed = table.hashIndex(ints, moreInts);
        long row = table.stage().set(ints, 1).set(moreInts, 2).insert();
        long wrapsToOne = (1L << 32) + 1;

        for (KeyedIndex index : List.of(ordered, reversed, hashed)) {
            assertEquals(row, index.rowOf(1, 2));
            assertFalse(index.containsKey(wrapsToOne, 2) || index.containsKey(1, wrapsToOne + 1));
        }
        assertEquals(Cursor.END, ordered.ceiling(wrapsToOne, 0));
        assertEquals(row, ordered.rowAt(ordered.floor(wrapsToOne, 0)));
        assertEquals(row, ordered.rowAt(ordered.higher(-wrapsToOne, 9)));
        assertEquals(row, reversed.rowAt(reversed.ceiling(wrapsToOne, 9)));
        assertEquals(row, ordered.rowAt(ordered.lower(1, wrapsToOne)));
    }

    /** Among so many keys, some share a hash code under any seed. */
    @Test
    void eachTileOfALargeGridIsFoundAndNoOther() {
        int side = 600;
        HashIndex byPlace = table.uniqueHashIndex(ints, moreInts);
        long[] rows = new long[side * side];
        for (int tile = 0; tile < rows.length; tile++) {
            rows[tile] = table.stage().set(ints, tile % side).set(moreInts, -tile / side).insert();
        }
        Key key = byPlace.newKey();
        for (int tile = 0; tile < rows.length; tile++) {
            int x = tile % side;
            int y = -tile / side;
            assertEquals(rows[tile], byPlace.rowOf(x, y));
            assertEquals(rows[tile], byPlace.rowOf(key.set(ints, x).set(moreInts, y)));
            assertFalse(byPlace.containsKey(x + side, y) || byPlace.containsKey(x, y + side));
        }
    }

    @Test
    void aGroupedIndexFindsAKeysRowsBesideAnother() {
        GroupedIndex grouped = table.groupedIndex(table.sequenceIndex(), ints, texts);
        long early = table.stage().set(ints, 1).set(texts, "a").insert();
        long other = table.stage().set(ints, 1).set(texts, "b").insert();
        long late = table.stage().set(ints, 1).set(texts, "a").insert();

        assertEquals(2, grouped.count(1, "a"));
        assertEquals(late, grouped.rowAt(grouped.firstAfter(1, "a", other)));
        assertEquals(early, grouped.rowAt(grouped.lastBefore(1, "a", other)));
        assertEquals(Cursor.END, grouped.firstAfter(1, "b", other));
    }

    @Test
    @SuppressWarnings("NullAway")
    void wrongTypesAndCountsAreLoudEvenWithNoRows() {
        for (KeyedIndex index :
                List.of(table.hashIndex(ints, texts), table.orderedIndex(ints, texts))) {
            assertRefused("but texts is of class ObjectColumn", () -> index.count(1, 2));
            assertRefused("but ints is of class IntColumn", () -> index.count(1.5, "a"));
            assertRefused("a java.lang.String, but ints", () -> index.count("a", "a"));
            assertRefused("pass the Key alone", () -> index.count(1, index.newKey()));
            assertRefused("pass the Key alone", () -> index.count(index.newKey(), "a"));
            assertThrows(NullPointerException.class, () -> index.count(1, null));
        }
        assertRefused("has one column", () -> table.hashIndex(ints).count(1, 2));
        assertRefused("has one column", () -> table.orderedIndex(texts).ceiling("a", "b"));
        assertRefused("pass both values", () -> table.hashIndex(ints, longs).count(1));
        assertRefused(
                "needs all its columns", () -> table.hashIndex(ints, longs, floats).count(1, 2));
        assertRefused(
                "needs all its columns",
                () -> table.groupedIndex(table.sequenceIndex(), ints, longs, floats).count(1, 2));
    }

    @Test
    void noLookUpMakesGarbage() {
        HashIndex numbers = table.uniqueHashIndex(ints, doubles);
        HashIndex named = table.hashIndex(longs, texts.hashedBy(Hashing.caseBlind()));
        OrderedIndex ordered = table.orderedIndex(texts, floats);
        long row =
                table.stage()
                        .set(ints, 1000)
                        .set(longs, 1L << 40)
                        .set(floats, 0.1f)
                        .set(doubles, 2.5)
                        .set(texts, "Elf")
                        .insert();

        Garbage.assertNone(
                () ->
                        () -> {
                            assertTrue(
                                    numbers.rowOf(1000, 2.5) == row
                                            && named.count(1L << 40, "ELF") == 1);
                            assertTrue(
                                    ordered.rowOf("Elf", 0.1f) == row
                                            && ordered.higher("Elf", 1000) == Cursor.END);
                        });
    }

    private static void assertRefused(String reason, Executable lookUp) {
        String message =
                String.valueOf(assertThrows(IllegalArgumentException.class, lookUp).getMessage());
        assertTrue(message.contains(reason), message);
    }

    /** Passes each value both as its primitive and boxed. */
    private void compare(KeyedIndex index, Column one, Column two)
            throws ReflectiveOperationException {
        List<String> names = new ArrayList<>(KEYED);
        names.addAll(index instanceof OrderedIndex ? ORDERED : List.of());
        for (String name : names) {
            Method byKey = index.getClass().getMethod(name, Object.class);
            for (Class<?> firstType : typesFor(one)) {
                for (Class<?> secondType : typesFor(two)) {
                    Method byValues = index.getClass().getMethod(name, firstType, secondType);
                    for (int turn = 0; turn < 8; turn++) {
                        Object first = valueFor(one);
                        Object second = valueFor(two);
                        Key key = index.newKey();
                        set(key, one, first);
                        set(key, two, second);
                        assertEquals(
                                byKey.invoke(index, key),
                                byValues.invoke(index, first, second),
                                () -> index + " " + byValues);
                    }
                }
            }
        }
    }

    private static List<Class<?>> typesFor(Column column) {
        return switch (column.kind) {
            case WHOLE -> List.of(long.class, Object.class);
            case FLOATING -> List.of(double.class, Object.class);
            case OBJECT -> List.of(Object.class);
        };
    }

    private Object valueFor(Column column) {
        int pick = random.nextInt(LONGS.length);
        if (column instanceof IntColumn) {
            return (int) LONGS[pick] + pick % 2;
        }
        if (column.equals(longs)) {
            return LONGS[pick];
        }
        if (column.equals(floats)) {
            return (pick - 3) / 10f;
        }
        return column.equals(doubles) ? (Object) (1 + pick * 1e-12) : "text " + pick;
    }

    private void set(RowValues<?> target, Column column, Object value) {
        if (column instanceof IntColumn whole) {
            target.set(whole, (int) value);
        } else if (column.equals(longs)) {
            target.set(longs, (long) value);
        } else if (column.equals(floats)) {
            target.set(floats, (float) value);
        } else if (column.equals(doubles)) {
            target.set(doubles, (double) value);
        } else {
            target.set(column.equals(texts) ? texts : moreTexts, (String) value);
        }
    }
}
