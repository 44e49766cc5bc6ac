package dev.coffer.ordered;

import static dev.coffer.testing.Damage.assertReported;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.Container;
import dev.coffer.testing.Damage;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Shows that {@code validate} notices each kind of damage, and that a tree's nodes are counted. */
class OrderedValidationTest {
    private static final int ENTRIES = 100;

    @Test
    void findsDamagedLinks() {
        assertTreeReports("does not match the leaves", tree -> tree.leaves = 0);
        assertTreeReports("a node is lost", tree -> tree.branches++);
        assertTreeReports(
                "too full or too empty", tree -> tree.leafLinks[BTree.COUNT] = Nodes.FEWEST - 1);
        assertTreeReports("too full or too empty", tree -> tree.branchLinks[BTree.COUNT] = 1);
        assertTreeReports("wrong parent", tree -> tree.leafLinks[BTree.PARENT] = 7);
        assertTreeReports("wrong level", tree -> tree.branchLinks[BTree.LEVEL] = 7);
        assertTreeReports(
                "forward and back", tree -> tree.leafLinks[BTree.LINKS + BTree.PREVIOUS] = -1);
        assertTreeReports(
                "does not match the entries", tree -> Damage.set(tree, "size", ENTRIES + 1));
    }

    @Test
    void findsABranchsWrongTotal() {
        IntTreeSet set = new IntTreeSet();
        IntStream.range(0, 20 * ENTRIES).forEach(set::add);
        set.branchLinks[BTree.TOTAL]++;
        assertReported("wrong total", set::validate);
    }

    @Test
    void findsAVectorThatStartsAtTheWrongPlace() {
        IntVectorSet set = IntVectorSet.fixed(2);
        set.head = 1;
        assertReported("wrong place", set::validate);
    }

    @Test
    void findsDamagedKeys() {
        assertTreeReports(
                "an unused slot", tree -> Damage.<int[]>get(tree, "keys")[Nodes.MOST] = 1);
        assertTreeReports("its child's least", tree -> Damage.<int[]>get(tree, "branchKeys")[1]++);
        assertTreeReports("order", tree -> Damage.<int[]>get(tree, "keys")[1] = 2);
    }

    @Test
    void findsDamagedLongKeys() {
        LongTreeSet set = new LongTreeSet();
        IntStream.range(0, ENTRIES).forEach(set::add);
        Damage.<long[]>get(set, "branchKeys")[1]++;
        assertReported("its child's least", set::validate);
        Damage.<long[]>get(set, "keys")[Nodes.MOST] = 1;
        assertReported("an unused slot", set::validate);
    }

    @Test
    void findsAnObjectLeftBehindInATree() {
        for (String array : List.of("keys", "values", "branchKeys")) {
            ObjectObjectTreeMap<String, String> map = ObjectObjectTreeMap.fixed(ENTRIES);
            map.put("a", "b");
            Object[] objects = Damage.get(map, array);
            objects[objects.length - 1] = "left behind";
            assertReported("still reachable", map::validate);
        }
        ObjectObjectTreeMap<String, String> map = new ObjectObjectTreeMap<>();
        map.put("a", "b");
        Damage.<Object[]>get(map, "values")[1] = "left behind";
        assertReported("still reachable", map::validate);
    }

    @Test
    void findsAnObjectLeftBehindInAVector() {
        for (String array : List.of("keys", "values")) {
            ObjectObjectVectorMap<String, String> map = ObjectObjectVectorMap.fixed(2);
            Damage.<Object[]>get(map, array)[1] = "left behind";
            assertReported("still reachable", map::validate);
        }
    }

    @Test
    void findsAMultisetsWrongCounts() {
        IntTreeMultiset multiset = new IntTreeMultiset();
        multiset.add(1, 2);
        int[] counts = Damage.get(multiset, "values");
        counts[0] = 3;
        assertReported("the total does not match", multiset::validate);
        counts[0] = 0;
        assertReported("not positive", multiset::validate);
    }

    @Test
    void findsAHeapOutOfOrder() {
        IntHeap heap = new IntHeap();
        IntAddressableHeap addressable = new IntAddressableHeap();
        for (int key = 0; key < 2; key++) {
            heap.add(key);
            addressable.add(key, key);
        }
        for (Container<?> container : List.of(heap, addressable)) {
            Damage.<int[]>get(container, "keys")[0] = 9;
            assertThrows(IllegalStateException.class, container::validate);
        }
    }

    @Test
    void usedBytesAreThoseOfTheNodesInUse() {
        IntLongTreeMap map = IntLongTreeMap.fixed(10 * ENTRIES);
        IntTreeSet set = IntTreeSet.fixed(10 * ENTRIES);
        IntStream.range(0, ENTRIES).forEach(key -> map.put(key, key));
        IntStream.range(0, ENTRIES).forEach(set::add);
        // A node is 16 bytes of links and 32 slots. The one branch has a key and a child in each.
        assertEquals(map.leaves * (16 + 32 * 12L) + 16 + 32 * 8, map.usedBytes());
        assertEquals(set.leaves * (16 + 32 * 4L) + 16 + 32 * 8, set.usedBytes());
    }

    private static void assertTreeReports(String cause, Consumer<IntIntTreeMap> damage) {
        IntIntTreeMap tree = new IntIntTreeMap();
        IntStream.range(0, ENTRIES).forEach(key -> tree.put(key, key));
        tree.validate();
        damage.accept(tree);
        assertReported(cause, tree::validate);
    }
}
