<#-- The Subject of a sorted set, multiset, map or multimap, as its name says. -->
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Subject"), multiset = name?ends_with("Multiset"), multimap = name?ends_with("Multimap")>
<#assign map = name?ends_with("Map"), set = name?ends_with("Set"), viewed = map || set>
<#assign self = (V??)?then(t.instance(name, K, V), t.instance(name, K))>
<#assign jdk = K.isObject() && (!map || V.isObject()), view = jdk?then("", map?then(".asMap()", ".asSet()"))>
<#assign parameters = set?then("key", "(key, value)"), element = set?then("key", "Map.entry(key, value)")>
<#assign elementAt = set?then("table.keyAt(c)", "Map.entry(table.keyAt(c), table." + multiset?then("count", "value") + "At(c))")>
<#assign suffix = (V??)?then("", "Cursor"), keyOfId = t.sample(K, multimap?then("id / 3", "id"))>
package dev.coffer.ordered;

<@t.imports/>

public final class ${className} implements Subject<${self}> {
<#if !multiset>
    private final ${t.plain(K)}[] sortedKeys = {${t.sample(K, "1")}, ${t.sample(K, "0")}, ${t.sample(K, "4")}};
</#if>
<#if V??>
    private final ${t.plain(V)}[] theirValues = {${t.sample(V, "1")}, ${t.sample(V, "2")}, ${t.sample(V, "3")}};
</#if>

<@t.creation name=name self=self holdsObjects=K.isObject() || (map && V.isObject())/>

    @Override
    public void add(${self} table, int id) {
        table.${map?then("put", "add")}(${keyOfId}<#if V??>, ${t.sample(V, "id")}<#elseif multiset>, 1 + id % 3</#if>);
    }

    @Override
    public void remove(${self} table, int id) {
        table.${multiset?then("removeAllOfKey", "remove")}(${keyOfId}<#if multimap>, ${t.sample(V, "id")}</#if>);
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of(
                (table, visitor) -> table.forEach(${parameters} -> visitor.accept(${element})),
                (table, visitor) -> {
                    for (long c = table.first${suffix}(); c != Cursor.END; c = table.next(c)) {
                        visitor.accept(${elementAt});
                    }
                }<#if viewed>,
                (table, visitor) -> table${view}<#if map>.entrySet()</#if>.iterator().forEachRemaining(visitor)</#if>);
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
            (table, doomed) -> table.removeIf(${parameters} -> doomed.test(${viewed?then("key", element)})),
            (table, doomed) -> {
                for (long c = table.first${suffix}(); c != Cursor.END; ) {
                    c = doomed.test(${viewed?then("table.keyAt(c)", elementAt)}) ? table.removeAt(c) : table.next(c);
                }
            }<#if viewed>,
            (table, doomed) -> Sweep.byIterator(table${view}<#if map>.keySet()</#if>, doomed)</#if>);
    }

    @Override
    public void exercise(${self} table, ${self} spare) {
        ${t.plain(K)} present = ${t.sample(K, "7")};
        table.forEach(${parameters} -> {});
        table.forEachInRange(table.firstKey(), table.lastKey(), ${parameters} -> {});
        table.removeIf(${parameters} -> ${K.equal("key", t.sample(K, "8"))});
<#if !multimap>
        assertTrue(table.floor${suffix}(present) == table.ceiling${suffix}(present));
</#if>
        assertTrue(table.next(table.lower${suffix}(present)) == table.find(present));
        assertTrue(table.previous(table.higher${suffix}(present)) == table.floor${suffix}(present));
<#list ["lower", "floor", "ceiling", "higher"] as way>
        assertTrue(${K.equal("table.${way}Key(present, table.firstKey())", "table.keyAt(table.${way}${suffix}(present))")});
</#list>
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
<#elseif multiset>
        table.setCount(present, table.add(present) + table.count(present));
        assertTrue(table.remove(present) && table.contains(present) && table.totalCount() > 0);
<#elseif multimap>
        table.forEachOfKey(present, value -> {});
        long cursor = table.removeAtOfKey(table.find(present));
        table.setValueAt(cursor, table.valueAt(table.nextOfKey(cursor)));
        assertTrue(table.contains(present, table.valueAt(cursor)) && table.count(present) == 2);
        assertTrue(table.removeAllOfKey(${t.sample(K, "9")}) == 3);
<#else>
  <#if jdk>
        table.add(table.floor(table.pollLast()));
  </#if>
        table.retainAll(spare);
        table.removeAll(spare);
        table.addAll(spare);
        assertTrue(table.contains(present) && table.containsAll(spare));
</#if>
        table.removeRange(table.firstKey(), present);
        table.removeHead(present);
        table.removeTail(present, false);
        table.removeBeforeCursor(table.find(present));
        table.removeBetween(table.first${suffix}(), table.last${suffix}());
        table.removeFromCursor(table.find(present));
        assertTrue(table.isEmpty());
<#if !multiset>
        spare.loadSorted(sortedKeys, <#if V??>theirValues, </#if>0, 3);
</#if>
    }
}
