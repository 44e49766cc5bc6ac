package dev.coffer.benchmarks;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GridTest {
    @Test
    void leadsAreRivalOverCofferAndTheirMeanIsGeometric() {
        Grid grid = new Grid();
        grid.put("hit", "Coffer", new Grid.Cell(2, 0.01));
        grid.put("hit", "A", new Grid.Cell(1, 0));
        grid.put("hit", "B", new Grid.Cell(4, 0));
        grid.put("miss", "Coffer", new Grid.Cell(150, 0.104));
        grid.put("miss", "A", new Grid.Cell(1200, 0));
        grid.put("miss", "B", new Grid.Cell(675, 0));
        assertEquals(
                """
                | ns | Coffer | A | B | Lead over the fastest |
                |---|--:|--:|--:|--:|
                | hit | 2.00 ±1% | 1.00 ±0% | 4.00 ±0% | 0.50× |
                | miss | 150 ±10% | 1,200 ±0% | 675 ±0% | 4.50× |
                | **Lead, geometric mean** |  | **2.00×** | **3.00×** |  |
                """,
                grid.table("ns"));
    }

    @Test
    void onlyTheNamedSectionIsRewritten() {
        String page = "a\n<!-- x -->\nold\n<!-- /x -->\nb";
        assertEquals("a\n<!-- x -->\nnew\n<!-- /x -->\nb", Markdown.withSection(page, "x", "new\n"));
        assertThrows(IllegalArgumentException.class, () -> Markdown.withSection(page, "y", ""));
    }
}
