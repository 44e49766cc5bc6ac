<#-- A linked list of E. The includer sets `doubly`. -->
<#import "/common.ftl" as common>
<#assign object = E.isObject(), type = E.type(), arguments = common.typeArguments("", E), self = className + arguments>
<#assign parameters = common.typeParameters(E), pool = E.name() + "NodePool" + arguments, diamond = object?then("<>", "")>
<#assign flags = doubly?then("Marks.DOUBLY", "0"), base = doubly?then("DoublyLinked", "SinglyLinked")>
package dev.coffer.linked;

import dev.coffer.Handle;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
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
 * <p>Adding and removing a node take constant time. {@link NodeList} explains handles, ranges and
 * their costs. This object holds no state of its own: it names a list that lives in the pool, and rolls
 * back with it. One that was made after the restored frame throws. Only a growth of the pool, {@code toString}<#if object>, {@link #iterator}</#if> and the
 * {@link #asQueue} view allocate.
<#if object>
 *
 * @param <E> the type of the values; null is one like any other
</#if>
 */
public final class ${className}${parameters} extends ${base}<${self}> <#if object>implements Iterable<E></#if> {
    private final ${pool} pool;

    /** Makes an empty list, whose head takes one node of the pool until {@link #release}. */
    public ${className}(${pool} pool) {
        this(pool, newHead(pool, ${flags}));
    }

    private ${className}(${pool} pool, long head) {
        super(pool, head);
        this.pool = pool;
    }

    /** Makes an empty list in which the first node follows the last. */
    public static ${parameters} ${self} circular(${pool} pool) {
        return new ${className}${diamond}(pool, newHead(pool, <#if doubly>${flags} | </#if>Marks.CIRCULAR));
    }

    /** Returns the list that has this {@link #head} in a pool, such as a copy of its own. */
    public static ${parameters} ${self} at(${pool} pool, long head) {
        if (!pool.isHead(head)) {
            throw pool.wrongRole(pool.slot(head), "a list's head");
        }
        ${self} list = new ${className}${diamond}(pool, head);
        list.headSlot();
        return list;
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
        return pool.valueIn(pool.next[headOfNonEmpty()]);
    }

    /** Returns the last value, or throws {@link NoSuchElementException}. */
    public ${type} getLast() {
        return pool.valueIn(pool.previous[headOfNonEmpty()]);
    }

    /** Adds a value at the front, and returns its node. */
    public long addFirst(${type} value) {
        int head = headSlot();
        return insert(head, head, value);
    }

    /** Adds a value at the back, and returns its node. */
    public long addLast(${type} value) {
        int head = headSlot();
        return insert(head, pool.previous[head], value);
    }

    /** Adds a value after a node or the head, and returns its node. */
    public long addAfter(long position, ${type} value) {
        int head = headSlot();
        return insert(head, position(head, position), value);
    }

    /** Removes and returns the first value, or throws {@link NoSuchElementException}. */
    public ${type} removeFirst() {
        int head = headOfNonEmpty();
        return takeAfter(head, head);
    }

<#if doubly>
    /** Adds a value before a node, and returns its node. */
    public long addBefore(long node, ${type} value) {
        int head = headSlot();
        return insert(head, pool.previous[member(head, node)], value);
    }

    /** Removes and returns the last value, or throws {@link NoSuchElementException}. */
    public ${type} removeLast() {
        int head = headOfNonEmpty();
        return takeAfter(head, pool.previous[pool.previous[head]]);
    }

    /** Removes a node, and returns its value. */
    public ${type} remove(long node) {
        int head = headSlot();
        return takeAfter(head, pool.previous[member(head, node)]);
    }
<#else>
    /**
     * Removes the node that {@link #next} gives for a position, and returns its value.
     *
     * @throws NoSuchElementException if there is none
     */
    public ${type} removeAfter(long position) {
        int head = headOfNonEmpty();
        int before = position(head, position);
        if (pool.next[before] == head && !isCircular()) {
            throw new NoSuchElementException("no node follows the last one: compare the position with last() first");
        }
        return takeAfter(head, pool.next[before] == head ? head : before);
    }
</#if>

    /** Returns the first node with a value, or {@link Handle#NONE}. It walks the list. */
    public long find(${object?then("@Nullable Object", type)} value) {
<#if object>
        long seen = version();
        int seenOfPool = pool.changes();
</#if>
        int slot = headSlot();
        for (int left = size(); left > 0; left--) {
            slot = Rings.nodeAfter(pool, slot);
<#if object>
            boolean found = ${common.matches(E, "value", "pool.valueIn(slot)")};
            checkVersion(seen, seenOfPool);
            if (found) {
<#else>
            if (pool.valueIn(slot) == value) {
</#if>
                return pool.handle(slot);
            }
        }
        return Handle.NONE;
    }

    /** Passes each value to an action, once. The action may change other lists, but not this one. */
    <#if object>@Override</#if>
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        long seen = version();
        int seenOfPool = pool.changes();
        int slot = headSlot();
        for (int left = size(); left > 0; left--) {
            slot = Rings.nodeAfter(pool, slot);
            action.accept(pool.valueIn(slot));
            checkVersion(seen, seenOfPool);
        }
    }

    /** Removes each value that passes a test, and returns whether there was any. */
    public boolean removeIf(${E.predicate()} test) {
        Objects.requireNonNull(test);
        int head = headForWrite();
        int count = size();
        int before = head;
        long seen = version();
        int seenOfPool = pool.changes();
        for (int left = count; left > 0; left--) {
            int slot = Rings.nodeAfter(pool, before);
            boolean passes = test.test(pool.valueIn(slot));
            checkVersion(seen, seenOfPool);
            if (passes) {
                Rings.removeAfter(pool, head, before);
                seen = version();
                seenOfPool = pool.changes();
            } else {
                before = slot;
            }
        }
        return size() < count;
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

    private long insert(int head, int before, ${type} value) {
        return pool.fill(Rings.insert(pool, head, before), value);
    }

    private ${type} takeAfter(int head, int before) {
        ${type} value = pool.valueIn(pool.next[before]);
        Rings.removeAfter(pool, head, before);
        return value;
    }
}
