package dev.coffer.linked;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.testing.Damage;
import org.junit.jupiter.api.Test;

class LinkedValidationTest {
    private final IntNodePool pool = new IntNodePool();
    private final IntLinkedList list = new IntLinkedList(pool);
    private final int first = pool.slot(list.addLast(1));
    private final int second = pool.slot(list.addLast(2));
    private final IntForest forest = pool.forest();
    private final long root = forest.addRoot(3);
    private final long elder = forest.addLastChild(root, 4);
    private final long younger = forest.addLastChild(root, 5);

    @Test
    void findsAWrongBackLink() {
        pool.previous[second] = second;
        assertReported("links and size disagree", list::validate);
    }

    @Test
    void findsARingThatDoesNotClose() {
        pool.next[second] = first;
        assertReported("links and size disagree", list::validate);
    }

    @Test
    void findsANodeWithAnotherListsLabel() {
        pool.owner[second]++;
        assertReported("labelled for another list", list::validate);
    }

    @Test
    void findsALostFreeSlot() {
        list.removeFirst();
        Damage.set(pool, "firstFree", NodePool.NONE);
        assertReported("a free slot is lost", pool::validate);
    }

    @Test
    void findsMoreSlotsInUseThanThereAre() {
        Damage.set(pool, "used", pool.capacity() + 1);
        assertReported("slot counts disagree", pool::validate);
    }

    @Test
    void findsAListsNodeInATree() {
        pool.remark(pool.slot(younger), Marks.LIST_NODE);
        assertReported("a tree's links are broken", pool::validate);
    }

    @Test
    void findsAChildWithAnotherParent() {
        pool.owner[pool.slot(elder)] = pool.slot(younger);
        assertReported("a child has another parent", pool::validate);
    }

    @Test
    void findsSiblingsThatDisagree() {
        pool.previous[pool.slot(younger)] = pool.slot(younger);
        assertReported("siblings' links disagree", pool::validate);
    }

    @Test
    void aWalkFindsACycleThatReturnsToItsTopAsASibling() {
        forest.moveUnderUnchecked(root, elder);
        forest.moveBeforeUnchecked(younger, root);
        assertReported("own ancestor", () -> forest.nextSkippingChildren(younger, root));
    }

    @Test
    void aWalkFindsACycleThatMissesItsTop() {
        forest.detach(younger);
        forest.moveUnderUnchecked(root, elder);
        assertReported("own ancestor", () -> forest.nextSkippingChildren(elder, younger));
    }
}
