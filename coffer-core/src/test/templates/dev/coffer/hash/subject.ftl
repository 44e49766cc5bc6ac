<#-- The Subject of a hash set, or of a map if V is defined. -->
<#import "/testing.ftl" as t>
<#assign map = V??, name = className?remove_ending("Subject")>
<#assign self = map?then(t.instance(name, K, V), t.instance(name, K))>
<#assign jdk = K.isObject() && (!map || V.isObject()), view = jdk?then("", map?then(".asMap()", ".asSet()"))>
<#assign key = K.isObject()?then("new Item((int) key)", (K.type() == "int")?then("(int) key", "key"))>
<#assign parameters = map?then("(key, value)", "key"), element = map?then("Map.entry(key, value)", "key")>
package dev.coffer.hash;

<@t.imports/>
import dev.coffer.internal.hash.HashSubject;

<#if !offHeap>public </#if>final class ${className} ${offHeap?then("extends TwinSubject", "implements HashSubject")}<${self}> {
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
                    for (long c = table.first${V???then("", "Cursor")}(); c != Cursor.END; c = table.next(c)) {
                        visitor.accept(<#if map>Map.entry(table.keyAt(c), table.valueAt(c))<#else>table.keyAt(c)</#if>);
                    }
                },
                (table, visitor) -> table${view}<#if map>.entrySet()</#if>.iterator().forEachRemaining(visitor));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of(
                (table, visitor) -> table.removeIf(${parameters} -> {
                    visitor.accept(${element});
                    return false;
                }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (table, doomed) -> table.removeIf(${parameters} -> doomed.test(key)),
            (table, doomed) -> {
                for (long c = table.first${V???then("", "Cursor")}(); c != Cursor.END; ) {
                    c = doomed.test(table.keyAt(c)) ? table.removeAt(c) : table.next(c);
                }
            },
            (table, doomed) -> Sweep.byIterator(table${view}<#if map>.keySet()</#if>, doomed));
    }

    @Override
    public void exercise(${self} table, ${self} spare) {
        ${t.plain(K)} present = ${t.sample(K, "7")};
        table.forEach(${parameters} -> {});
        table.removeIf(${parameters} -> ${K.equal("key", t.sample(K, "8"))});
        for (long c = table.removeAt(table.find(${t.sample(K, "9")})); c != Cursor.END; c = table.next(c)) {
            assertTrue(table.find(table.keyAt(c)) == c);
        }
        table.setSeed(42);
<#if map>
        ${t.plain(V)} known = table.get(present);
        assertTrue(table.containsKey(present) && table.containsValue(known));
        table.putIfAbsent(${t.sample(K, "100")}, table.getOrDefault(${t.sample(K, "101")}, known));
        table.computeIfAbsent(${t.sample(K, "102")}, key -> ${t.sample(V, "0")});
        table.setValueAt(table.findOrAdd(${t.sample(K, "103")}, known), table.valueAt(table.first()));
  <#if !V.isObject()>
        table.addTo(${t.sample(K, "104")}, table.addTo(present, known));
  <#elseif jdk>
        table.merge(present, known, (a, b) -> b);
        table.compute(present, (key, value) -> key);
        table.computeIfPresent(present, (key, value) -> null);
        table.replaceAll((key, value) -> key);
        table.replace(present, known);
  </#if>
        table.putAll(spare);
<#else>
        table.retainAll(spare);
        table.addAll(spare);
        assertTrue(table.contains(present) && table.containsAll(spare));
        table.removeAll(spare);
</#if>
    }

<#if !offHeap>
    @Override
    public int keyBits() {
        return ${K.bits()};
    }

    @Override
    public void addKey(${self} table, long key) {
        table.<#if map>put(${key}, ${t.sample(V, "9")})<#else>add(${key})</#if>;
    }

    @Override
    public boolean hasKey(${self} table, long key) {
        return table.contains<#if map>Key</#if>(${key});
    }

    @Override
    public boolean removeKey(${self} table, long key) {
        return table.remove(${key})<#if map && jdk> != null</#if>;
    }

    @Override
    public long keyAt(${self} table, long cursor) {
        return table.keyAt(cursor)<#if K.isObject()>.id()</#if>;
    }
</#if>
}
