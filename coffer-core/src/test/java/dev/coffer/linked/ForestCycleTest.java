package dev.coffer.linked;

import static dev.coffer.testing.Refusals.assertRefused;

import org.junit.jupiter.api.Test;

/** An unchecked move can make a cycle, which a walk must report instead of running for ever. */
class ForestCycleTest {
    private final IntForest forest = new IntNodePool().forest();
    private final long root = forest.addRoot(3);
    private final long elder = forest.addLastChild(root, 4);
    private final long younger = forest.addLastChild(root, 5);

    @Test
    void aWalkFindsACycleThatReturnsToItsTopAsASibling() {
        forest.moveUnderUnchecked(root, elder);
        forest.moveBeforeUnchecked(younger, root);
        assertRefused(
                IllegalStateException.class,
                "own ancestor",
                () -> forest.nextSkippingChildren(younger, root));
    }

    @Test
    void aWalkFindsACycleThatMissesItsTop() {
        forest.detach(younger);
        forest.moveUnderUnchecked(root, elder);
        assertRefused(
                IllegalStateException.class,
                "own ancestor",
                () -> forest.nextSkippingChildren(elder, younger));
    }
}
