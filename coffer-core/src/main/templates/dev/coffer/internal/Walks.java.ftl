<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
package dev.coffer.internal;

import dev.coffer.Cursor;
<#list elementTypes as E><#list ["Collection", "Sequence", "Set"] as kind>
import dev.coffer.Readable${E.name()}${kind};
</#list></#list>
import java.util.ConcurrentModificationException;
import org.jspecify.annotations.Nullable;

/**
 * Walks a sequence or a set in one way, with no garbage. A position in a set is its cursor. One in a sequence
 * holds the size above the index, so that it is never {@link Cursor#END} and goes stale when the size changes.
 */
public final class Walks {
    private Walks() {}

<#list elementTypes as E>
  <#assign any = readable.searched("Collection", E)>
    /** Returns the first position, or {@link Cursor#END}. */
    public static long start(${any} source) {
        <@either E=E set="firstCursor()" sequence="(long) source.size() << Integer.SIZE"/>
    }

    /** Returns the position after this one, or {@link Cursor#END}. */
    public static long next(${any} source, long position) {
        <@either E=E set="next(position)" sequence="after(position, source.size())"/>
    }

    /** Returns the element at a position. */
    public static ${common.typeParameters(E)} ${E.type()} at(${readable.type("Collection", "? extends ", E)} source, long position) {
        <@either E=E set="keyAt(position)" bound=" extends E"
            sequence="((${readable.type('Sequence', '? extends ', E)}) source).get(indexAt(position, source.size()))"/>
    }

</#list>
    /** Returns the exception for a collection whose elements came or went during a walk. */
    public static ConcurrentModificationException changed() {
        return new ConcurrentModificationException(
                "a collection changed its size while it was being read: read a copy of it instead");
    }

    /** Throws if a collection no longer has the size that it had when a walk began. */
    public static void checkSize(int size, int atStart) {
        if (size != atStart) {
            throw changed();
        }
    }

    private static long after(long position, int size) {
        return indexAt(position, size) + 1 < size ? position + 1 : Cursor.END;
    }

    private static int indexAt(long position, int size) {
        checkSize(size, (int) (position >>> Integer.SIZE));
        return (int) position;
    }
}
<#macro either E set sequence bound="">
  <#if readable.hasSets(E)>
        if (source instanceof Readable${E.name()}Set<#if E.isObject()><?${bound}></#if> set) {
            return set.${set};
        }
  </#if>
        return ${sequence};
</#macro>
