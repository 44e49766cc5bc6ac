package dev.coffer.table;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.hash.Hashing;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class TableTest {
    private static final Class<IllegalArgumentException> BAD = IllegalArgumentException.class;

    private final Table units = new Table();
    private final IntColumn id = units.intColumn("id");
    private final IntColumn hex = units.intColumn("hex");
    private final ObjectColumn<String> name = units.objectColumn("name");
    private final HashIndex byId = units.uniqueHashIndex(id);
    private final HashIndex byHex = units.hashIndex(hex);
    private final OrderedIndex byName = units.uniqueOrderedIndex(name);

    @Test
    void breakingTheSecondOfTwoUniqueIndexesChangesNeither() {
        units.setName("units");
        long elf = add(1, 40, "elf");
        long orc = add(2, 40, "orc");
        long checksum = units.checksum();
        long cursor = byId.first(2);
        DuplicateKeyException clash =
                assertThrows(
                        DuplicateKeyException.class,
                        () -> units.update(orc).set(id, 3).set(name, "elf").apply());
        assertEquals(
                "unique ordered index on (name) of units has the key (name=elf) already: change"
                        + " that row, or use an index that is not unique",
                clash.getMessage());
        assertEquals(elf, clash.existingRow());
        assertThrows(DuplicateKeyException.class, () -> add(3, 41, "orc"));
        assertFalse(byId.containsKey(3) || byHex.containsKey(41));
        assertEquals(orc, byId.rowAt(cursor));
        assertEquals(checksum, units.checksum());
    }

    @Test
    void aRejectedInsertDoesNotChangeLaterHandles() {
        long first = add(1, 0, "a");
        Table twin = new Table();
        twin.copyFrom(units);
        assertThrows(DuplicateKeyException.class, () -> add(1, 0, "b"));
        units.remove(first);
        twin.remove(first);
        for (int next = 2; next < 5; next++) {
            assertEquals(
                    twin.stage()
                            .set(twin.counterpart(id), next)
                            .set(twin.counterpart(name), "n" + next)
                            .insert(),
                    add(next, 0, "n" + next));
        }
    }

    @Test
    void norDoesARejectedFirstInsertBeforeAnotherColumn() {
        Table twin = new Table();
        twin.copyFrom(units);
        assertThrows(KeyRejectedException.class, () -> units.stage().insert());
        List.of(units, twin).forEach(table -> table.intColumn("late"));
        assertEquals(twin.stage().set(twin.counterpart(name), "a").insert(), add(0, 0, "a"));
    }

    @Test
    void aRowCanBeUpdatedToItsOwnKeyOrTradeWithAnother() {
        long elf = add(1, 40, "elf");
        long orc = add(2, 40, "orc");
        units.update(elf).set(id, 1).set(hex, 40).set(name, "elf").apply();
        assertEquals(elf, byHex.rowOf(40));
        id.exchange(elf, orc);
        assertEquals(List.of(orc, elf), List.of(byId.rowOf(1), byId.rowOf(2)));
    }

    @Test
    void aWalkSurvivesOnlyChangesToOtherColumns() {
        IntStream.range(0, 9).forEach(number -> add(number, 40, "u" + number));
        for (long c = byHex.first(40); c != Cursor.END; c = byHex.next(c)) {
            id.set(byHex.rowAt(c), id.get(byHex.rowAt(c)) + 100);
        }
        assertEquals("id=[100, 101, 102, 103, 104, 105, 106, 107, 108]", id.toString());
        for (LongConsumer change : List.<LongConsumer>of(row -> hex.set(row, 41), units::remove)) {
            long cursor = byHex.first(40);
            change.accept(byHex.rowAt(cursor));
            assertRefused(
                    ConcurrentModificationException.class, "removeAt", () -> byHex.next(cursor));
        }
        units.forEach(row -> hex.set(row, 7));
        assertEquals(8, byHex.count(7));
    }

    @Test
    void partsAndRowsOfAnotherTableAreRefused() {
        long elf = add(1, 40, "elf");
        Table items = new Table();
        IntColumn price = items.intColumn("price");
        SequenceIndex order = items.sequenceIndex();
        long sword = items.stage().insert();
        assertRefused(BAD, "another table", () -> units.stage().set(price, 1));
        assertRefused(BAD, "another table", () -> units.update(elf).set(price, 1));
        assertRefused(BAD, "another table", () -> units.hashIndex(price));
        assertRefused(BAD, "another table", () -> units.groupedIndex(order, id));
        assertRefused(BAD, "another table", () -> units.stage().after(order, sword));
        assertRefused(BAD, "nothing like", () -> units.counterpart(price));
        assertRefused(RuntimeException.class, "another container", () -> id.get(sword));
        assertRefused(RuntimeException.class, "another container", () -> price.get(elf));
        assertRefused(
                RuntimeException.class,
                "another container",
                () -> items.stage().before(order, elf).insert());
        assertRefused(
                ConcurrentModificationException.class, "another", () -> byHex.rowAt(byId.first(1)));
        assertRefused(BAD, "cursor", () -> id.get(byId.first(1)));
        assertRefused(BAD, "not a cursor", () -> byId.next(elf));
        assertRefused(BAD, "lacks its id", () -> units.copyFrom(items));
        assertRefused(BAD, "same columns", () -> units.swap(items));
        assertEquals(List.of(1, 1), List.of(units.size(), items.size()));
    }

    @Test
    void namesTellTwoLikeTablesApart() {
        List<Table> sides = List.of(new Table(), new Table());
        for (int side = 0; side < 2; side++) {
            sides.get(side).setName("side " + side);
            sides.get(side).intColumn("id");
        }
        long row = sides.get(0).stage().insert();
        sides.get(1).stage().insert();
        assertFalse(sides.get(1).isLive(row));
        sides.get(0).intColumn("late");
        assertTrue(sides.get(0).isLive(row));
    }

    @Test
    void badKeysAndDeclarationsAreRefused() {
        HashIndex byBoth = units.hashIndex(hex, id);
        assertRefused(BAD, "floating-point", () -> byId.first(1.5));
        assertRefused(BAD, "java.lang.String", () -> byId.first("1"));
        assertRefused(BAD, "ObjectColumn", () -> byName.first(1));
        assertRefused(BAD, "all its columns", () -> byBoth.first(1));
        assertRefused(BAD, "lacks hex", () -> byBoth.first(byBoth.newKey().set(id, 1)));
        assertRefused(BAD, "not in the key", () -> byId.newKey().set(hex, 1));
        assertRefused(BAD, "this key is for", () -> byHex.first(byId.newKey().set(id, 1)));
        assertRefused(BAD, "at least one", units::hashIndex);
        assertRefused(BAD, "twice", () -> units.orderedIndex(id, id));
        assertRefused(BAD, "has an order", () -> units.hashIndex(id.descending()));
        assertRefused(
                BAD,
                "only a hash index",
                () -> units.orderedIndex(name.hashedBy(Hashing.caseBlind())));
        assertRefused(BAD, "already", () -> units.floatColumn("id"));
        assertRefused(KeyRejectedException.class, "(name=null)", () -> units.stage().insert());
        add(-1, 0, "a");
        assertFalse(byId.containsKey(0xffffffffL));
        ObjectColumn<int[]> arrays = new Table().objectColumn("arrays");
        arrays.table().orderedIndex(arrays);
        assertRefused(
                KeyRejectedException.class,
                "not Comparable",
                () -> arrays.table().stage().set(arrays, new int[0]).insert());
    }

    @Test
    void aRowThatIsStagedInsideAnotherIsNotMixedWithIt() {
        assertRefused(
                IllegalStateException.class,
                "finish one",
                () -> units.stage().set(id, 1).set(hex, (int) add(2, 2, "b")));
        units.stage().set(hex, 99);
        assertEquals(
                "{id=0, hex=0, name=c}", units.toString(units.stage().set(name, "c").insert()));
        Update update = units.update(units.row(0)).set(hex, 5);
        update.apply();
        assertRefused(IllegalStateException.class, "no open update", update::apply);
    }

    @Test
    void anEditThatALaterOneDroppedCannotWriteIntoIt() {
        long elf = add(1, 40, "elf");
        long orc = add(2, 40, "orc");
        Update ofElf = units.update(elf);
        Update ofOrc = units.update(orc).set(hex, 2);
        assertRefused(IllegalStateException.class, "no open update", () -> ofElf.set(hex, 1));
        ofOrc.apply();
        Insertion first = units.stage().set(id, 3).set(name, "first");
        Insertion second = units.stage().set(id, 4).set(name, "second");
        assertRefused(IllegalStateException.class, "no staged row", first::insert);
        second.insert();
        assertEquals("id=[1, 2, 4] hex=[40, 2, 0]", id + " " + hex);
    }

    /** Undoing an edit puts the rows back in their order, but not in the same nodes. */
    @Test
    void aLookUpSeesThatItsComparatorTriedARejectedEdit() {
        List<Runnable> once = new ArrayList<>();
        Table words = new Table();
        ObjectColumn<String> word = words.objectColumn("word");
        OrderedIndex sorted =
                words.orderedIndex(
                        word.orderedBy(
                                (a, b) -> {
                                    if (!once.isEmpty()) {
                                        once.remove(0).run();
                                    }
                                    return a.compareTo(b);
                                }));
        words.uniqueHashIndex(word);
        IntStream.range(10, 42).forEach(n -> words.stage().set(word, "w" + n).insert());
        words.ensureCapacity(33);
        for (Executable edit :
                List.<Executable>of(
                        () -> words.stage().set(word, "w10").insert(),
                        () -> word.setAt(5, "w10"))) {
            once.add(() -> assertThrows(DuplicateKeyException.class, edit));
            assertThrows(ConcurrentModificationException.class, () -> sorted.rowOf("w40"));
            assertEquals(words.row(30), sorted.rowOf("w40"));
        }
    }

    @Test
    void anErrorFromAComparatorChangesNothing() {
        long elf = add(1, 40, "elf");
        units.orderedIndex(
                name.orderedBy(
                        (a, b) -> {
                            if (a.isEmpty() || b.isEmpty()) {
                                throw new StackOverflowError();
                            }
                            return a.compareTo(b);
                        }));
        add(2, 40, "orc");
        long checksum = units.checksum();
        assertThrows(StackOverflowError.class, () -> add(3, 40, ""));
        assertThrows(
                StackOverflowError.class,
                () -> units.update(elf).set(hex, 1).set(name, "").apply());
        units.validate();
        assertEquals(checksum, units.checksum());
    }

    @Test
    void aComparatorCannotChangeTheTableOrSeeItHalfLinked() {
        List<Runnable> misuse = new ArrayList<>();
        OrderedIndex spied =
                units.orderedIndex(
                        name.orderedBy(
                                (a, b) -> {
                                    misuse.forEach(Runnable::run);
                                    return a.compareTo(b);
                                }));
        long elf = add(1, 40, "elf");
        for (Runnable callback :
                List.<Runnable>of(
                        () -> hex.set(elf, 1), units::stage, units::clear, () -> byId.first(2))) {
            misuse.add(callback);
            assertThrows(ConcurrentModificationException.class, () -> add(2, 40, "orc"));
            misuse.clear();
            units.validate();
            assertEquals("{id=1, hex=40, name=elf}", units.toString(elf));
        }
        misuse.add(units::release);
        assertThrows(ConcurrentModificationException.class, () -> spied.ceiling("a"));
    }

    @Test
    void aKeyChangedInPlaceIsFoundAndCanBeMended() {
        ObjectColumn<List<Integer>> path = units.objectColumn("path");
        HashIndex byPath = units.hashIndex(path);
        List<Integer> steps = new ArrayList<>(List.of(1));
        long row = units.stage().set(name, "a").set(path, steps).insert();
        steps.add(2);
        assertRefused(IllegalStateException.class, "in place", units::validate);
        path.set(row, steps);
        assertEquals(row, byPath.rowOf(List.of(1, 2)));
        steps.add(3);
        units.remove(row);
        units.validate();
    }

    @Test
    void aColumnAddedLaterStartsAtZeroAndACopyGainsIt() {
        long elf = add(1, 40, "elf");
        Table copy = new Table();
        copy.copyFrom(units);
        DoubleColumn speed = units.doubleColumn("speed");
        assertEquals(0, speed.get(elf));
        assertRefused(BAD, "rolled back to before", () -> units.copyFrom(copy));
        speed.set(elf, 2);
        OrderedIndex bySpeed = units.uniqueOrderedIndex(speed);

        long before = copy.checksum();
        copy.prepareCopyFrom(units);
        copy.validate();
        assertEquals(List.of(before, 3L), List.of(copy.checksum(), (long) copy.columns().size()));
        copy.copyFrom(units);
        assertEquals(elf, copy.counterpart(bySpeed).rowOf(2));
        copy.counterpart(speed).set(elf, 3);
        assertEquals(
                List.of(true, false),
                List.of(copy.counterpart(bySpeed).containsKey(3), bySpeed.containsKey(3)));
    }

    @Test
    void aHistoryFollowsATableThatGainsAnIndex() {
        History history = new History(3);
        history.track(units);
        history.save(0);
        long elf = add(1, 40, "elf");
        history.save(1);
        OrderedIndex byPlace = units.orderedIndex(hex);
        history.save(2);
        hex.set(elf, 41);
        history.restore(2);
        assertEquals(elf, byPlace.rowOf(40));
        assertRefused(BAD, "ordered index on (hex)", () -> history.restore(1));
        history.restore(0);
        history.save(0);
        assertEquals(elf, add(1, 42, "elf"));
        assertEquals(elf, byPlace.rowOf(42));
    }

    @Test
    void printsRowsThatAPersonCanRead() {
        add(1, 40, "elf");
        add(-200, 7, "two\nlines");
        assertEquals(
                """
                Table, 2 rows
                    id  hex  name
                     1   40  elf
                  -200    7  two\\nlines\
                """,
                units.toString());
    }

    @Test
    void theChecksumIsTheSameEverywhereAndSeesTheOrderOfTies() {
        long elf = add(1, 40, "elf");
        add(2, 40, "orc");
        long checksum = units.checksum();
        assertEquals(-6520361624856226044L, checksum);
        hex.set(elf, 41);
        hex.set(elf, 40);
        assertNotEquals(checksum, units.checksum());
    }

    private long add(int number, int place, String title) {
        return units.stage().set(id, number).set(hex, place).set(name, title).insert();
    }
}
