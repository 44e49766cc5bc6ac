<#ftl attributes={"E": "int Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "NodePool", self = t.instance(name, E), forest = t.instance(E.name() + "Forest", E)>
package dev.coffer.linked;

<@t.imports/>
import dev.coffer.internal.linked.Nodes;
import dev.coffer.Handle;

/** Elements are tree nodes, since a list's head would count too. Walks report handles and parents. */
public final class ${className} implements Subject<${self}> {
<@t.creation name=name self=self holdsObjects=E.isObject()/>

    @Override
    public void add(${self} pool, int id) {
        if (id % 3 == 0 || pool.isEmpty()) {
            pool.forest().addRoot(${t.sample(E, "id")});
        } else {
            pool.forest().addFirstChild(nodeFrom(pool, 0), ${t.sample(E, "id")});
        }
    }

    @Override
    public void remove(${self} pool, int id) {
        pool.forest().remove(pool.forest().firstInPostorder(nodeFrom(pool, id)));
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of((pool, visitor) -> pool.forEach(
                node -> visitor.accept(List.of(node, pool.get(node), pool.forest().parent(node)))));
    }

    @Override
    public void exercise(${self} pool, ${self} spare) {
        ${forest} forest = pool.forest();
        long root = nodeFrom(pool, 0);
        long child = forest.addLastChild(root, forest.get(root));
        long before = forest.addBefore(child, forest.set(child, forest.get(root)));
        long after = forest.addAfter(child, forest.get(root));
        forest.moveAfter(before, after);
        forest.moveBefore(after, child);
        forest.moveUnder(after, child);
        assertTrue(forest.depth(after) == 2 && forest.subtreeSize(child) == 2 && forest.isInSubtree(after, root));
        assertTrue(forest.previousSibling(forest.lastChild(root)) == child && forest.nextSibling(child) == before);
        assertTrue(forest.nextInPreorder(child, root) == after && forest.nextInPostorder(after, root) == child);
        assertEquals(Handle.NONE, forest.nextSkippingChildren(before, root));
        forest.forEachInPreorder(root, node -> {});
        forest.forEachInPostorder(root, node -> {});
        forest.detach(child);
        forest.remove(root);
        pool.forEach(node -> {});
    }

    private static long nodeFrom(${self} pool, int start) {
        return Nodes.firstFrom(pool, start % pool.size());
    }
}
