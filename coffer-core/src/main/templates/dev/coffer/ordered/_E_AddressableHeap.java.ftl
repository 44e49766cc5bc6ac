<#ftl attributes={"E": "int long float double Object"}>
<#import "heap.ftl" as heap>
<#assign object = E.isObject(), type = E.type(), key = heap.key>
package dev.coffer.ordered;

<@heap.imports/>

/**
 * A priority queue whose entries can be changed and removed by {@linkplain Handle handle}. Each has
 * ${object?then("an object", (type == "int")?then("an", "a") + " {@code " + type + "}")} as its
 * priority and a {@code long} as its payload. Choose it for path finding, and for timers that are
 * moved or cancelled. {@link ${E.name()}Heap} is smaller where no entry has to be found again.
 *
<@heap.orderDoc things="priorities"/>
 *
 * <p>Reading the first entry, or any by its handle, takes constant time. Adding, removing and
 * changing a priority take logarithmic time. {@link #clear}
 * ${object?then("costs the size, not the capacity", "takes constant time")}. A growth doubles the
 * capacity, at ${(E.bits() / 8 + 20)} bytes an entry. Only a growth and {@code toString} allocate.
<#if object>
 *
 * @param <E> the type of the priorities
</#if>
 */
public final class ${heap.self} extends AddressableHeap<${heap.self}> {
<@heap.fieldsAndCreation/>

    /** Adds an entry, and returns its handle. */
    public long add(${type} priority, long payload) {
        ${key} key = ${heap.toKey("priority")};
        int destination = destination(size, key, size);
        int slot = freeSlot();
        changed();
        settle(size++, destination, key, slot);
        return issue(slot, payload);
    }

    /** Returns the smallest priority, or throws {@link NoSuchElementException}. */
    public ${type} firstPriority() {
        checkNotEmpty();
        return ${heap.valueAt("0")};
    }

    /** Removes the first entry and returns its payload, or throws {@link NoSuchElementException}. */
    public long removeFirst() {
        long payload = firstPayload();
        removePosition(0);
        return payload;
    }

    /** Returns an entry's priority. */
    public ${type} priority(long handle) {
        return ${heap.valueAt("positionOf(handle)")};
    }

    /**
     * Raises or lowers an entry's priority.
<#if object>
     * An object may be changed in place if it is passed here before the heap is used again.
</#if>
     */
    public void setPriority(long handle, ${type} priority) {
        int position = positionOf(handle);
        ${key} key = ${heap.toKey("priority")};
        int destination = destination(position, key, size);
        changed();
        settle(position, destination, key, slotAt(position));
    }

    /**
     * Returns whether the other is a heap of this class and order, in which the same handles name
     * equal priorities and payloads.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ${heap.wildcard} that) || size != that.size || !hasSameOrder(that)) {
            return false;
        }
        for (int position = 0; position < size; position++) {
            long handle = handleAt(position);
            if (!that.isLive(handle)
                    || payloadAt(position) != that.payload(handle)
                    || ${heap.unequalKeys("keys[position]", "that.keys[that.positionOf(handle)]")}) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int position = 0; position < size; position++) {
            hash += 31 * ${E.hash(heap.valueAt("position"))} + Long.hashCode(payloadAt(position));
        }
        return hash;
    }

<@heap.internals addressable=true/>
}
