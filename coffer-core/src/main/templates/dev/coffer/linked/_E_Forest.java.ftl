<#ftl attributes={"E": "int Object"}>
<#import "/common.ftl" as common>
<#assign type = E.type(), pool = E.name() + "NodePool" + common.typeArguments("", E)>
package dev.coffer.linked;

import org.jspecify.annotations.Nullable;

/**
 * First-child, next-sibling trees of ${common.plural(E)}, from {@link ${E.name()}NodePool#forest}. Choose it for a
 * scene graph, a menu or a search tree whose subtrees move. {@link Forest} has the steps, moves and
 * walks, with their costs.
<#if E.isObject()>
 *
 * @param <E> the type of the values
</#if>
 */
public final class ${className}${common.typeParameters(E)} extends Forest {
    private final ${pool} pool;

    ${className}(${pool} pool) {
        super(pool);
        this.pool = pool;
    }

    /** Starts a tree, and returns its root. */
    public long addRoot(${type} value) {
        return pool.fill(Trees.create(pool), value);
    }

    /** Adds a node before a parent's other children, and returns it. */
    public long addFirstChild(long parent, ${type} value) {
        int slot = slot(parent);
        return pool.fill(insert(slot, pool.below[slot]), value);
    }

    /** Adds a node after a parent's other children, and returns it. */
    public long addLastChild(long parent, ${type} value) {
        return pool.fill(insert(slot(parent), NodePool.NONE), value);
    }

    /** Adds a node just before one that has a parent, and returns it. */
    public long addBefore(long sibling, ${type} value) {
        int slot = childSlot(sibling);
        return pool.fill(insert(pool.owner[slot], slot), value);
    }

    /** Adds a node just after one that has a parent, and returns it. */
    public long addAfter(long sibling, ${type} value) {
        int slot = childSlot(sibling);
        return pool.fill(insert(pool.owner[slot], pool.next[slot]), value);
    }

    /** Returns a node's value. */
    public ${type} get(long node) {
        return pool.get(node);
    }

    /** Replaces a node's value, and returns the old one. */
    public ${type} set(long node, ${type} value) {
        return pool.set(node, value);
    }
}
