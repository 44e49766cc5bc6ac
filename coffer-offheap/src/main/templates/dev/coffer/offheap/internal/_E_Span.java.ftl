<#ftl attributes={"E": "byte short char int long float double"}>
<#assign type = E.type(), layout = "ValueLayout.JAVA_" + type?upper_case + (type == "byte")?then("", "_UNALIGNED")>
<#assign address = "start + " + (type == "byte")?then("index", "(long) index * ${E.boxed()}.BYTES")>
package dev.coffer.offheap.internal;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** What an off-heap container has in place of its twin's {@code ${type}[]}. */
public final class ${className} extends Span {
    public ${className}() {
        super(${E.boxed()}.BYTES);
    }

    @Override
    Span blank() {
        return new ${className}();
    }

    public ${type} get(int index) {
        return memory.get(${layout}, ${address});
    }

    public void set(int index, ${type} value) {
        memory.set(${layout}, ${address}, value);
    }

<#if E.bits() gte 32>
    /** Reads through the caller's own reference to {@link #memory}. */
    public ${type} get(MemorySegment chunk, int index) {
        return chunk.get(${layout}, ${address});
    }

    public void set(MemorySegment chunk, int index, ${type} value) {
        chunk.set(${layout}, ${address}, value);
    }

</#if>
    public void fill(int from, int to, ${type} value) {
        for (int index = from; index < to; index++) {
            set(index, value);
        }
    }

    public ${type}[] copyOf(int count) {
        ${type}[] array = new ${type}[count];
        copyTo(0, array, 0, count);
        return array;
    }

    /** Compares two ranges as {@code Arrays.equals} does. */
    public boolean equals(int from, int to, ${className} other, int otherFrom, int otherTo) {
        if (to - from != otherTo - otherFrom) {
            return false;
        }
        for (int offset = 0; offset < to - from; offset++) {
            if (${E.unequal("get(from + offset)", "other.get(otherFrom + offset)")}) {
                return false;
            }
        }
        return true;
    }
}
