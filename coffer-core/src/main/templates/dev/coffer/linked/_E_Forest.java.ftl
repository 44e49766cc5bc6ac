<#ftl attributes={"E": "int Object"}>
<#import "/common.ftl" as common>
<#assign type = E.type(), pool = E.name() + "NodePool" + common.typeArguments("", E)>
package dev.coffer.linked;

import dev.coffer.Handle;
import dev.coffer.internal.linked.Forest;
import org.jspecify.annotations.Nullable;
<@common.portable.imports/>

/**
 * First-child, next-sibling trees of ${common.plural(E)}, from {@link ${E.name()}NodePool#forest}. Choose it for a
 * scene graph, a menu or a search tree whose subtrees move.
 *
 * <p>Each node knows its parent, its first child
 * and its siblings. A node's {@linkplain Handle handle} stays the same until it is removed,
 * wherever it moves. A tree is named by its root, and a subtree by its top node.
 *
 * <p>A step, an insert and {@link #detach} take constant time. A move writes a constant number of
 * links, whatever the subtree's size; the plain forms first ask {@link #isInSubtree}, to refuse a
 * cycle. Walks use no recursion and no stack, so depth does not matter. Only {@link
 * #toString(long)} and a growth of the pool allocate.
<#if E.isObject()>
 *
 * @param <E> the type of the values
</#if>
 */
<@common.portable.annotations jsonForm=false/>
public final class ${className}${common.typeParameters(E)} extends Forest implements Portable {
    <@common.portable.version/>
    private final ${pool} pool;

    ${className}(${pool} pool) {
        super(pool);
        this.pool = pool;
    }

    /** Starts a tree, and returns its root. */
    public long addRoot(${type} value) {
        return pool.fill(newRoot(), value);
    }

    /** Adds a node before a parent's other children, and returns it. */
    public long addFirstChild(long parent, ${type} value) {
        return pool.fill(newFirstChild(parent), value);
    }

    /** Adds a node after a parent's other children, and returns it. */
    public long addLastChild(long parent, ${type} value) {
        return pool.fill(newLastChild(parent), value);
    }

    /** Adds a node just before one that has a parent, and returns it. */
    public long addBefore(long sibling, ${type} value) {
        return pool.fill(newBefore(sibling), value);
    }

    /** Adds a node just after one that has a parent, and returns it. */
    public long addAfter(long sibling, ${type} value) {
        return pool.fill(newAfter(sibling), value);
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
