package dev.coffer.table;

import static dev.coffer.testing.Damage.assertReported;

import dev.coffer.testing.Damage;
import java.util.Comparator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code validate} names each kind of damage to an index. */
class TableValidationTest {
    private final Table table = new Table();
    private final IntColumn hex = table.intColumn("hex");

    @BeforeEach
    void addRows() {
        for (int row = 0; row < 100; row++) {
            table.stage().set(hex, row / 2).insert();
        }
    }

    @Test
    void findsAKeyThatChangedBehindAHashIndex() {
        table.hashIndex(hex);
        Damage.<int[]>get(hex, "values")[7] = 1000;
        assertReported("changed in place", table::validate);
    }

    @Test
    void findsLinksOfOneKeyThatDisagree() {
        int[] previous = Damage.get(table.hashIndex(hex), "rows.previous");
        previous[1] = previous[3];
        assertReported("links disagree", table::validate);
    }

    @Test
    void findsAHashIndexThatMiscountsItsKeys() {
        Damage.<KeyBuckets>get(table.hashIndex(hex), "rows.buckets").keys++;
        assertReported("a row is missing", table::validate);
    }

    @Test
    void findsAKeyThatChangedBehindAnOrderedIndex() {
        table.orderedIndex(hex);
        Damage.<int[]>get(hex, "values")[99] = 1000;
        assertReported("a key is stale", table::validate);
    }

    @Test
    void findsObjectKeysThatChangedTheirOrder() {
        ObjectColumn<int[]> boxes = table.objectColumn("boxes");
        table.forEach(row -> boxes.set(row, new int[] {table.position(row)}));
        table.uniqueOrderedIndex(boxes.orderedBy(Comparator.comparingInt(box -> box[0])));
        boxes.at(5)[0] = 6;
        assertReported("out of order", table::validate);
    }

    @Test
    void findsWrongFactsInATree() {
        RowTree tree = Damage.get(table.sequenceIndex(), "tree");
        int leaf = tree.leaves[50];
        assertFactChecked(tree, tree.root, RowTree.ROWS, 101, "a row is missing");
        assertFactChecked(tree, tree.root, RowTree.COUNT, 1, "too small");
        assertFactChecked(tree, leaf, RowTree.MARKS, 7, "counts are wrong");
        assertFactChecked(tree, leaf, RowTree.FIRST_SLOT, 99, "first key is stale");
        assertFactChecked(tree, leaf, RowTree.PARENT, leaf, "its node disagree");
        tree.leaves[50] = tree.root;
        assertReported("its node disagree", table::validate);
    }

    private void assertFactChecked(RowTree tree, int node, int fact, int wrong, String cause) {
        int right = tree.fact(node, fact);
        tree.facts[node * RowTree.FACTS + fact] = wrong;
        assertReported(cause, table::validate);
        tree.facts[node * RowTree.FACTS + fact] = right;
        table.validate();
    }
}
