<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign object = E.isObject(), type = E.type(), self = readable.type("Sequence", "", E)>
package dev.coffer;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>

/**
 * Reads ${object?then("objects", "{@code " + type + "} values")} by index, from a list, deque or segmented list<#if !object>, on or off the heap</#if>. In all of those,
 * indexing takes constant time and a search scans.
<#if E.isFloating()>
 * Elements compare as {@link ${E.boxed()}} does.
</#if>
 *
 * <p>A container that is passed as this type can be cast back; hand out its {@link #readOnly} wrapper to prevent
 * that. A sequence of your own needs only {@link #size()} and {@link #get}.
<#if object>
 *
 * @param <E> the type of the elements
</#if>
 */
public non-sealed interface ${className}${common.typeParameters(E)} extends ${readable.type("Collection", "", E)} {
<@readable.factories noun="sequence" self=self wrapper="ReadOnly${E.name()}Sequence" parameters=common.typeParameters(E) overrides=true/>

    /** Returns the element at an index, or throws {@link IndexOutOfBoundsException}. */
    ${type} get(int index);

<#list {"First": "0", "Last": "size() - 1"} as end, index>
    /** Returns the ${end?lower_case} element, or throws {@link NoSuchElementException}. */
    default ${type} get${end}() {
        if (isEmpty()) {
            throw new NoSuchElementException("the sequence is empty: ask isEmpty() first");
        }
        return get(${index});
    }

</#list>
    /** Returns the index of the first element equal to a value, or -1. */
    default int indexOf(${readable.query(E)} value) {
        for (int index = 0; index < size(); index++) {
            if (${E.equal("value", "get(index)")}) {
                return index;
            }
        }
        return -1;
    }

    @Override
    default boolean contains(${readable.query(E)} value) {
        return indexOf(value) >= 0;
    }

    @Override
    default void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        for (int index = 0; index < size(); index++) {
            action.accept(get(index));
        }
    }

    @Override
    default ${E.array()} toArray() {
        ${E.array()} array = new ${E.kind()}[size()];
        for (int index = 0; index < array.length; index++) {
            array[index] = get(index);
        }
        return array;
    }

<#if object>
    /** Returns a new iterator, which is garbage. */
    @Override
    default Iterator<E> iterator() {
        return IntStream.range(0, size()).mapToObj(this::get).iterator();
    }

<#else>
    @Override
<@streams.byCursor E=E name="stream" walk="this::size" element="get((int) position)"/>

</#if>
    /** Copies the elements {@code [from..to)} into an array, starting at an index of it. */
    default void copyTo(int from, int to, ${type}[] destination, int destinationIndex) {
        Objects.checkFromToIndex(from, to, size());
        Objects.checkFromIndexSize(destinationIndex, to - from, destination.length);
        for (int index = from; index < to; index++) {
            destination[destinationIndex + (index - from)] = get(index);
        }
    }

    /** Returns whether a sequence of any class has equal elements in the same order. */
    default boolean contentEquals(${readable.searched("Sequence", E)} other) {
        if (size() != other.size()) {
            return false;
        }
        for (int index = 0; index < size(); index++) {
            if (${E.unequal("get(index)", "other.get(index)")}) {
                return false;
            }
        }
        return true;
    }
}
