<#ftl attributes={"E": "int long float double Object"}>
<#import "/handles.ftl" as handles>
<#import "/common.ftl" as common>
<#import "heap.ftl" as heap>
<#assign object = E.isObject(), type = E.type(), key = heap.key>
package dev.coffer.ordered;

<@heap.imports/>
import dev.coffer.internal.EntryText;
import dev.coffer.internal.storage.DenseHandleContainer;
import dev.coffer.internal.storage.ObjectSize;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;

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
 *
<@handles.doc/>
<#if object>
 *
 * @param <E> the type of the priorities
</#if>
 */
<@common.portable.annotations/>
public final class ${heap.self} extends DenseHandleContainer<${heap.self}> implements Portable {
    <@common.portable.version/>
    private static final int PAYLOADS = OWN_PARTS;
    private static final int KEYS = PAYLOADS + 1;

    /** By slot. */
    private long[] payloads = ArrayType.LONG.empty();

<@heap.fieldsAndCreation/>

    /** Adds an entry, and returns its handle. */
    public long add(${type} priority, long payload) {
        ${key} key = ${heap.toKey("priority")};
        int destination = destination(size, key, size);
        int slot = freeSlot();
        changed();
        settle(size++, destination, key, slot);
        payloads[touched(PAYLOADS, slot)] = payload;
        return issue(slot);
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

    /** Returns an entry's payload. */
    public long payload(long handle) {
        return payloads[slotOf(handle)];
    }

    /** Replaces an entry's payload. */
    public void setPayload(long handle, long payload) {
        checkWritable();
        payloads[touched(PAYLOADS, slotOf(handle))] = payload;
    }

    /** Returns the first entry's handle, or throws {@link NoSuchElementException}. */
    public long firstHandle() {
        checkNotEmpty();
        return handleAt(0);
    }

    /** Returns the first entry's payload, or throws {@link NoSuchElementException}. */
    public long firstPayload() {
        checkNotEmpty();
        return payloadAt(0);
    }

    /** Scans for an entry with this payload, and returns its handle or {@link Handle#NONE}. */
    public long findPayload(long payload) {
        for (int position = 0; position < size; position++) {
            if (payloadAt(position) == payload) {
                return handleAt(position);
            }
        }
        checkNotWithdrawn();
        return Handle.NONE;
    }

    /** Removes an entry, and returns its payload. */
    public long remove(long handle) {
        int slot = slotOf(handle);
        removePosition(mark(slot));
        return payloads[slot];
    }

    /**
     * Removes every entry whose handle passes a test, and returns whether there was any. The test
     * may read this heap but not change it. The walk costs the most entries held since the heap
     * last shrank.
     */
    public boolean removeIf(LongPredicate test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (int slot = 0; slot < used; slot++) {
            if (mark(slot) < size) {
                int seen = stamp;
                boolean passes = test.test(handleOf(slot));
                checkStamp(seen);
                if (passes) {
                    removePosition(mark(slot));
                }
            }
        }
        return size < before;
    }

    /**
     * Passes each entry's handle to an action: the first entry, then the rest unsorted. The action
     * must not add or remove entries, or change priorities.
     */
    public void forEach(LongConsumer action) {
        checkNotWithdrawn();
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int position = 0; position < size; position++) {
            action.accept(handleAt(position));
            checkStamp(seen);
        }
    }

    /** Returns the priorities and payloads as {@code {1=40, 3=7}}, in the order of a walk. */
    @Override
    public String toString() {
        checkNotWithdrawn();
        EntryText text = new EntryText(this, true);
        for (int position = 0; position < size; position++) {
            text.add(${heap.valueAt("position")}, payloadAt(position));
        }
        return text.toString();
    }

    /**
     * Returns whether the other is a heap of this class and order, in which the same handles name
     * equal priorities and payloads.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof ${heap.wildcard} that) || size() != that.size() || !hasSameOrder(that)) {
            return false;
        }
        for (int position = 0; position < size; position++) {
            long handle = handleAt(position);
            if (!that.isLive(handle)
                    || payload(handle) != that.payload(handle)
                    || ${heap.unequalKeys("keys[position]", "that.keys[that.positionOf(handle)]")}) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int hashCode() {
        checkNotWithdrawn();
        int hash = 0;
        for (int position = 0; position < size; position++) {
            hash += 31 * ${E.hash(heap.valueAt("position"))} + Long.hashCode(payloadAt(position));
        }
        return hash;
    }

    @Override
    protected void copyElements(${heap.self} source) {
        super.copyElements(source);
        System.arraycopy(source.payloads, 0, payloads, 0, used);
        System.arraycopy(source.keys, 0, keys, 0, source.size);
    }

<@heap.internals addressable=true/>

    private long handleAt(int position) {
        return handleOf(slotAt(position));
    }

    private long payloadAt(int position) {
        return payloads[slotAt(position)];
    }

    private static StorageLayout layoutOf(Class<?> heap, ArrayType<?> keys) {
        return denseLayout(ObjectSize.of(heap))
                .plus(ArrayType.LONG, capacity -> capacity)
                .plus(keys, capacity -> capacity);
    }

<@common.portable.noForm/>
}
