<#ftl attributes={"E": "byte short char int long float double"}>
package dev.coffer.offheap;

import dev.coffer.offheap.internal.StructShape;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.StructLayout;

/**
 * Names ${(E.type() == "int")?then("an", "a")} {@code ${E.type()}} in each struct of a {@link StructList}. Keep it in a static final
 * field: the compiler then knows its offset, since this is a record.
 *
 * @param struct the very layout that the list was made with
 * @param offset where the value lies in the struct
 * @param stride the bytes from one struct to the next
 */
public record ${className}(StructLayout struct, int offset, int stride) {
    /** Prefer {@link #of}. This throws unless the numbers are those of such a member. */
    public ${className} {
        StructShape.checkField(struct, offset, stride, ${E.type()}.class);
    }

    /** Returns the member with a name. */
    public static ${className} of(StructLayout struct, String name) {
        return of(struct, PathElement.groupElement(name));
    }

    /** Returns a member within a nested struct or sequence. */
    public static ${className} of(StructLayout struct, PathElement... path) {
        return new ${className}(struct, StructShape.offsetOf(struct, ${E.type()}.class, path), StructShape.strideOf(struct));
    }
}
