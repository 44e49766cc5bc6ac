<#-- The Subject of a sorted set, or of a sorted map if V is defined. -->
<#import "/testing.ftl" as t>
<#assign map = V??, name = className?remove_ending("Subject")>
<#assign self = map?then(t.instance(name, K, V), t.instance(name, K))>
<#assign jdk = K.isObject() && (!map || V.isObject()), view = jdk?then("", map?then(".asMap()", ".asSet()"))>
<#assign parameters = map?then("(key, value)", "key"), element = map?then("Map.entry(key, value)", "key")>
<#assign suffix = map?then("", "Cursor")>
package dev.coffer.ordered;

<@t.imports/>

public final class ${className} implements Subject<${self}> {
    private final ${t.plain(K)}[] sortedKeys = {${t.sample(K, "1")}, ${t.sample(K, "0")}, ${t.sample(K, "4")}};
<#if map>
    private final ${t.plain(V)}[] theirValues = {${t.sample(V, "1")}, ${t.sample(V, "2")}, ${t.sample(V, "3")}};
</#if>

<@t.creation name=name self=self holdsObjects=K.isObject() || (map && V.isObject())/>

    @Override
    public void add(${self} table, int id) {
        table.<#if map>put(${t.sample(K, "id")}, ${t.sample(V, "id")})<#else>add(${t.sample(K, "id")})</#if>;
    }

    @Override
    public void remove(${self} table, int id) {
        table.remove(${t.sample(K, "id")});
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of(
                (table, visitor) -> table.forEach(${parameters} -> visitor.accept(${element})),
                (table, visitor) -> {
                    for (long c = table.first${suffix}(); c != Cursor.END; c = table.next(c)) {
                        visitor.accept(<#if map>Map.entry(table.keyAt(c), table.valueAt(c))<#else>table.keyAt(c)</#if>);
                    }
                },
                (table, visitor) -> table${view}<#if map>.entrySet()</#if>.iterator().forEachRemaining(visitor));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of((table, visitor) -> table.removeIf(${parameters} -> {
            visitor.accept(${element});
            return false;
        }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (table, doomed) -> table.removeIf(${parameters} -> doomed.test(key)),
            (table, doomed) -> {
                for (long c = table.first${suffix}(); c != Cursor.END; ) {
                    c = doomed.test(table.keyAt(c)) ? table.removeAt(c) : table.next(c);
                }
            },
            (table, doomed) -> Sweep.byIterator(table${view}<#if map>.keySet()</#if>, doomed));
    }

    @Override
    public void exercise(${self} table, ${self} spare) {
        ${t.plain(K)} present = ${t.sample(K, "7")};
        table.forEach(${parameters} -> {});
        table.forEachInRange(table.firstKey(), table.lastKey(), ${parameters} -> {});
        table.removeIf(${parameters} -> ${K.equal("key", t.sample(K, "8"))});
        assertTrue(table.floor${suffix}(present) == table.ceiling${suffix}(present));
        assertTrue(table.next(table.lower${suffix}(present)) == table.previous(table.higher${suffix}(present)));
        table.removeAt(table.last${suffix}());
<#if map>
        ${t.plain(V)} known = table.get(present);
        assertTrue(table.containsKey(present) && table.containsValue(known));
        table.putIfAbsent(${t.sample(K, "100")}, table.getOrDefault(${t.sample(K, "101")}, known));
        table.computeIfAbsent(${t.sample(K, "102")}, key -> ${t.sample(V, "0")});
        table.setValueAt(table.findOrAdd(${t.sample(K, "103")}, known), known);
  <#if jdk>
        table.merge(present, table.floorKey(present), (a, b) -> b);
  <#elseif !V.isObject()>
        table.addTo(present, known);
  </#if>
        table.putAll(spare);
<#else>
  <#if jdk>
        table.add(table.floor(table.pollLast()));
  </#if>
        table.retainAll(spare);
        table.addAll(spare);
        assertTrue(table.contains(present) && table.containsAll(spare));
</#if>
        table.removeRange(table.firstKey(), present);
        table.removeBetween(table.find(present), Cursor.END);
        spare.loadSorted(sortedKeys, <#if map>theirValues, </#if>0, 3);
    }
}
