<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/common.ftl" as common>
<#import "/readonly/readable.ftl" as readable>
<#import "/streams.ftl" as streams>
<#assign object = E.isObject(), self = readable.type("Collection", "", E), name = "Readable" + E.name()>
package dev.coffer;

import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
<@streams.imports/>

/**
 * Reads ${object?then("objects", "{@code " + E.type() + "} values")} from any sequence<#if readable.hasSets(E)> or set</#if>. Choose it for a parameter that is only counted, searched or walked.
 *
 * <p>It is sealed so that bulk methods can walk every argument by index or by cursor, which needs no garbage. To
 * supply elements of your own, implement {@link ${name}Sequence}<#if readable.hasSets(E)> or {@link ${name}Set}</#if>.
<#if object>
 *
 * @param <E> the type of the elements
</#if>
 */
public sealed interface ${className}${common.typeParameters(E)} <#if object>extends Iterable<E></#if>
        permits ${name}Sequence<#if readable.hasSets(E)>, ${name}Set</#if> {
    /** Returns the one empty collection, which cannot be changed. */
    static ${common.typeParameters(E)} ${self} empty() {
        return ${name}Sequence.empty();
    }

    /** Returns a live wrapper that can only read this collection, and cannot be cast back to it. */
    ${self} readOnly();

    /** Returns the number of elements. */
    int size();

    /** Returns whether there are no elements. */
    default boolean isEmpty() {
        return size() == 0;
    }

    /** Returns whether some element equals a value. */
    boolean contains(${readable.query(E)} value);

    /** Passes each element to an action, in the order of a walk. The action must not add or remove any. */
    <#if object>@Override</#if>
    void forEach(${E.consumer()} action);

    /** Returns the elements in a new array, in the order of a walk. */
    ${E.array()} toArray();
<#if !object>

    /**
     * Returns a sequential stream of the elements<#if streams.family(E) != E.name()>, widened to {@code ${streams.family(E)?lower_case}}</#if>, in the order of a walk. It boxes nothing, and
     * is itself garbage. It knows its size, and in parallel it splits into halves. It starts to read when its terminal operation
     * does, and throws {@link java.util.ConcurrentModificationException} if elements come or go after that.
     */
    ${streams.type(E)} stream();
</#if>
}
