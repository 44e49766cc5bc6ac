<#ftl attributes={"K": "int long Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign object = K.isObject(), self = readable.type("Set", "", K)>
package dev.coffer;

import java.util.Iterator;
import java.util.Objects;
import dev.coffer.internal.readonly.CursorIterator;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>

/**
 * Reads a set of ${object?then("objects", "{@code " + K.type() + "} values")}, hashed or sorted<#if !object>, on or off the heap</#if>. The costs and the order are those of the set.
 * A key occurs once, unless a sorted vector keeps equal keys; those then follow each other.
 *
 * <p>A container that is passed as this type can be cast back; hand out its {@link #readOnly} wrapper to prevent
 * that. A set of your own may use any number but {@link Cursor#END} as a cursor, one for each position.
<@common.typeTags K/>
 */
public non-sealed interface ${className}${common.typeParameters(K)} extends ${readable.type("Collection", "", K)} {
<@readable.factories noun="set" self=self wrapper="ReadOnly${K.name()}Set" parameters=common.typeParameters(K) overrides=true/>

    /** Returns the cursor of a key, or {@link Cursor#END}. */
    long find(${K.type()} key);

    /** Returns the cursor of the first key, or {@link Cursor#END}. */
    long firstCursor();

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    long next(long cursor);

    /** Returns the key at a cursor. */
    ${K.type()} keyAt(long cursor);

    @Override
    default void forEach(${K.consumer()} action) {
        Objects.requireNonNull(action);
        for (long cursor = firstCursor(); cursor != Cursor.END; cursor = next(cursor)) {
            action.accept(keyAt(cursor));
        }
    }

    @Override
    default ${K.array()} toArray() {
        ${K.array()} array = new ${K.kind()}[size()];
        int filled = 0;
        for (long cursor = firstCursor(); cursor != Cursor.END; cursor = next(cursor)) {
            array[filled++] = keyAt(cursor);
        }
        return array;
    }

<#if object>
    /** Returns a new iterator, which is garbage. */
    @Override
    default Iterator<K> iterator() {
        return new CursorIterator<>(firstCursor(), this::next, this::keyAt);
    }

<#else>
    @Override
<@streams.byCursor E=K name="stream" walk="this::size, this::firstCursor, this::next" element="keyAt(position)"/>

</#if>
    /** Returns whether a set of any class has the same keys, in any order. */
<@readable.keyedContentEquals self=self K=K first="firstCursor"/>
}
