<#ftl attributes={"K": "int long Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign self = readable.type("Set", "", K), type = K.type()>
package dev.coffer;

import dev.coffer.internal.sums.Sums;
import dev.coffer.internal.readonly.ReadOnly;
import dev.coffer.internal.readonly.ReadOnlyIterator;
import java.util.NoSuchElementException;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>

/** What {@link Readable${K.name()}Set#readOnly} returns. */
final class ${className}${common.typeParameters(K)} extends ReadOnly<${self}> implements ${self} {
<@readable.wrapper className=className self=self parameters=common.typeParameters(K) signatures=[
    "int size()", "boolean contains(${readable.query(K)} value)", "long find(${type} key)", "long firstCursor()",
    "long next(long cursor)", "${type} keyAt(long cursor)", "void forEach(${K.consumer()} action)", "${K.array()} toArray()"]
    + K.isObject()?then([], ["${streams.type(K)} stream()"])
    text="[]"
    empties={"boolean contains(${readable.query(K)} value)": "return false;"} + readable.emptyWalk(K, "firstCursor")/>
}
