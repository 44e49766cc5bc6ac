package dev.coffer;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.hash.IntObjectMap;
import dev.coffer.intrusive.IntrusiveList;
import dev.coffer.intrusive.Links;
import dev.coffer.intrusive.ListLink;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.pool.ObjectPool;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.Table;
import dev.coffer.testing.Garbage;
import dev.coffer.text.StringPool;
import dev.coffer.text.Text;
import dev.coffer.text.TextSlice;
import dev.coffer.text.Utf8Text;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.OffsetTime;
import java.time.Period;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.ConcurrentModificationException;
import java.util.Currency;
import java.util.Date;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.PriorityBlockingQueue;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A checksum sees what is inside an object, or says how to make it. */
class ObjectChecksumTest {
    private record Move(int x) {}

    private record Attack(int x) {}

    private record Every(
            boolean on, byte b, char c, short s, int i, long l, float f, double d, Object o) {}

    private enum Side {
        FIRST,
        SECOND
    }

    private enum Phase {
        FIRST
    }

    private static final LocalDateTime NOON = LocalDateTime.of(2000, 1, 1, 12, 0);

    /** Each gives different values for 0 and 1, which differ in one detail. */
    private static final List<IntFunction<Object>> VALUES =
            List.of(
                    n -> new Every(n == 1, (byte) 0, 'a', (short) 0, 0, 0, 0, 0, null),
                    n -> new Every(true, (byte) n, 'a', (short) 0, 0, 0, 0, 0, null),
                    n -> new Every(true, (byte) 0, (char) n, (short) 0, 0, 0, 0, 0, null),
                    n -> new Every(true, (byte) 0, 'a', (short) n, 0, 0, 0, 0, null),
                    n -> new Every(true, (byte) 0, 'a', (short) 0, n, 0, 0, 0, null),
                    n -> new Every(true, (byte) 0, 'a', (short) 0, 0, (long) n << 40, 0, 0, null),
                    n -> new Every(true, (byte) 0, 'a', (short) 0, 0, 0, n / 4f, 0, null),
                    n -> new Every(true, (byte) 0, 'a', (short) 0, 0, 0, 0, n / 4.0, null),
                    n -> new Every(true, (byte) 0, 'a', (short) 0, 0, 0, 0, 0, new Move(n)),
                    n -> n == 0 ? new Move(1) : new Attack(1),
                    n -> Side.values()[n],
                    n -> n == 0 ? Side.FIRST : Phase.FIRST,
                    n -> new UUID(n, 0),
                    n -> new UUID(0, n),
                    n -> BigInteger.valueOf(n),
                    n -> BigInteger.valueOf(2 + n).shiftLeft(64),
                    n -> BigInteger.valueOf(2 * n - 1).shiftLeft(64),
                    n -> BigDecimal.valueOf(n),
                    n -> BigDecimal.valueOf(1, n),
                    n -> List.of(n, 1 - n),
                    n -> new LinkedList<>(List.of(n, 1 - n)),
                    n -> new ArrayDeque<>(List.of(n, 1 - n)),
                    n -> new LinkedHashSet<>(List.of(n, 1 - n)),
                    n -> Set.of(2 - n, 3 + n),
                    n -> Map.of("a", n, "b", 1 - n),
                    n -> Map.of(n, "a"),
                    ObjectChecksumTest::linkedMap,
                    n -> new Move[] {new Move(n)},
                    n -> new int[] {0, n},
                    n -> new int[n],
                    n -> new long[] {n},
                    n -> new byte[] {(byte) n},
                    n -> new short[] {(short) n},
                    n -> new char[] {(char) n},
                    n -> new float[] {n / 4f},
                    n -> new double[] {n / 4.0},
                    n -> new boolean[] {n == 1},
                    Optional::of,
                    n -> Optional.of(n).filter(value -> value == 0),
                    OptionalInt::of,
                    OptionalLong::of,
                    n -> OptionalDouble.of(n / 4.0),
                    n -> BitSet.valueOf(new long[] {n, 1}),
                    n -> Instant.ofEpochSecond(0, n),
                    Duration::ofNanos,
                    Period::ofDays,
                    Period::ofMonths,
                    LocalDate::ofEpochDay,
                    LocalTime::ofNanoOfDay,
                    NOON::plusNanos,
                    NOON::plusDays,
                    n -> OffsetTime.of(LocalTime.NOON, ZoneOffset.ofHours(n)),
                    n -> OffsetDateTime.of(NOON, ZoneOffset.ofHours(n)),
                    n -> ZonedDateTime.of(NOON.plusNanos(n), ZoneOffset.UTC),
                    Year::of,
                    n -> YearMonth.of(2000, 1 + n),
                    n -> MonthDay.of(1, 1 + n),
                    Date::new,
                    n -> n == 0 ? Locale.UK : Locale.US,
                    n -> Currency.getInstance(n == 0 ? "EUR" : "USD"),
                    n -> URI.create("unit:" + n),
                    n -> n == 0 ? Move.class : Attack.class,
                    n -> new StringBuilder().append(n),
                    n -> Text.of("t" + n),
                    n -> Utf8Text.of("é" + n),
                    n -> new TextSlice("01", n, n + 1),
                    n -> ObjectList.of(IntList.of(n)),
                    ObjectChecksumTest::linkedList,
                    ObjectChecksumTest::intrusiveList,
                    ObjectChecksumTest::stringPool,
                    ObjectChecksumTest::objectPool,
                    ObjectChecksumTest::table);

    @Test
    void equalValuesAgreeAndOthersDiffer() {
        for (IntFunction<Object> value : VALUES) {
            String what = VALUES.indexOf(value) + ": " + value.apply(0).getClass();
            assertEquals(sum(value.apply(1)), sum(value.apply(1)), what);
            assertNotEquals(sum(value.apply(0)), sum(value.apply(1)), what);
        }
    }

    @Test
    void valuesHaveTheSameChecksumOnEveryJvm() {
        assertEquals(
                2699658357445620214L, sum(VALUES.stream().map(value -> value.apply(1)).toList()));
    }

    @Test
    void theOrderOfAHashedCollectionDoesNotCount() {
        List<Integer> numbers = List.of(3, 100, 1, 64);
        assertEquals(sum(new TreeSet<>(numbers)), sum(Set.copyOf(numbers)));
        assertEquals(sum(new TreeSet<>(numbers)), sum(new HashSet<>(numbers)));
    }

    @Test
    void theOrderOfAQueueCountsUnlessItHasPriorities() {
        List<Integer> one = List.of(1, 2, 3);
        List<Integer> other = List.of(1, 3, 2);
        assertNotEquals(
                sum(new ConcurrentLinkedQueue<>(one)), sum(new ConcurrentLinkedQueue<>(other)));
        assertNotEquals(sum(linkedQueue(one)), sum(linkedQueue(other)));
        assertEquals(sum(new PriorityQueue<>(one)), sum(new PriorityQueue<>(other)));
        assertEquals(
                sum(new PriorityBlockingQueue<>(one)), sum(new PriorityBlockingQueue<>(other)));
    }

    @Test
    void aBareObjectCountsAsPresent() {
        assertEquals(sum(new Object()), sum(new Object()));
        assertNotEquals(sum(new Object()), sum(null));
    }

    @Test
    void theWayOutForAClassWithNoNameIsItsSupertype() {
        interface Trigger extends Runnable {}
        class Shape {}
        Trigger lambda = () -> {};
        assertRefused(IllegalArgumentException.class, "leaveOut(Trigger.class)", () -> sum(lambda));
        assertRefused(
                IllegalArgumentException.class, "leaveOut(Shape.class)", () -> sum(new Shape() {}));
    }

    @Test
    void anOpaqueObjectIsRefusedWithTheWaysOut() {
        final class Sprite {}
        IntObjectMap<Object> map = new IntObjectMap<>();
        map.put(1, Optional.of(new Sprite()));
        for (String way :
                List.of("Checksummed", "define(Sprite.class", "Checksum.leaveOut(Sprite.class)")) {
            assertRefused(IllegalArgumentException.class, way, map::checksum);
        }
        Checksum.leaveOut(Sprite.class);
        assertEquals(sum(new Sprite()), sum(new Sprite()));
        assertNotEquals(sum(new Sprite()), sum(null));
    }

    @Test
    void theNearestDefinitionCounts() {
        interface Sized {
            int size();
        }
        interface Round extends Sized {}
        record Ball(int size, int colour) implements Round {}

        assertNotEquals(sum(new Ball(1, 1)), sum(new Ball(1, 2)));
        Checksum.define(Sized.class, Sized::size);
        assertEquals(sum(new Ball(1, 1)), sum(new Ball(1, 2)));
        assertNotEquals(sum(new Ball(1, 1)), sum(new Ball(2, 1)));
        Checksum.define(Ball.class, Ball::colour);
        assertEquals(sum(new Ball(1, 1)), sum(new Ball(2, 1)));
    }

    @Test
    void aDefinitionThatWouldBeIgnoredIsRefused() {
        for (Class<?> type : List.of(String.class, Integer.class, int.class, Side.class)) {
            assertRefused(IllegalArgumentException.class, "always", () -> Checksum.leaveOut(type));
        }
        assertRefused(
                IllegalArgumentException.class, "each", () -> Checksum.leaveOut(Object.class));
    }

    @Test
    void aCycleIsRefusedAndLeavesNoTrace() {
        ObjectList<Object> outer = new ObjectList<>();
        outer.add(new ArrayList<>(List.of(outer)));
        assertRefused(IllegalArgumentException.class, "cycle", outer::checksum);

        Object deepest = Stream.iterate((Object) 1, List::of).skip(200).findFirst().orElseThrow();
        assertNotEquals(Checksum.addObject(0, 1), Checksum.addObject(0, deepest));
        assertRefused(
                IllegalArgumentException.class,
                "200",
                () -> Checksum.addObject(0, List.of(deepest)));
    }

    @Test
    void anElementThatChangesItsContainerIsCaught() {
        ObjectList<Checksummed> list = new ObjectList<>();
        list.add(() -> list.removeLast() == null ? 0 : 1);
        assertThrows(ConcurrentModificationException.class, list::checksum);
    }

    @Test
    void recordsAndNestedContainersMakeNoGarbage() {
        ObjectList<Object> list =
                ObjectList.of(
                        new Every(true, (byte) 1, 'a', (short) 1, 999, 999, 1, 1, new UUID(1, 2)),
                        IntList.of(1),
                        List.of(Side.FIRST, new int[3], BigInteger.TEN.pow(30), NOON),
                        Text.of("elf"));
        Garbage.assertNone(() -> list::checksum);
    }

    private static long sum(Object value) {
        ObjectList<Object> list = new ObjectList<>();
        list.add(value);
        return list.checksum();
    }

    private static Object linkedMap(int n) {
        Map<Integer, String> map = new LinkedHashMap<>();
        map.put(n, "");
        map.put(1 - n, "");
        return map;
    }

    private static Object linkedQueue(List<Integer> values) {
        IntLinkedList list = new IntLinkedList(new IntNodePool());
        values.forEach(list::addLast);
        return list.asQueue();
    }

    private static Object linkedList(int n) {
        IntLinkedList list = new IntLinkedList(new IntNodePool());
        list.addLast(n);
        return list;
    }

    private static Object intrusiveList(int n) {
        final class Spark extends ListLink<Spark> implements Checksummed {
            @Override
            public long checksum() {
                return n;
            }
        }
        IntrusiveList<Spark> list = new IntrusiveList<>(Links.inherited());
        list.addLast(new Spark());
        return list;
    }

    private static Object stringPool(int n) {
        StringPool pool = new StringPool();
        pool.intern("s" + n);
        return pool;
    }

    private static Object objectPool(int n) {
        ObjectPool<int[]> pool = new ObjectPool<>(() -> new int[1], array -> {});
        pool.acquire()[0] = n;
        return pool;
    }

    private static Object table(int n) {
        Table table = new Table();
        table.stage().set(table.objectColumn("move"), new Move(n)).insert();
        return table;
    }
}
