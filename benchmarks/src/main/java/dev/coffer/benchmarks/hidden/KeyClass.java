package dev.coffer.benchmarks.hidden;

import dev.coffer.algorithm.Permutations;
import java.util.Arrays;
import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Key classes that a game has in use at once. Three make a call site megamorphic. */
enum KeyClass {
    NAME(number -> "unit-" + number, (a, b) -> ((String) a).compareTo((String) b)),
    ID(number -> number * 0xd1342543de82ef95L, (a, b) -> ((Long) a).compareTo((Long) b)),
    PLAYER(KeyClass::player, (a, b) -> ((UUID) a).compareTo((UUID) b)),
    CELL(number -> new Cell(number / 16, number % 16), (a, b) -> ((Cell) a).compareTo((Cell) b));

    /** The keys that each container holds. */
    static final int SIZE = 2500;

    /** The keys of all four classes. */
    static final int ALL_KEYS = 4 * SIZE;

    @SuppressWarnings("ImmutableEnumChecker") // The lambdas have no state.
    private final IntFunction<Object> maker;

    @SuppressWarnings("ImmutableEnumChecker")
    final Comparator<Object> order;

    KeyClass(IntFunction<Object> maker, Comparator<Object> order) {
        this.maker = maker;
        this.order = order;
    }

    /** Returns, for each class, distinct keys in random order. */
    static Object[][] keys() {
        int[] numbers = IntStream.range(0, SIZE).map(index -> 2 * index).toArray();
        Permutations.shuffle(numbers, 0, SIZE, 1);
        return ofEachClass(numbers);
    }

    /** Returns keys of which about half are present, as equal objects, so that equals must run. */
    static Object[][] probes() {
        return ofEachClass(new SplittableRandom(2).ints(SIZE, 0, 2 * SIZE).toArray());
    }

    private static Object[][] ofEachClass(int[] numbers) {
        return Arrays.stream(values())
                .map(type -> Arrays.stream(numbers).mapToObj(type.maker).toArray())
                .toArray(Object[][]::new);
    }

    private static UUID player(int number) {
        SplittableRandom random = new SplittableRandom(number);
        return new UUID(random.nextLong(), random.nextLong());
    }

    /** Its rows are narrower than 31, so that no two cells share a hash code. */
    private record Cell(int row, int column) implements Comparable<Cell> {
        @Override
        public int compareTo(Cell other) {
            return row == other.row
                    ? Integer.compare(column, other.column)
                    : Integer.compare(row, other.row);
        }
    }
}
