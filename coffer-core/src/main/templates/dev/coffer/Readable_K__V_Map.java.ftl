<#ftl attributes={"K": "int long Object", "V": "int long float double Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign self = readable.type("Map", "", K, V), jdk = K.isObject() && V.isObject(), name = K.name() + V.name()>
<#assign key = jdk?then("@Nullable Object", K.type())>
package dev.coffer;

import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>

/**
 * Reads a map of any class from ${common.plural(K)} to ${common.plural(V)}. The costs and the order are those of the map.
 * A key occurs once, unless a sorted vector keeps equal keys; those then follow each other.
 *
 * <p>A container that is passed as this type can be cast back; hand out its {@link #readOnly} wrapper to prevent
 * that. A map of your own may use any number but {@link Cursor#END} as a cursor, one for each position.
<@common.typeTags K V/>
 */
public interface ${className}${common.typeParameters(K, V)} {
<@readable.factories noun="map" self=self wrapper="ReadOnly${name}Map" parameters=common.typeParameters(K, V) overrides=false/>

    /** Returns the number of entries. */
    int size();

    /** Returns whether there are no entries. */
    default boolean isEmpty() {
        return size() == 0;
    }

    /** Returns a key's value, or ${jdk?then("null if the key is absent, as a {@code java.util.Map} does", "throws {@link NoSuchElementException}")}. */
    <#if jdk>@Nullable </#if>${V.type()} get(${key} key);

<#if V.isObject() && !jdk>
    /** Returns a key's value, or null if the key is absent. */
    default @Nullable V getOrNull(${key} key) {
        long cursor = find(key);
        return cursor == Cursor.END ? null : valueAt(cursor);
    }

</#if>
    /** Returns a key's value, or the fallback if the key is absent. */
    ${V.type()} getOrDefault(${key} key, ${V.type()} fallback);

    /** Returns whether a key is present. */
    boolean containsKey(${key} key);

    /** Returns whether any key has this value. It walks the whole map. */
    default boolean containsValue(${readable.query(V)} value) {
        for (long cursor = first(); cursor != Cursor.END; cursor = next(cursor)) {
            if (${V.equal("value", "valueAt(cursor)")}) {
                return true;
            }
        }
        return false;
    }

    /** Returns the cursor of a key, or {@link Cursor#END}. */
    long find(${K.type()} key);

    /** Returns the cursor of the first entry, or {@link Cursor#END}. */
    long first();

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    long next(long cursor);

    /** Returns the key at a cursor. */
    ${K.type()} keyAt(long cursor);

    /** Returns the value at a cursor. */
    ${V.type()} valueAt(long cursor);

    /** Passes each entry to an action, in the order of a walk. The action must not add or remove any. */
    default void forEach(${jdk?then("Bi", name)}Consumer${common.typeArguments("? super ", K, V)} action) {
        Objects.requireNonNull(action);
        for (long cursor = first(); cursor != Cursor.END; cursor = next(cursor)) {
            action.accept(keyAt(cursor), valueAt(cursor));
        }
    }

<#list {"key": K, "value": V} as part, E>
    /**
     * Returns a sequential stream of the ${part}s<#if E.kind() == "float">, widened to {@code double}</#if>, in the order of a walk. It boxes nothing, and is
     * itself garbage. It knows its size, and in parallel it splits into halves. It starts to read when its terminal operation
     * does, and throws {@link java.util.ConcurrentModificationException} if entries come or go after that.
     */
<@streams.byCursor E=E name=part + "Stream" walk="this::size, this::first, this::next" element=part + "At(position)"/>

</#list>
    /** Returns whether a map of any class has the same keys with equal values, in any order. */
<@readable.keyedContentEquals self=self K=K first="first" differs=V.unequal("valueAt(mine)", "other.valueAt(theirs)")/>
}
