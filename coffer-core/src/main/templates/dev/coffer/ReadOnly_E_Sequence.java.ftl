<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign self = readable.type("Sequence", "", E), type = E.type(), query = readable.query(E)>
package dev.coffer;

import dev.coffer.internal.sums.Sums;
import dev.coffer.internal.readonly.ReadOnly;
import dev.coffer.internal.readonly.ReadOnlyIterator;
import java.util.NoSuchElementException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>

/** What {@link Readable${E.name()}Sequence#readOnly} returns. */
final class ${className}${common.typeParameters(E)} extends ReadOnly<${self}> implements ${self} {
<@readable.wrapper className=className self=self parameters=common.typeParameters(E) signatures=[
    "int size()", "${type} get(int index)", "${type} getFirst()", "${type} getLast()", "int indexOf(${query} value)",
    "void forEach(${E.consumer()} action)", "${E.array()} toArray()",
    "void copyTo(int from, int to, ${type}[] destination, int destinationIndex)"] + E.isObject()?then([], ["${streams.type(E)} stream()"])
    text="[]"
    empties={"${type} get(int index)": 'throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length 0");'}/>
}
