package dev.coffer.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import org.junit.jupiter.api.Test;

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
        assertEquals(
                "a\n<!-- x -->\nnew\n<!-- /x -->\nb", Markdown.withSection(page, "x", "new\n"));
        assertThrows(IllegalArgumentException.class, () -> Markdown.withSection(page, "y", ""));
    }
}
