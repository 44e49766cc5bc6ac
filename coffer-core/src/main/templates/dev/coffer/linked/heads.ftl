<#-- The methods of a node pool that work on a list by its head. The list classes share their walks.
     Needs: the pool's field `values`, and its methods valueIn, insert, take and takeAfter. -->
<#import "/common.ftl" as common>

<#macro methods E>
  <#local object = E.isObject(), type = E.type()>
    /**
     * Makes an empty doubly linked list that has no object, and returns its head. That takes one node
     * until {@link #releaseList}.
     */
    public long newList() {
        return Heads.create(this);
    }

    /** Removes every node of a list, and its head, whose use then throws. It costs the list's size. */
    public void releaseList(long head) {
        Heads.release(this, Heads.slot(this, head));
    }

    /** Removes every node of a list. It costs the list's size. */
    public void clearList(long head) {
        Rings.clear(this, Heads.slot(this, head));
    }

    /** Returns the number of nodes in a list. */
    public int size(long head) {
        return Heads.size(this, Heads.slot(this, head));
    }

    /** Returns whether a list has no nodes. */
    public boolean isEmpty(long head) {
        return size(head) == 0;
    }

    /** Returns whether a handle names a node of a list. It accepts any number as the node. */
    public boolean containsNode(long head, long node) {
        return Heads.contains(this, Heads.slot(this, head), node);
    }

  <#list {"First": "next", "Last": "previous"} as end, link>
    /** Returns a list's ${end?lower_case} node, or {@link Handle#NONE}. */
    public long ${end?lower_case}(long head) {
        return Heads.nodeOrNone(this, Rings.${link}(this, Heads.slot(this, head)));
    }

    /** Returns a list's ${end?lower_case} value, or throws {@link NoSuchElementException}. */
    public ${type} get${end}(long head) {
        return valueIn(Rings.${link}(this, Heads.nonEmpty(this, Heads.slot(this, head))));
    }

  </#list>
    /** Returns the position after which to append: a list's last node, or its head if it is empty. */
    public long tail(long head) {
        return handleOf(Rings.previous(this, Heads.slot(this, head)));
    }

    /** Returns the node after a list's node or head; {@link Handle#NONE} at the end, unless circular. */
    public long next(long head, long position) {
        return Heads.next(this, Heads.slot(this, head), position);
    }

    /** Returns the node before one of a doubly linked list; {@link Handle#NONE} at the start, unless circular. */
    public long previous(long head, long node) {
        return Heads.previous(this, Heads.doublyLinkedSlot(this, head), node);
    }

    /** Adds a value at the front of a list, and returns its node. */
    public long addFirst(long head, ${type} value) {
        int list = Heads.slot(this, head);
        return insert(list, list, value);
    }

    /** Adds a value at the back of a list, and returns its node. */
    public long addLast(long head, ${type} value) {
        int list = Heads.slot(this, head);
        return insert(list, Rings.previous(this, list), value);
    }

    /** Adds a value after a list's node or head, and returns its node. */
    public long addAfter(long head, long position, ${type} value) {
        int list = Heads.slot(this, head);
        return insert(list, Heads.position(this, list, head, position), value);
    }

    /** Adds a value before a node of a doubly linked list, and returns its node. */
    public long addBefore(long head, long node, ${type} value) {
        int list = Heads.doublyLinkedSlot(this, head);
        return insert(list, Rings.previous(this, Heads.member(this, list, node)), value);
    }

    /** Removes and returns a list's first value, or throws {@link NoSuchElementException}. */
    public ${type} removeFirst(long head) {
        int list = Heads.nonEmpty(this, Heads.slot(this, head));
        return takeAfter(list, list);
    }

    /** Removes and returns a doubly linked list's last value, or throws {@link NoSuchElementException}. */
    public ${type} removeLast(long head) {
        int list = Heads.nonEmpty(this, Heads.doublyLinkedSlot(this, head));
        return takeAfter(list, Rings.previous(this, Rings.previous(this, list)));
    }

    /** Removes a node of a doubly linked list, and returns its value. */
    public ${type} remove(long head, long node) {
        int list = Heads.doublyLinkedSlot(this, head);
        return take(list, Heads.member(this, list, node));
    }

    /** Moves a node of a doubly linked list behind a node or the head of such a list, its own included. */
    public void move(long head, long node, long targetHead, long after) {
        checkWritable();
        int list = Heads.doublyLinkedSlot(this, head);
        int target = Heads.doublyLinkedSlot(this, targetHead);
        int slot = Heads.member(this, list, node);
        Rings.moveNode(this, list, slot, target, Heads.position(this, target, targetHead, after));
    }

    /** Returns a list's first node with a value, or {@link Handle#NONE}. It walks the list. */
    public long find(long head, ${object?then("@Nullable Object", type)} value) {
        int list = Heads.slot(this, head);
  <#if object>
        long seen = Heads.version(this, head);
        int seenOfPool = stamp;
  </#if>
        int slot = list;
        for (int left = Heads.size(this, list); left > 0; left--) {
            slot = Rings.nodeAfter(this, slot);
  <#if object>
            boolean found = ${common.matches(E, "value", "values[slot]")};
            Heads.checkVersion(this, head, seen, seenOfPool);
            if (found) {
  <#else>
            if (values[slot] == value) {
  </#if>
                return handleOf(slot);
            }
        }
        return Handle.NONE;
    }

    /** Passes each value of a list to an action, once. The action may change other lists, but not this one. */
    public void forEach(long head, ${E.consumer()} action) {
        Objects.requireNonNull(action);
        int slot = Heads.slot(this, head);
        long seen = Heads.version(this, head);
        int seenOfPool = stamp;
        for (int left = Heads.size(this, slot); left > 0; left--) {
            slot = Rings.nodeAfter(this, slot);
            action.accept(valueIn(slot));
            Heads.checkVersion(this, head, seen, seenOfPool);
        }
    }

    /** Removes each value of a list that passes a test, and returns whether there was any. */
    public boolean removeIf(long head, ${E.predicate()} test) {
        Objects.requireNonNull(test);
        checkWritable();
        int list = Heads.slot(this, head);
        int count = Heads.size(this, list);
        int before = list;
        long seen = Heads.version(this, head);
        int seenOfPool = stamp;
        for (int left = count; left > 0; left--) {
            int slot = Rings.nodeAfter(this, before);
            boolean passes = test.test(valueIn(slot));
            Heads.checkVersion(this, head, seen, seenOfPool);
            if (passes) {
                Rings.removeAfter(this, list, before);
                seen = Heads.version(this, head);
                seenOfPool = stamp;
            } else {
                before = slot;
            }
        }
        return Heads.size(this, list) < count;
    }
</#macro>
