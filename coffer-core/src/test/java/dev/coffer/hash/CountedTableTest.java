package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subjects;
import dev.coffer.internal.hash.HashSubject;
import dev.coffer.internal.hash.KeyedSubject;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Container;
import dev.coffer.memory.Overflow;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The corners of searching, on the hashed multisets, multimaps and caches. */
class CountedTableTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();
    private static final int STRINGS = 1 << 15;

    static Stream<Named<KeyedSubject<?>>> tables() {
        return Subjects.keyed().stream()
                .filter(subject -> !(subject instanceof HashSubject))
                .map(subject -> Named.of(subject.title(), subject));
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends Container<C>> void everyKeyOfAFullTinyTableIsFoundAfterEveryStep(
            KeyedSubject<C> subject) {
        C table = subject.fixed(18, PLAIN, Overflow.REFUSE);
        Set<Integer> present = new HashSet<>();
        for (int key : new Random(1).ints(4000, -25, 25).toArray()) {
            assertEquals(present.remove(key), subject.removeKey(table, key));
            if (present.size() < 18 && present.add(key / 2 * 2 + 1)) {
                subject.addKey(table, key / 2 * 2 + 1);
            }
            assertTrue(
                    IntStream.range(-26, 26)
                            .allMatch(any -> present.contains(any) == subject.hasKey(table, any)));
        }
    }

    @ParameterizedTest
    @MethodSource("tables")
    <C extends Container<C>> void aMissEndsAtEveryExactSize(KeyedSubject<C> subject) {
        for (int size = 1; size <= 512; size += size < 32 ? 1 : size) {
            C fixed = subject.fixed(size, PLAIN, Overflow.REFUSE);
            C trimmed = subject.growable(PLAIN);
            IntStream.range(0, size).forEach(key -> subject.addKey(fixed, key));
            IntStream.range(0, 3 * size).forEach(key -> subject.addKey(trimmed, key));
            IntStream.range(size, 3 * size).forEach(key -> subject.removeKey(trimmed, key));
            trimmed.setCapacity(size);
            C copy = subject.growable(PLAIN);
            copy.copyFrom(trimmed);
            for (C table : List.of(fixed, trimmed, copy)) {
                assertTrue(subject.hasKey(table, size - 1));
                IntStream.range(size, size + 50)
                        .forEach(key -> assertFalse(subject.hasKey(table, key)));
            }
        }
    }

    @Test
    void stringsWithOneHashCodeAreSpread() {
        ObjectMultiset<String> multiset = new ObjectMultiset<>();
        ObjectObjectMultimap<String, String> multimap = new ObjectObjectMultimap<>();
        ObjectLruCache<String, String> cache = new ObjectLruCache<>(STRINGS);
        forEachColliding(multiset::add);
        forEachColliding(key -> multimap.add(key, key));
        forEachColliding(key -> cache.put(key, key));
        for (ProbeStats stats :
                List.of(multiset.probeStats(), multimap.probeStats(), cache.probeStats())) {
            assertEquals(STRINGS, stats.size());
            assertTrue(stats.meanComparisons() < 1.2 && stats.slots() <= 4 * STRINGS, "" + stats);
            assertTrue(stats.extraInsertProbes() < 2 * STRINGS, "" + stats);
        }
        forEachColliding(
                key ->
                        assertTrue(
                                multiset.contains(key)
                                        && multimap.contains(key, key)
                                        && cache.get(key).equals(key)));
    }

    private static void forEachColliding(Consumer<String> action) {
        for (int bits = STRINGS; bits < 2 * STRINGS; bits++) {
            action.accept(Integer.toBinaryString(bits).replace("1", "BB").replace("0", "Aa"));
        }
    }
}
