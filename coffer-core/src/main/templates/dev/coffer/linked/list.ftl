<#-- The whole class of a linked list.
     Needs: the variables E and className, and `doubly`, which says whether the nodes link back. -->
<#import "/common.ftl" as common>
<#assign object = E.isObject(), type = E.type(), arguments = common.typeArguments("", E), self = className + arguments>
<#assign parameters = common.typeParameters(E), pool = E.name() + "NodePool" + arguments, diamond = object?then("<>", "")>
<#assign base = doubly?then("DoublyLinked", "SinglyLinked")>
package dev.coffer.linked;

import dev.coffer.Handle;
import dev.coffer.internal.linked.${base};
import dev.coffer.internal.linked.Heads;
import dev.coffer.internal.linked.QueueView;
import dev.coffer.internal.linked.Rings;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>

/**
<#if doubly>
 * A doubly linked list of ${common.plural(E)} on an {@link ${E.name()}NodePool}. Choose it when nodes are removed
 * or moved by handle, singly or in ranges. For work at the ends alone, a deque is smaller and faster.
<#else>
 * A singly linked list of ${common.plural(E)} on an {@link ${E.name()}NodePool}. It knows its last node, so it is a
 * stack and a queue too. Choose it for many such lists that share storage: it writes half the links
 * that {@link ${E.name()}LinkedList} does, but can only remove what comes after a known position.
</#if>
 *
 * <p>A node's {@linkplain Handle handle} stays the
 * same until it is removed, wherever it moves. The list's {@link #head()} is the position before its
 * first node. In a <em>circular</em> list the first node follows the last.
 *
 * <p>A value can be read or replaced through any list of its pool. Stepping from a handle, or
 * changing the list at one, checks that the node is in this list. All of that takes constant time.
 *
 * <p>A range lies between a list's first and last node; to have one wrap round, rotate the list
 * first. A plain method on a range checks everything, and so costs the range's length. One named
 * {@code …Unchecked} writes a constant number of links, and trusts what its Javadoc says. Given
 * wrong arguments it can scramble the pool's lists, which {@code validate} then reports. It also
 * puts some work off. After a move between two lists, the next {@link #containsNode} or checked
 * change by handle in either may walk that list once, and until then a step notices another list's
 * node only at that list's end. After a removal, see {@link ${E.name()}NodePool#sweep}.
 *
 * <p>Adding and removing a node take constant time. This object holds no state of its own: it names a list that lives in the pool, and rolls
 * back with it. One that was made after the restored frame throws. Only a growth of the pool, {@code toString}<#if object>, {@link #iterator}</#if> and the
 * {@link #asQueue} view allocate.
<#if object>
 *
 * @param <E> the type of the values; null is one like any other
</#if>
 */
<@common.portable.annotations jsonForm=false/>
public final class ${className}${parameters} extends ${base}<${self}> implements <#if object>Iterable<E>, </#if>Portable {
    <@common.portable.version/>
    private final ${pool} pool;

    /** Makes an empty list, whose head takes one node of the pool until {@link #release}. */
    public ${className}(${pool} pool) {
        this(pool, newHead(pool, false));
    }

    private ${className}(${pool} pool, long head) {
        super(pool, head);
        this.pool = pool;
    }

    /** Makes an empty list in which the first node follows the last. */
    public static ${parameters} ${self} circular(${pool} pool) {
        return new ${className}${diamond}(pool, newHead(pool, true));
    }

    /**
     * Returns a new object for the list that has this {@link #head()} in a pool, such as a copy of its own.
     * The pool's own methods on a head need no object.
     */
    public static ${parameters} ${self} at(${pool} pool, long head) {
        return new ${className}${diamond}(pool, checkedHead(pool, head));
    }

    /** Returns the pool that holds the nodes. */
    public ${pool} pool() {
        return pool;
    }

    /** Returns a node's value. */
    public ${type} get(long node) {
        return pool.get(node);
    }

    /** Replaces a node's value, and returns the old one. */
    public ${type} set(long node, ${type} value) {
        return pool.set(node, value);
    }

    /** Returns the first value, or throws {@link NoSuchElementException}. */
    public ${type} getFirst() {
        return pool.valueIn(Rings.next(pool, headOfNonEmpty()));
    }

    /** Returns the last value, or throws {@link NoSuchElementException}. */
    public ${type} getLast() {
        return pool.valueIn(Rings.previous(pool, headOfNonEmpty()));
    }

    /** Adds a value at the front, and returns its node. */
    public long addFirst(${type} value) {
        int head = headSlot();
        return pool.insert(head, head, value);
    }

    /** Adds a value at the back, and returns its node. */
    public long addLast(${type} value) {
        int head = headSlot();
        return pool.insert(head, Rings.previous(pool, head), value);
    }

    /** Adds a value after a node or the head, and returns its node. */
    public long addAfter(long position, ${type} value) {
        int head = headSlot();
        return pool.insert(head, Heads.position(pool, head, head(), position), value);
    }

    /** Removes and returns the first value, or throws {@link NoSuchElementException}. */
    public ${type} removeFirst() {
        int head = headOfNonEmpty();
        return pool.takeAfter(head, head);
    }

<#if doubly>
    /** Adds a value before a node, and returns its node. */
    public long addBefore(long node, ${type} value) {
        int head = headSlot();
        return pool.insert(head, Rings.previous(pool, Heads.member(pool, head, node)), value);
    }

    /** Removes and returns the last value, or throws {@link NoSuchElementException}. */
    public ${type} removeLast() {
        int head = headOfNonEmpty();
        return pool.takeAfter(head, Rings.previous(pool, Rings.previous(pool, head)));
    }

    /** Removes a node, and returns its value. */
    public ${type} remove(long node) {
        int head = headSlot();
        return pool.take(head, Heads.member(pool, head, node));
    }
<#else>
    /**
     * Removes the node that {@link #next} gives for a position, and returns its value.
     *
     * @throws NoSuchElementException if there is none
     */
    public ${type} removeAfter(long position) {
        int head = headOfNonEmpty();
        int before = Heads.position(pool, head, head(), position);
        if (Rings.next(pool, before) == head && !isCircular()) {
            throw new NoSuchElementException("no node follows the last one: compare the position with last() first");
        }
        return pool.takeAfter(head, Rings.next(pool, before) == head ? head : before);
    }
</#if>

    /** Returns the first node with a value, or {@link Handle#NONE}. It walks the list. */
    public long find(${object?then("@Nullable Object", type)} value) {
        return pool.find(presentHead(), value);
    }

    /** Passes each value to an action, once. The action may change other lists, but not this one. */
    <#if object>@Override</#if>
    public void forEach(${E.consumer()} action) {
        pool.forEach(presentHead(), action);
    }

    /** Removes each value that passes a test, and returns whether there was any. */
    public boolean removeIf(${E.predicate()} test) {
        return pool.removeIf(presentHead(), test);
    }

<#if object>
    /** Returns a new iterator that goes once through the values, and can remove. */
    @Override
    public Iterator<E> iterator() {
        return QueueView.iteratorOver(this);
    }

</#if>
    /** Returns a live, writable view that refuses to add null. It and its iterators are garbage. */
    public Queue<${E.boxed()}> asQueue() {
        return new QueueView<>(this, this::addLast);
    }
}
