package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.Handle;
import dev.coffer.soak.Soak;
import dev.coffer.table.PlainTable.Spec;
import dev.coffer.testing.RefusingAllocator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays seeded edits on tables with random indexes. Now and then the allocator refuses, a
 * comparator throws or a unique key clashes, and the model then expects no change at all.
 */
class TableModelTest {
    private static final List<Integer> ALL = List.of(0, 1, 2, 3, 4);

    private final RefusingAllocator allocator = new RefusingAllocator();
    private final Table table = new Table(allocator);
    private final ModelColumns columns = new ModelColumns(table);
    private final SequenceIndex sequence = table.sequenceIndex();
    private final History history = new History(2);
    private final int[] ranges = new int[ModelColumns.COUNT];

    private Random random = new Random(0);
    private PlainTable model = new PlainTable();
    private @Nullable PlainTable saved;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("tables", 40));
    }

    /** Every eighth table grows to three levels of nodes; each is emptied again at the end. */
    @ParameterizedTest
    @MethodSource("seeds")
    @Tag(Soak.MODEL)
    void behavesLikePlainLists(int seed) {
        random = new Random(Soak.seed(seed * 0x9e3779b97f4a7c15L));
        history.track(table);
        boolean large = seed % 8 == 0;
        int steps = large ? 3000 : 400;
        Arrays.setAll(ranges, column -> 2 << random.nextInt(large ? 15 : 9));
        for (int step = 0; step < 2 * steps; step++) {
            Soak.countOperation();
            if (step < 3 || random.nextInt(steps / 2) == 0) {
                addIndex(large);
            }
            play(step < steps ? 60 : 5, step < steps ? 5 : 60, steps);
            if (step % (large ? 300 : 9) == 0) {
                compare();
            }
        }
        compare();
        table.release();
        assertEquals(0, allocator.budget().bytes());
    }

    private void play(int inserts, int removals, int steps) {
        int choice = random.nextInt(100);
        if (model.rows.isEmpty() || choice < inserts) {
            insert();
        } else if (choice < inserts + removals) {
            remove();
        } else if (random.nextInt(steps / 25) == 0) {
            changeStorage();
        } else {
            List.<Runnable>of(this::update, this::exchange, this::move, this::recut)
                    .get(choice % 4)
                    .run();
        }
    }

    private void addIndex(boolean large) {
        List<Integer> shuffled = new ArrayList<>(ALL);
        Collections.shuffle(shuffled, random);
        int kind = random.nextInt(5);
        boolean unique = kind == 1 || kind == 3;
        List<Integer> key =
                shuffled.subList(
                        0, unique && large ? 4 : 1 + random.nextInt(4) / 2 + random.nextInt(4) / 3);
        boolean descends = kind > 1 && random.nextBoolean();
        KeyPart[] parts =
                key.stream().map(column -> columns.part(column, kind < 2)).toArray(KeyPart[]::new);
        parts[0] = descends ? parts[0].descending() : parts[0];
        long distinct =
                model.values.values().stream()
                        .map(cells -> key.stream().map(cells::get).toList())
                        .distinct()
                        .count();
        long bytes = allocator.budget().bytes();
        Runnable add =
                () -> {
                    KeyedIndex index =
                            switch (kind) {
                                case 0 -> table.hashIndex(parts);
                                case 1 -> table.uniqueHashIndex(parts);
                                case 2 -> table.orderedIndex(parts);
                                case 3 -> table.uniqueOrderedIndex(parts);
                                default -> table.groupedIndex(sequence, parts);
                            };
                    model.arrivals.put(new Spec(index, key, descends), new ArrayList<>(model.rows));
                };
        if (attempt(unique && distinct < model.rows.size(), add)) {
            saved = null;
        } else {
            assertEquals(bytes, allocator.budget().bytes());
        }
    }

    private void insert() {
        List<Object> cells = randomCells();
        Insertion insertion = columns.fill(table.stage(), cells, ALL);
        int choice = model.rows.isEmpty() ? 0 : random.nextInt(20);
        int segment =
                choice == 1 ? random.nextInt(model.segments.size() + 1) : model.segments.size() - 1;
        long neighbour = choice < 8 ? model.lastOf(segment) : anyRow();
        boolean before = choice >= 14;
        if (choice == 1) {
            insertion.atEndOf(sequence, segment);
        } else if (before) {
            insertion.before(sequence, neighbour);
        } else if (choice >= 8) {
            insertion.after(sequence, neighbour);
        }
        attempt(
                model.clashes(Map.of(Handle.NONE, cells)),
                () -> {
                    long row = insertion.insert();
                    model.insert(row, cells);
                    model.place(row, neighbour, before);
                });
    }

    private void remove() {
        long row = anyRow();
        Index index = table.indexes().get(random.nextInt(table.indexes().size()));
        long next = index.next(index.cursorOf(row));
        List<Long> expected = next == Cursor.END ? List.of() : List.of(index.rowAt(next));
        assertEquals(
                expected,
                TableComparison.walk(
                        index, index.removeAt(index.cursorOf(row)), cursor -> Cursor.END));
        model.remove(row);
        assertFalse(table.isLive(row));
    }

    private void update() {
        long row = anyRow();
        List<Integer> given = ALL.stream().filter(column -> random.nextInt(3) == 0).toList();
        List<Object> cells = merge(model.values.get(row), randomCells(), given);
        attempt(
                model.clashes(Map.of(row, cells)),
                () -> {
                    if (given.size() == 1) {
                        columns.set(row, given.get(0), cells.get(given.get(0)));
                    } else {
                        columns.fill(table.update(row), cells, given).apply();
                    }
                    model.update(row, cells, given);
                });
    }

    private void exchange() {
        long one = anyRow();
        long other = anyRow();
        Spec spec =
                model.arrivals.keySet().stream().skip(random.nextInt(6)).findFirst().orElse(null);
        List<Integer> given =
                spec == null ? List.of(random.nextInt(ModelColumns.COUNT)) : spec.columns();
        List<Object> oneCells = merge(model.values.get(one), model.values.get(other), given);
        List<Object> otherCells = merge(model.values.get(other), model.values.get(one), given);
        attempt(
                one != other && model.clashes(Map.of(one, oneCells, other, otherCells)),
                () -> {
                    if (spec == null) {
                        columns.column(given.get(0)).exchange(one, other);
                    } else {
                        spec.index().exchangeKeys(one, other);
                    }
                    if (one != other) {
                        model.update(one, oneCells, given);
                        model.update(other, otherCells, given);
                    }
                });
    }

    private void move() {
        long row = anyRow();
        long other = anyRow();
        int choice = random.nextInt(5);
        int segment =
                choice == 2 ? random.nextInt(model.segments.size() + 1) : model.segments.size() - 1;
        long neighbour =
                choice < 2
                        ? other
                        : choice == 3 ? model.segments.get(0).get(0) : model.lastOf(segment);
        attempt(
                false,
                () -> {
                    switch (choice) {
                        case 0 -> sequence.moveBefore(row, other);
                        case 1 -> sequence.moveAfter(row, other);
                        case 2 -> sequence.moveToEndOf(row, segment);
                        case 3 -> sequence.moveToFront(row);
                        default -> sequence.moveToBack(row);
                    }
                    model.place(row, neighbour, choice == 0 || choice == 3);
                });
    }

    private void recut() {
        long row = anyRow();
        int at = model.segmentOf(row);
        List<Long> segment = model.segments.get(at);
        if (at + 1 < model.segments.size() && random.nextBoolean()) {
            sequence.joinWithNext(at);
            segment.addAll(model.segments.remove(at + 1));
            return;
        }
        List<Long> tail = segment.subList(segment.indexOf(row), segment.size());
        assertEquals(tail.size() < segment.size(), sequence.cutBefore(row));
        model.segments.add(at + 1, new ArrayList<>(tail));
        tail.clear();
        model.segments.removeIf(List::isEmpty);
    }

    /** A rollback spans many inserts or removals, and so growths and shrinks. */
    private void changeStorage() {
        PlainTable past = saved;
        if (random.nextBoolean()) {
            attempt(false, () -> table.setCapacity(table.leastCapacity() + random.nextInt(3)));
        } else if (past == null || random.nextInt(3) > 0) {
            history.save(history.isEmpty() ? 0 : history.newestFrame() + 1);
            assertEquals(history.checksum(), history.checksum(history.newestFrame()));
            Table tight = Table.fixed(table.slotsUsed());
            tight.copyFrom(table);
            tight.validate();
            assertEquals(table, tight);
            saved = model.copy();
        } else if (attempt(false, () -> history.restore(history.newestFrame()))) {
            model = past.copy();
        }
    }

    /** Runs an edit, perhaps with a failure injected, and returns whether it went through. */
    private boolean attempt(boolean clashes, Runnable edit) {
        columns.untilFailure = random.nextInt(8) == 0 ? 1 + random.nextInt(25) : 0;
        allocator.refuse(random.nextInt(3) == 0 ? 1 + random.nextInt(12) : 0);
        long cursor = sequence.first();
        int capacity = table.capacity();
        try {
            edit.run();
            assertFalse(clashes);
            return true;
        } catch (DuplicateKeyException clash) {
            assertTrue(clashes && table.isLive(clash.existingRow()));
        } catch (KeyRejectedException rejected) {
            assertInstanceOf(ModelColumns.Failure.class, rejected.getCause());
        } catch (RefusingAllocator.Refusal refusal) {
            assertEquals(table.storageBytes(), allocator.budget().bytes());
        } finally {
            columns.untilFailure = 0;
            allocator.refuse(0);
        }
        assertTrue(cursor == sequence.first() || capacity != table.capacity());
        return false;
    }

    private void compare() {
        List<List<Object>> probes = new ArrayList<>(List.of(randomCells()));
        for (int probe = 0; probe < 2 && !model.rows.isEmpty(); probe++) {
            probes.add(model.values.get(anyRow()));
        }
        new TableComparison(table, columns, sequence, model).compareAll(probes, random);
    }

    private long anyRow() {
        return model.rows.get(random.nextInt(model.rows.size()));
    }

    private List<Object> randomCells() {
        return ALL.stream()
                .map(column -> ModelColumns.sample(column, random.nextInt(ranges[column])))
                .toList();
    }

    private static List<Object> merge(List<Object> old, List<Object> fresh, List<Integer> given) {
        return ALL.stream()
                .map(column -> (given.contains(column) ? fresh : old).get(column))
                .toList();
    }
}
