package dev.coffer.benchmarks.hidden;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.benchmarks.Library;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SameWorkTest {
    @ParameterizedTest
    @EnumSource(Library.class)
    void smallContainersGiveTheJdksAnswers(Library library) {
        assertEquals(coldAnswers(Library.JDK), coldAnswers(library));
    }

    @ParameterizedTest
    @EnumSource(Library.class)
    void hashMapsGiveTheJdksAnswers(Library library) {
        assertEquals(hashAnswers(Library.JDK), hashAnswers(library));
    }

    @ParameterizedTest
    @EnumSource(names = {"COFFER", "FASTUTIL"})
    void treesAndSortsGiveTheJdksAnswers(Library library) {
        assertEquals(orderAnswers(Library.JDK), orderAnswers(library));
    }

    @Test
    void eachMapHasItsOwnKeyClassAndHalfOfItsProbesHit() {
        Object[][] keys = KeyClass.keys();
        Object[][] probes = KeyClass.probes();
        assertEquals(
                KeyClass.ALL_KEYS, Arrays.stream(keys).flatMap(Arrays::stream).distinct().count());
        assertEquals(
                keys.length, Arrays.stream(keys).map(own -> own[0].getClass()).distinct().count());
        for (int type = 0; type < keys.length; type++) {
            long hits = Arrays.stream(probes[type]).filter(Set.of(keys[type])::contains).count();
            assertEquals(0.5, (double) hits / KeyClass.SIZE, 0.05);
        }
    }

    /** There are enough rounds to come back to entries that earlier ones wrote. */
    private static List<Long> coldAnswers(Library library) {
        ColdBenchmark cold = new ColdBenchmark();
        cold.library = library;
        cold.fill();
        List<Long> answers = new ArrayList<>();
        for (int round = 0; round < 30; round++) {
            answers.add(cold.smallLists());
            answers.add(cold.smallMaps());
        }
        return answers;
    }

    private static List<Long> hashAnswers(Library library) {
        MixedHashBenchmark maps = new MixedHashBenchmark();
        maps.library = library;
        maps.prepare();
        return List.of(maps.hashLookUp(), maps.hashRemoveAndPut(), maps.hashLookUp());
    }

    private static List<?> orderAnswers(Library library) {
        MixedOrderBenchmark orders = new MixedOrderBenchmark();
        orders.library = library;
        orders.prepare();
        orders.sort();
        return List.of(orders.treeLookUp(), Arrays.stream(orders.sorted).map(List::of).toList());
    }
}
