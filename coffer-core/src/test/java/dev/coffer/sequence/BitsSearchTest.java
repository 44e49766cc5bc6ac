package dev.coffer.sequence;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayType;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.testing.Steps;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Searches from the ends of long rows, which remember how far they came. */
class BitsSearchTest {
    private static final int LONGEST = 6000;

    private final Random random = new Random(14);

    @Test
    void noWriteLeavesASearchWithAFalseMemory() {
        Bits bits = new Bits();
        Bits other = new Bits();
        for (int round = 0; round < 20_000; round++) {
            write(round % 8 == 0 ? other : bits, round % 8 == 0 ? bits : other);
            for (Bits row : new Bits[] {bits, other}) {
                switch (random.nextInt(6)) {
                    case 0 -> assertEquals(scan(row, true, 1), row.nextSet(0));
                    case 1 -> assertEquals(scan(row, false, 1), row.nextClear(0));
                    case 2 -> assertEquals(scan(row, true, -1), row.previousSet(LONGEST));
                    case 3 -> assertEquals(scan(row, false, -1), row.previousClear(LONGEST));
                    default -> row.validate();
                }
            }
        }
    }

    @Test
    void threadsMaySearchARowThatNoneChanges() {
        Bits bits = new Bits();
        bits.resize(100_000);
        for (int round = 0; round < 200; round++) {
            int only = random.nextInt(bits.size());
            bits.set(only);
            assertTrue(
                    IntStream.range(0, 16)
                            .parallel()
                            .allMatch(reader -> bits.firstSet() == only && bits.lastSet() == only));
            bits.clear(only);
        }
    }

    @Test
    void drainingOrFillingFromEitherEndIsLinear() {
        for (int gap : new int[] {1, 500}) {
            Steps.assertLinear(
                    "draining",
                    3000,
                    n -> {
                        Bits bits = new Bits();
                        IntStream.range(0, n).forEach(index -> bits.set(index * gap));
                        return () -> {
                            for (int turn = 0; bits.any(); turn++) {
                                bits.clear(turn % 2 == 0 ? bits.firstSet() : bits.lastSet());
                            }
                        };
                    });
        }
        Steps.assertLinear(
                "filling",
                3000,
                n ->
                        () -> {
                            Bits bits = new Bits();
                            bits.resize(n);
                            for (int turn = 0; !bits.all(); turn++) {
                                bits.set(turn % 2 == 0 ? bits.firstClear() : bits.lastClear());
                            }
                        });
        Steps.assertLinear(
                "a work list",
                3000,
                n ->
                        () -> {
                            Bits bits = new Bits();
                            bits.set(0);
                            for (int index = 0; index < n; index = bits.nextSet(0)) {
                                bits.flip(index);
                                bits.set(index + 1);
                            }
                        });
    }

    @Test
    void resizingKeepsWhatIsKnownOfTheBitsThatStay() {
        Steps.assertLinear(
                "filling a row that is lengthened when full",
                10_000,
                n ->
                        () -> {
                            Bits bits = new Bits();
                            while (bits.size() < n) {
                                if (bits.all()) {
                                    bits.resize(bits.size() + 2);
                                }
                                bits.set(bits.firstClear());
                            }
                        });
        Steps.assertLinear(
                "shortening a clear row",
                10_000,
                n ->
                        () -> {
                            Bits bits = new Bits();
                            bits.resize(n);
                            while (!bits.isEmpty() && bits.none() && bits.lastSet() < 0) {
                                bits.resize(bits.size() - 1);
                            }
                        });
    }

    @Test
    void aOnceLargeRowCostsOnlyItsLength() {
        Steps.assertConstant(
                "a short row",
                100_000,
                n -> {
                    Bits bits = new Bits();
                    bits.set(n);
                    bits.clear();
                    return () -> {
                        bits.set(5);
                        bits.flipAll();
                        bits.shiftUp(bits.count() - bits.lastSet());
                        bits.checksum();
                        bits.clearAll();
                        bits.clear();
                    };
                });
    }

    @Test
    void aGrowableRowNamesItsLimit() {
        String limit = "cannot hold 2147483648 elements; its limit is " + ArrayType.MAX_LENGTH;
        assertRefused(ContainerFullException.class, limit, () -> new Bits().set(Integer.MAX_VALUE));
        assertRefused(
                ContainerFullException.class,
                limit,
                () -> IntList.of(1).addCopies(0, Integer.MAX_VALUE, 0));
    }

    private void write(Bits bits, Bits other) {
        int from = random.nextInt(LONGEST);
        int to = from + random.nextInt(LONGEST - from);
        switch (random.nextInt(24)) {
            case 0, 1 -> bits.set(from);
            case 2, 3 -> bits.clear(from);
            case 4 -> bits.flip(from);
            case 5 -> bits.set(from, to);
            case 6 -> bits.clear(from, to);
            case 7 -> bits.flip(from, to);
            case 8 -> bits.resize(from);
            case 9, 10 -> bits.setAll();
            case 11, 12 -> bits.clearAll();
            case 13 -> bits.set(from, to % 2 == 0);
            default -> rewrite(bits, other, from);
        }
    }

    private void rewrite(Bits bits, Bits other, int distance) {
        switch (random.nextInt(10)) {
            case 0 -> bits.shiftUp(distance);
            case 1 -> bits.shiftDown(distance);
            case 2 -> bits.and(other);
            case 3 -> bits.andNot(other);
            case 4 -> bits.or(other);
            case 5 -> bits.xor(other);
            case 6 -> bits.swap(other);
            case 7 -> bits.copyFrom(other);
            case 8 -> bits.setCapacity(bits.size());
            default -> bits.release();
        }
    }

    private static int scan(Bits bits, boolean value, int step) {
        int index = step > 0 ? 0 : bits.size() - 1;
        while (index >= 0 && index < bits.size() && bits.get(index) != value) {
            index += step;
        }
        return index < bits.size() ? index : -1;
    }
}
