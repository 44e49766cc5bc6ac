package dev.coffer.internal.linked;

import static dev.coffer.internal.linked.NodePool.NONE;
import static dev.coffer.internal.linked.NodePool.VALUES;

import dev.coffer.Handle;
import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.internal.storage.Saving;

/**
 * A saved {@link NodePool}: its lists, their nodes in order, and its trees with parents first. It
 * has no links, so a load can only build sound ones.
 */
public final class SavedNodes {
    private static final String KIND = "node pool";

    // A list's flags in a save.
    private static final int DOUBLY = 1;
    private static final int CIRCULAR = 2;

    private SavedNodes() {}

    public static void save(NodePool<?> pool, Encoder out) {
        // After a wrong Unchecked call, the walks below would not agree with their counts.
        pool.validate();
        int lists = 0;
        int inLists = 0;
        for (int slot = 0; slot < pool.reach; slot++) {
            if (Marks.isHead(pool.mark(slot))) {
                lists++;
                inLists += pool.below[slot];
            }
        }
        saveHeads(pool, out.begin(KIND), lists);
        saveListNodes(pool, out, inLists);
        saveTrees(pool, out, pool.size() - lists - inLists);
        pool.ledger.save(out);
        for (int slot = pool.firstFree; slot != NONE; slot = pool.next[slot]) {
            out.cell(pool.handleOf(slot));
        }
        out.end();
    }

    public static void load(NodePool<?> pool, NodePool<?> target, SavedNode in) {
        SavedRows lists = in.expect(KIND).rows("lists");
        SavedRows nodes = in.rows("list nodes");
        SavedRows trees = in.rows("tree nodes");
        int live = lists.count + nodes.count + trees.count;
        SavedColumn free = pool.ledger.load(in, target, live);
        pool.adoptLoadedSlots(live);
        for (int row = free.count - 1; row >= 0; row--) {
            int slot = pool.ledger.loadSlot(free.longAt(row), Marks.FREE);
            pool.next[slot] = pool.firstFree;
            pool.firstFree = slot;
        }
        loadLists(pool, lists, nodes);
        loadTrees(pool, trees);
    }

    private static void saveHeads(NodePool<?> pool, Encoder out, int count) {
        out.rows("lists", count, 4).column("head", CellType.LONG).column("size", CellType.INT);
        out.column("flags", CellType.BYTE).column("birth", CellType.INT);
        for (int slot = 0; slot < pool.reach; slot++) {
            int mark = pool.mark(slot);
            if (Marks.isHead(mark)) {
                out.cell(pool.handleOf(slot));
                out.cell(pool.below[slot]);
                out.cell(
                        (byte)
                                (((mark & Marks.DOUBLY) == 0 ? 0 : DOUBLY)
                                        | ((mark & Marks.CIRCULAR) == 0 ? 0 : CIRCULAR)));
                out.cell(pool.birthOf(slot));
            }
        }
    }

    private static void saveListNodes(NodePool<?> pool, Encoder out, int count) {
        Object values = pool.array(VALUES);
        out.rows("list nodes", count, 2);
        out.column("node", CellType.LONG).column("value", CellType.ofArray(values));
        for (int head = 0; head < pool.reach; head++) {
            int first = Marks.isHead(pool.mark(head)) ? pool.next[head] : head;
            for (int slot = first; slot != head; slot = pool.next[slot]) {
                out.cell(pool.handleOf(slot));
                out.cellOf(values, slot, Saving.valueCodec(pool));
            }
        }
    }

    private static void saveTrees(NodePool<?> pool, Encoder out, int count) {
        Object values = pool.array(VALUES);
        out.rows("tree nodes", count, 3).column("node", CellType.LONG);
        out.column("parent", CellType.LONG).column("value", CellType.ofArray(values));
        for (int root = 0; root < pool.reach; root++) {
            boolean isRoot = pool.mark(root) == Marks.TREE_NODE && pool.owner[root] == NONE;
            for (int slot = isRoot ? root : NONE;
                    slot != NONE;
                    slot = Trees.afterInPreorder(pool, slot, root)) {
                out.cell(pool.handleOf(slot));
                out.cell(pool.handle(pool.owner[slot]));
                out.cellOf(values, slot, Saving.valueCodec(pool));
            }
        }
    }

    private static void loadLists(NodePool<?> pool, SavedRows lists, SavedRows nodes) {
        SavedColumn heads = lists.column("head", CellType.LONG);
        SavedColumn sizes = lists.column("size", CellType.INT);
        SavedColumn flags = lists.column("flags", CellType.BYTE);
        SavedColumn births = lists.column("birth", CellType.INT);
        SavedColumn handles = nodes.column("node", CellType.LONG);
        Object values = valuesIn(nodes, pool);
        int row = 0;
        for (int list = 0; list < lists.count; list++) {
            int linking = (flags.byteAt(list) & DOUBLY) == 0 ? 0 : Marks.DOUBLY;
            int shape = (flags.byteAt(list) & CIRCULAR) == 0 ? 0 : Marks.CIRCULAR;
            int head = pool.ledger.loadSlot(heads.longAt(list), Marks.HEAD | linking | shape);
            Rings.startEmpty(pool, head, pool.newLabel());
            pool.setBirth(head, births.intAt(list));
            pool.lastBirth = Math.max(pool.lastBirth, births.intAt(list));
            int size = sizes.intAt(list);
            Refusal.unless(size >= 0 && size <= nodes.count - row, "a list lacks its nodes");
            for (int end = row + size; row < end; row++) {
                int slot = pool.ledger.loadSlot(handles.longAt(row), Marks.LIST_NODE);
                Rings.attach(pool, head, pool.previous[head], slot);
                System.arraycopy(values, row, pool.array(VALUES), slot, 1);
            }
        }
        Refusal.unless(row == nodes.count, "a node is in no list");
    }

    private static void loadTrees(NodePool<?> pool, SavedRows nodes) {
        SavedColumn handles = nodes.column("node", CellType.LONG);
        SavedColumn parents = nodes.column("parent", CellType.LONG);
        Object values = valuesIn(nodes, pool);
        for (int row = 0; row < nodes.count; row++) {
            int parent = pool.liveSlot(parents.longAt(row));
            Refusal.unless(
                    parent == NONE
                            ? parents.longAt(row) == Handle.NONE
                            : pool.mark(parent) == Marks.TREE_NODE,
                    "a node comes before its parent");
            int slot = pool.ledger.loadSlot(handles.longAt(row), Marks.TREE_NODE);
            Trees.startAlone(pool, slot);
            if (parent != NONE) {
                Trees.attach(pool, slot, parent, NONE);
            }
            System.arraycopy(values, row, pool.array(VALUES), slot, 1);
        }
    }

    private static Object valuesIn(SavedRows nodes, NodePool<?> pool) {
        return nodes.column("value", CellType.ofArray(pool.array(VALUES)))
                .toArray(Saving.valueCodec(pool));
    }
}
