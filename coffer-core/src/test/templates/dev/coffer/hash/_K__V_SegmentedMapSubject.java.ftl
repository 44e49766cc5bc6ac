<#ftl attributes={"K": "int long", "V": "int long Object"}>
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Subject"), self = t.instance(name, V)>
package dev.coffer.hash;

<@t.imports/>

public final class ${className} implements Subject<${self}> {
<@t.creation name=name self=self holdsObjects=V.isObject()/>

    @Override
    public void add(${self} map, int id) {
        map.put(${t.sample(K, "id")}, ${t.sample(V, "id")});
    }

    @Override
    public void remove(${self} map, int id) {
        map.remove(${t.sample(K, "id")});
    }

    @Override
    public List<Walk<${self}>> walks() {
        Walk<${self}> byCursor = (map, visitor) -> {
            for (long c = map.first(); c != Cursor.END; c = map.next(c)) {
                visitor.accept(Map.entry(map.keyAt(c), map.valueAt(c)));
            }
        };
        return List.of(
                byCursor,
                (map, visitor) -> map.forEach((key, value) -> visitor.accept(Map.entry(key, value))),
                (map, visitor) -> map.asMap().entrySet().forEach(visitor));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of((map, visitor) -> map.removeIf((key, value) -> {
            visitor.accept(Map.entry(key, value));
            return false;
        }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (map, doomed) -> map.removeIf((key, value) -> doomed.test(key)),
            (map, doomed) -> {
                for (long c = map.first(); c != Cursor.END; ) {
                    c = doomed.test(map.keyAt(c)) ? map.removeAt(c) : map.next(c);
                }
            },
            (map, doomed) -> Sweep.byIterator(map.asMap().keySet(), doomed));
    }

    @Override
    public void exercise(${self} map, ${self} spare) {
        ${t.plain(V)} known = map.getOrDefault(${t.sample(K, "199")}, map.get(${t.sample(K, "7")}));
        for (int id = 100; id < 190; id += 3) {
            map.putIfAbsent(${t.sample(K, "id")}, known);
            map.computeIfAbsent(${t.sample(K, "id + 1")}, key -> ${t.sample(V, "0")});
            map.setValueAt(map.findOrAdd(${t.sample(K, "id + 2")}, known), map.valueAt(map.first()));
        }
<#if V.isObject()>
        assertNull(map.getOrNull(${t.sample(K, "199")}));
<#else>
        map.addTo(${t.sample(K, "199")}, known);
</#if>
        map.setSeed(42);
        map.forEach((key, value) -> {});
        assertTrue(map.removeIf((key, value) -> key % 3 == 0) && map.containsValue(known));
        assertTrue(map.containsKey(map.keyAt(map.next(map.removeAt(map.first())))));
        map.putAll(spare);
        spare.putAll(map);
    }
}
