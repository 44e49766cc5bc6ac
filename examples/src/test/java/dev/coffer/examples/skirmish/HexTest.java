package dev.coffer.examples.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.examples.skirmish.world.Route;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HexTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 6, 7})
    void distancesAndSpiralsAgreeWithAFlood(int column) {
        int centre = Hex.of(column, 2);
        Set<Integer> seen = new HashSet<>(Set.of(centre));
        for (int radius = 1; radius <= 8; radius++) {
            Set<Integer> ring = new HashSet<>();
            for (int hex : seen) {
                for (int direction = 0; direction < Hex.DIRECTIONS; direction++) {
                    int next = Hex.neighbour(hex, direction);
                    assertEquals(hex, Hex.neighbour(next, Hex.opposite(direction)));
                    ring.add(next);
                }
            }
            ring.removeAll(seen);
            seen.addAll(ring);
            for (int at = Hex.countWithin(radius - 1); at < Hex.countWithin(radius); at++) {
                int hex = Hex.around(centre, at);
                assertTrue(ring.remove(hex));
                assertEquals(radius, Hex.distance(centre, hex));
                assertEquals(hex, Hex.of(Hex.x(hex), Hex.y(hex)));
            }
            assertEquals(Set.of(), ring);
        }
    }

    @Test
    void aRouteHoldsItsLongestAndRefusesMore() {
        int[] south = new int[Route.MAX_STEPS];
        Arrays.fill(south, 3);
        assertEquals(Hex.of(0, 21), Route.end(Hex.of(0, 0), Route.of(south)));
        assertThrows(IllegalArgumentException.class, () -> Route.prepend(0, Route.of(south)));
    }
}
