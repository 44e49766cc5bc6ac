package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.intrusive.HashLink;
import dev.coffer.intrusive.IntrusiveObjectMap;
import dev.coffer.intrusive.Links;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Steps;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keys whose hash codes collide, but whose values a table can read. */
class WeakHashTest {
    /** Each gives distinct keys with one hash code. */
    enum Colliding {
        LONG(i -> twice(i)),
        DOUBLE(i -> Double.longBitsToDouble(twice(i))),
        ID(i -> new UUID(i, i)),
        INSTANT(i -> Instant.ofEpochSecond(51L * (1_000_000 - i), i)),
        DURATION(i -> Duration.ofSeconds(51L * (1_000_000 - i), i)),
        DATE_TIME(i -> LocalDateTime.of(LocalDate.EPOCH, LocalTime.ofNanoOfDay(twice(i))));

        @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
        private final IntFunction<Object> key;

        Colliding(IntFunction<Object> key) {
            this.key = key;
        }

        List<Object> keys(int count) {
            return IntStream.range(0, count).mapToObj(key).toList();
        }

        private static long twice(int bits) {
            return (long) bits << 32 | bits;
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyContainerAddsThemInLinearTime(Colliding kind) {
        assertEquals(1, kind.keys(5000).stream().map(Object::hashCode).distinct().count());
        for (int container = 0; container < adders().size(); container++) {
            int which = container;
            Steps.assertLinear(
                    kind + " into container " + which,
                    500,
                    n -> {
                        List<Object> keys = kind.keys(n);
                        return () -> keys.forEach(adders().get(which));
                    });
        }
    }

    @ParameterizedTest
    @EnumSource
    void everySearchFindsThemAmongOtherKeys(Colliding kind) {
        ObjectSet<Object> set = new ObjectSet<>();
        Set<Object> model = new HashSet<>();
        List<Object> keys = kind.keys(600);
        for (int i = 0; i < 500; i++) {
            for (Object key : List.of(keys.get(i), i, "text" + i)) {
                assertEquals(model.add(key), set.add(key));
            }
        }
        set.setSeed(3);
        set.validate();
        assertEquals(model, set);
        assertEquals(model.hashCode(), set.hashCode());
        Object[] wanted = kind.keys(600).toArray();
        long[] cursors = new long[wanted.length];
        set.findAll(wanted, 0, wanted.length, cursors, 0);
        for (int i = 0; i < wanted.length; i++) {
            assertEquals(i < 500, cursors[i] != Cursor.END);
            assertEquals(cursors[i], set.find(wanted[i]));
            assertEquals(cursors[i], set.findAs(wanted[i], new ByEquals()));
            assertEquals(set.find(i), set.findAs(i, new ByEquals()));
            assertEquals(set.find("text" + i), set.findText("text" + i));
        }
    }

    @ParameterizedTest
    @EnumSource
    void partingThemMakesNoGarbage(Colliding kind) {
        Object[] keys = kind.keys(300).toArray();
        Garbage.assertNone(
                () -> {
                    ObjectSet<Object> set = ObjectSet.fixed(keys.length);
                    return () -> {
                        for (Object key : keys) {
                            set.add(key);
                        }
                    };
                });
    }

    @Test
    void aPackedGridCostsFindAsOnlyTheKeysWithItsCode() {
        int side = 200;
        ObjectSet<Object> grid = new ObjectSet<>();
        IntStream.range(0, side * side).forEach(i -> grid.add((long) (i / side) << 32 | i % side));
        assertTrue(grid.probeStats().meanComparisons() < 3, grid.probeStats().toString());
        assertTrue(1 << grid.wayBits <= 4 * side, grid.wayBits + " bits");
        ByEquals lookup = new ByEquals();
        assertEquals(Cursor.END, grid.findAs(1000L << 32 | 1000, lookup));
        assertTrue(lookup.comparisons < 2 * side, lookup.comparisons + " comparisons");
    }

    @Test
    void findAsComparesAFewOfAnyNumberOfOrdinaryIds() {
        ObjectSet<Object> ids = new ObjectSet<>();
        ByEquals lookup = new ByEquals();
        IntStream.range(0, 250_000).forEach(n -> ids.add(base62(n)));
        assertTrue(ids.wayBits > 0 && ids.wayBits <= 6, ids.wayBits + " bits");
        for (int n = 0; n < 500; n++) {
            assertEquals(base62(n * 500), ids.keyAt(ids.findAs(base62(n * 500), lookup)));
        }
        assertTrue(lookup.comparisons < 500 * 10, lookup.comparisons + " comparisons");
    }

    private static String base62(int n) {
        String digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
        return (n < 62 ? "" : base62(n / 62)) + digits.charAt(n % 62);
    }

    private static List<Consumer<Object>> adders() {
        ObjectIntMap<Object> map = new ObjectIntMap<>();
        ObjectObjectMultimap<Object, Object> multimap = new ObjectObjectMultimap<>();
        ObjectLruCache<Object, Object> cache = new ObjectLruCache<>(1 << 20);
        IntrusiveObjectMap<Object, Entry> linked =
                new IntrusiveObjectMap<>(Links.inherited(), entry -> entry.value);
        return List.of(
                new ObjectSet<>()::add,
                new ObjectMultiset<>()::add,
                key -> map.computeIfAbsent(key, absent -> 1),
                key -> multimap.add(key, key),
                key -> cache.put(key, key),
                key -> assertTrue(linked.add(new Entry(key)) && linked.containsKey(key)));
    }

    private static final class Entry extends HashLink<Entry> {
        final Object value;

        Entry(Object value) {
            this.value = value;
        }
    }

    private static final class ByEquals implements KeyLookup<Object, Object> {
        int comparisons;

        @Override
        public int hash(Object probe) {
            return probe.hashCode();
        }

        @Override
        public boolean matches(Object probe, Object key) {
            comparisons++;
            return probe.equals(key);
        }
    }
}
