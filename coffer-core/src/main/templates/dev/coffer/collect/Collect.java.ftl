<#import "/common.ftl" as common>
<#function ofKind kinds><#return elementTypes?filter(t -> kinds?seq_contains(t.kind()))></#function>
<#assign streamed = ofKind(["int", "long", "double"]), keys = ofKind(["int", "long", "Object"]), values = ofKind(["int", "long", "float", "double", "Object"])>
<#-- A function from a stream's element T to a type, whose variable is `variable` if it is an object. -->
<#function fromElement E variable>
  <#return E.isObject()?then("Function<? super T, ? extends ${variable}>", "To${E.name()}Function<? super T>")>
</#function>
<#function apply E><#return E.isObject()?then("apply", "applyAs" + E.name())></#function>
package dev.coffer.collect;

<#list keys as K>
import dev.coffer.hash.${K.name()}Set;
  <#list values as V>
import dev.coffer.hash.${K.name()}${V.name()}Map;
  </#list>
</#list>
<#list values as E>
import dev.coffer.sequence.${E.name()}List;
</#list>
<#list streamed as E>
import java.util.function.${E.name()}BinaryOperator;
import java.util.function.Obj${E.name()}Consumer;
import java.util.stream.${E.name()}Stream;
</#list>
import dev.coffer.memory.Container;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collector;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>

/**
 * Collects streams into containers, with no boxing. The methods that take a primitive stream consume it. The others
 * return a {@link Collector} for a stream of objects.
 *
 * <p>The named methods make growable containers on plain, uncounted arrays. For any other container or allocator, use {@code into}.
 *
 * <p>The result of an ordered stream is the same whether or not it is parallel, and on any number of processors. For that,
 * a set or a map is filled by one thread at a time, in the stream's order. Its collector first gathers
 * the stream's elements in a list, which is garbage, and only then calls your functions. So do costly work earlier in the stream.
 */
public final class Collect {
    private Collect() {}

    /**
     * Returns a collector that makes one container and adds each element to it, in the stream's order. If adding
     * throws, it releases the container.
     */
    public static <T extends @Nullable Object, C extends Container<C>> Collector<T, ?, C> into(Supplier<C> factory, BiConsumer<? super C, ? super T> add) {
        Objects.requireNonNull(factory, "factory");
        Objects.requireNonNull(add, "add");
        return Collector.<T, ObjectList<T>, C>of(ObjectList::new, ObjectList::add, Collect::joined,
                elements -> filled(factory, container -> elements.forEach(element -> add.accept(container, element))));
    }

<#list streamed as E>
    /** Makes one container and adds each element to it, in the stream's order. If that throws, it releases the container. */
    public static <C extends Container<C>> C into(${E.name()}Stream stream, Supplier<C> factory, Obj${E.name()}Consumer<? super C> add) {
        Objects.requireNonNull(add, "add");
        return filled(factory, container -> stream.forEachOrdered(element -> add.accept(container, element)));
    }

    /** Returns a stream's elements in a new list. They pass through an array, which is garbage. */
    public static ${E.name()}List to${E.name()}List(${E.name()}Stream stream) {
        return ${E.name()}List.of(stream.toArray());
    }

</#list>
<#list values?filter(t -> !t.isObject()) as E>
    /** Returns a collector into a list of what a function gives for each element. */
    public static <T extends @Nullable Object> Collector<T, ?, ${E.name()}List> to${E.name()}List(${fromElement(E, "")} valueOf) {
        Objects.requireNonNull(valueOf, "valueOf");
        return Collector.of(${E.name()}List::new, (list, element) -> list.add(valueOf.${apply(E)}(element)), (front, back) -> {
            front.addAll(back);
            return front;
        });
    }

</#list>
    /** Returns a collector into a list of the elements. */
    public static <T extends @Nullable Object> Collector<T, ?, ObjectList<T>> toObjectList() {
        return Collector.of(ObjectList::new, ObjectList::add, Collect::joined);
    }

<#list keys?filter(t -> !t.isObject()) as K>
    /** Returns a stream's distinct elements in a new hash set. */
    public static ${K.name()}Set to${K.name()}Set(${K.name()}Stream stream) {
        return into(stream, ${K.name()}Set::new, ${K.name()}Set::add);
    }

    /** Returns a collector into a hash set of what a function gives for each element. */
    public static <T extends @Nullable Object> Collector<T, ?, ${K.name()}Set> to${K.name()}Set(${fromElement(K, "")} keyOf) {
        Objects.requireNonNull(keyOf, "keyOf");
        return Collect.<T, ${K.name()}Set>into(${K.name()}Set::new, (set, element) -> set.add(keyOf.${apply(K)}(element)));
    }

</#list>
    /** Returns a collector into a hash set of the elements, which must not be null. */
    public static <T> Collector<T, ?, ObjectSet<T>> toObjectSet() {
        return Collect.<T, ObjectSet<T>>into(ObjectSet::new, ObjectSet::add);
    }

<#list keys as K><#list values as V>
  <#assign name = K.name() + V.name() + "Map", variables = K.isObject()?then(["K"], []) + V.isObject()?then(["V"], [])>
  <#assign map = name + variables?has_content?then("<" + variables?join(", ") + ">", "")>
  <#assign declared = variables?map(v -> (v == "V")?then("V extends @Nullable Object", v)), all = (["T extends @Nullable Object"] + declared)?join(", ")>
  <#assign key = K.isObject()?then("K", K.type()), value = V.isObject()?then("V", V.type())>
  <#assign functions = "${fromElement(K, 'K')} keyOf, ${fromElement(V, 'V')} valueOf">
  <#if !K.isObject()>
    /** Returns a new hash map from each key of a stream to what a function gives for it. Of equal keys, the last counts. */
    public static <#if V.isObject()><${declared[0]}></#if> ${map} to${name}(${K.name()}Stream keys, ${V.isObject()?then(K.name() + "Function<? extends V>", K.functionTo(V))} valueOf) {
        Objects.requireNonNull(valueOf, "valueOf");
        return Collect.<${map}>into(keys, ${name}::new, (map, key) -> map.put(key, valueOf.${apply(V)}(key)));
    }

  </#if>
    /** Returns a collector into a hash map. It throws {@link IllegalStateException} if two elements have the same key. */
    public static <${all}> Collector<T, ?, ${map}> to${name}(${functions}) {
        checkFunctions(keyOf, valueOf);
        return Collect.<T, ${map}>into(${name}::new, (map, element) -> {
            ${key} key = keyOf.${apply(K)}(element);
            int before = map.size();
            map.put(key, valueOf.${apply(V)}(element));
            if (map.size() == before) {
                throw repeated(key);
            }
        });
    }

  <#assign merged = (V.kind() == "float")?then("Double", V.name())>
    /** Returns a collector into a hash map. It merges a key's value so far with each later one<#if V.kind() == "float">, and rounds the result to {@code float}</#if>. */
    public static <${all}> Collector<T, ?, ${map}> to${name}(${functions}, ${V.isObject()?then("BinaryOperator<V>", merged + "BinaryOperator")} merge) {
        checkFunctions(keyOf, valueOf);
        Objects.requireNonNull(merge, "merge");
        return Collect.<T, ${map}>into(${name}::new, (map, element) -> {
            ${key} key = keyOf.${apply(K)}(element);
            ${value} value = valueOf.${apply(V)}(element);
            int before = map.size();
            long cursor = map.findOrAdd(key, value);
            if (map.size() == before) {
                map.setValueAt(cursor, <#if V.kind() == "float">(float) </#if>merge.${V.isObject()?then("apply", "applyAs" + merged)}(map.valueAt(cursor), value));
            }
        });
    }

</#list></#list>
    private static <C extends Container<C>> C filled(Supplier<C> factory, Consumer<C> fill) {
        C container = factory.get();
        boolean isWhole = false;
        try {
            fill.accept(container);
            isWhole = true;
        } finally {
            if (!isWhole) {
                container.release();
            }
        }
        return container;
    }

    private static <T extends @Nullable Object> ObjectList<T> joined(ObjectList<T> front, ObjectList<T> back) {
        front.addAll(back);
        return front;
    }

    private static void checkFunctions(Object keyOf, Object valueOf) {
        Objects.requireNonNull(keyOf, "keyOf");
        Objects.requireNonNull(valueOf, "valueOf");
    }

    private static IllegalStateException repeated(Object key) {
        return new IllegalStateException("two elements have the key " + key + ": pass a function that merges their values");
    }
}
