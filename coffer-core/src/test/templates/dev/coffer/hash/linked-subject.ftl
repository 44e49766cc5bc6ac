<#-- The Subject of a linked set, or of a linked map if V is defined. -->
<#import "/testing.ftl" as t>
<#assign map = V??, name = className?remove_ending("Subject")>
<#assign self = map?then(t.instance(name, K, V), t.instance(name, K)), cursor = map?then("", "Cursor")>
<#assign jdk = K.isObject() && (!map || V.isObject()), view = jdk?then("", map?then(".asMap()", ".asSet()"))>
<#assign parameters = map?then("(key, value)", "key"), element = map?then("Map.entry(key, value)", "key")>
<#assign add = map?then("put", "add")>
<#function entry id><#return t.sample(K, id) + map?then(", " + t.sample(V, id), "")></#function>
package dev.coffer.hash;

<@t.imports/>

public final class ${className} implements Subject<${self}> {
<@t.creation name=name self=self holdsObjects=K.isObject() || (map && V.isObject())/>

    /** The links of twice as many would not fit in one array. */
    @Override
    public int promisedCapacity() {
        return 1 << 28;
    }

    /** Some go to the front, so that the order is not that of the indexes. */
    @Override
    public void add(${self} table, int id) {
        if (id % 5 == 3) {
            table.${add}First(${entry("id")});
        } else {
            table.${add}(${entry("id")});
        }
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
                    for (long c = table.first${cursor}(); c != Cursor.END; c = table.next(c)) {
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
                for (long c = table.first${cursor}(); c != Cursor.END; ) {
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
        for (long c = table.removeAt(table.find(${t.sample(K, "9")})); c != Cursor.END; c = table.previous(c)) {
            assertTrue(table.find(table.keyAt(c)) == c);
        }
        table.removeAtAndStepBack(table.last${cursor}());
        table.removeFirst();
        table.removeLast();
        assertTrue(table.moveToFirst(table.lastKey()) && table.moveToLast(table.firstKey()));
        table.${add}First(${entry("105")});
        table.${add}Last(${entry("20")});
        table.setSeed(42);
<#if map>
        ${t.plain(V)} known = table.get(present);
        assertTrue(table.containsKey(present) && table.containsValue(known));
        table.putIfAbsent(${t.sample(K, "100")}, table.getOrDefault(${t.sample(K, "101")}, known));
        table.computeIfAbsent(${t.sample(K, "102")}, key -> ${t.sample(V, "0")});
        table.setValueAt(table.findOrAdd(${t.sample(K, "103")}, known), table.valueAt(table.first()));
        table.getAndMoveToFirst(present, table.getAndMoveToLast(present, known));
  <#if !V.isObject()>
        table.addTo(${t.sample(K, "104")}, table.addTo(present, known));
  </#if>
  <#if jdk>
        table.merge(present, known, (a, b) -> b);
        table.computeIfPresent(present, (key, value) -> null);
        table.replaceAll((key, value) -> key);
  <#else>
        table.getAndPutFirst(present, table.getAndPutLast(present, known, known), known);
  </#if>
        table.putAll(spare);
<#else>
        table.retainAll(spare);
        table.addAll(spare);
        assertTrue(table.contains(present) && table.containsAll(spare));
        table.removeAll(spare);
</#if>
    }
}
