package dev.coffer.examples.skirmish;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.examples.skirmish.render.Renderer;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.pool.Scratch;
import org.junit.jupiter.api.Test;

class RendererTest {
    private final Field field = new Field();

    @Test
    void aRendererThatDoesNotFitKeepsNoMemory() {
        Budget ample = Budget.root("ample");
        new Renderer(field.planner, new Scratch(), ample).close();
        for (long limit = ample.peakBytes() - 1; limit > 0; limit -= 100) {
            Budget tight = Budget.root("tight", limit);
            assertThrows(
                    BudgetExceededException.class,
                    () -> new Renderer(field.planner, new Scratch(), tight));
            assertEquals(0, tight.bytes(), "limit " + limit);
        }
    }
}
