package dev.coffer.linked;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.Handle;
import dev.coffer.soak.Soak;
import dev.coffer.testing.Step;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.function.Executable;

/** The model keeps each node's children in a list, with the roots under {@code Handle.NONE}. */
class ForestTest {
    private final Map<Long, List<Long>> children = new LinkedHashMap<>();
    private final Map<Long, Long> parents = new HashMap<>();

    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 25)
    void behavesLikeListsOfChildren(@ForAll("histories") List<Long> numbers) {
        ObjectNodePool<String> pool = new ObjectNodePool<>();
        ObjectForest<String> forest = pool.forest();
        children.clear();
        children.put(Handle.NONE, new ArrayList<>());
        for (long number : numbers) {
            Step step = new Step(number);
            List<Long> nodes = preorder(Handle.NONE);
            if (nodes.size() < 3) {
                place(forest.addRoot("root"), Handle.NONE, 0);
            } else {
                long node = nodes.get(step.between(1, nodes.size() - 1));
                long other = nodes.get(step.between(1, nodes.size() - 1));
                if (step.below(2) == 0) {
                    add(forest, node, step);
                } else {
                    move(forest, node, other, step);
                }
            }
            pool.validate();
            assertEquals(preorder(Handle.NONE).size() - 1, pool.size());
            children.get(Handle.NONE).forEach(root -> compare(forest, root));
        }
    }

    @Example
    void aMillionLevelsNeedNoStack() {
        IntForest forest = new IntNodePool().forest();
        long root = forest.addRoot(0);
        long leaf = root;
        for (int level = 1; level < 1_000_000; level++) {
            leaf = forest.addLastChild(leaf, level);
        }
        int[] visits = {0};
        forest.forEachInPreorder(root, node -> assertEquals(visits[0]++, forest.get(node)));
        forest.forEachInPostorder(root, node -> assertEquals(--visits[0], forest.get(node)));
        assertEquals(999_999, forest.depth(leaf));
        assertEquals(1_000_000, forest.remove(root));
    }

    @Example
    void printsPrunesAndRefusesMisuse() {
        IntNodePool pool = new IntNodePool();
        IntForest forest = pool.forest();
        long root = forest.addRoot(1);
        long two = forest.addLastChild(root, 2);
        long three = forest.addLastChild(root, 3);
        forest.addLastChild(forest.addLastChild(two, 4), 5);
        forest.addLastChild(three, 6);
        assertEquals("1(2(4(5)), 3(6))", forest.toString(root));
        assertEquals("2(4(5))", forest.toString(two));
        assertEquals(three, forest.nextSkippingChildren(two, root));
        assertEquals(Handle.NONE, forest.nextSkippingChildren(two, two));
        assertRefused(
                IllegalArgumentException.class, "no siblings", () -> forest.addAfter(root, 0));
        assertRefused(
                IllegalArgumentException.class,
                "left its subtree",
                () -> forest.nextSkippingChildren(three, two));
        assertThrows(
                ConcurrentModificationException.class,
                () -> forest.forEachInPreorder(root, forest::detach));
        assertThrows(
                ConcurrentModificationException.class,
                () -> forest.forEachInPostorder(root, node -> pool.clear()));
    }

    private void add(ObjectForest<String> forest, long node, Step step) {
        long parent = parents.get(node);
        int index = children.get(parent).indexOf(node);
        switch (step.below(parent == Handle.NONE ? 2 : 4)) {
            case 0 -> place(forest.addFirstChild(node, "first"), node, 0);
            case 1 -> place(forest.addLastChild(node, "last"), node, children.get(node).size());
            case 2 -> place(forest.addBefore(node, "before"), parent, index);
            default -> place(forest.addAfter(node, "after"), parent, index + 1);
        }
    }

    private void move(ObjectForest<String> forest, long node, long other, Step step) {
        int choice = step.below(parents.get(other) == Handle.NONE ? 3 : 9);
        Executable move =
                switch (choice) {
                    case 0, 1, 2, 3, 4 -> () -> forest.moveUnder(node, other);
                    case 5, 6 -> () -> forest.moveBefore(node, other);
                    default -> () -> forest.moveAfter(node, other);
                };
        if (choice > 1 && preorder(node).contains(other)) {
            assertRefused(IllegalArgumentException.class, "into itself", move);
            return;
        }
        children.get(parents.get(node)).remove(node);
        if (choice == 0) {
            assertEquals(preorder(node).size(), forest.remove(node));
        } else if (choice == 1) {
            forest.detach(node);
            place(node, Handle.NONE, 0);
        } else {
            assertDoesNotThrow(move);
            long parent = choice < 5 ? other : parents.get(other);
            List<Long> siblings = children.get(parent);
            place(
                    node,
                    parent,
                    choice < 5 ? siblings.size() : siblings.indexOf(other) + (choice < 7 ? 0 : 1));
        }
    }

    private void compare(ObjectForest<String> forest, long root) {
        List<Long> walked = new ArrayList<>();
        forest.forEachInPreorder(root, walked::add);
        assertEquals(preorder(root), walked);
        List<Long> mirrored = new ArrayList<>();
        addMirrored(forest, root, mirrored);
        for (long node = forest.firstInPostorder(root);
                node != Handle.NONE;
                node = forest.nextInPostorder(node, root)) {
            assertEquals(mirrored.remove(mirrored.size() - 1), node);
            assertEquals(parents.get(node), forest.parent(node));
        }
        assertEquals(List.of(), mirrored);
    }

    /** Parents first and last children first: the reverse of a postorder. */
    private static void addMirrored(ObjectForest<String> forest, long node, List<Long> into) {
        into.add(node);
        for (long child = forest.lastChild(node);
                child != Handle.NONE;
                child = forest.previousSibling(child)) {
            addMirrored(forest, child, into);
        }
    }

    private void place(long node, long parent, int index) {
        children.putIfAbsent(node, new ArrayList<>());
        children.get(parent).add(index, node);
        parents.put(node, parent);
    }

    private List<Long> preorder(long top) {
        List<Long> nodes = new ArrayList<>(List.of(top));
        children.get(top).forEach(child -> nodes.addAll(preorder(child)));
        return nodes;
    }
}
