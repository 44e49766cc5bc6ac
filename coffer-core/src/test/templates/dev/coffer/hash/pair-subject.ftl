<#-- The subject of a set or a map with keys of two longs. Many of its keys share a half.
     Needs: V, in a map -->
<#import "/testing.ftl" as t>
<#assign isMap = V??, name = className?remove_ending("Subject"), self = isMap?then(t.instance(name, V), name)>
<#assign first = isMap?then("first()", "firstCursor()"), lambda = isMap?then("(high, low, value)", "(high, low)")>
<#assign keyView = isMap?then("asMap().keySet()", "asSet()")>
<#function key id><#return "Samples.ofLong((${id}) / 5), Samples.ofLong((${id}) % 5)"?replace("(id)", "id")></#function>
<#function element uuid value><#return isMap?then("Map.entry(${uuid}, ${value})", uuid)></#function>
package dev.coffer.hash;

<@t.imports/>
import java.util.UUID;

public final class ${className} implements Subject<${self}> {
    private static final UUID ABSENT = new UUID(12, 34);

<@t.creation name=name self=self holdsObjects=isMap && V.isObject()/>

    /** Twice as many would not fit in one array. */
    @Override
    public int promisedCapacity() {
        return 1 << 28;
    }

    @Override
    public void add(${self} table, int id) {
        table.<#if isMap>put(${key("id")}, ${t.sample(V, "id")})<#else>add(${key("id")})</#if>;
    }

    @Override
    public void remove(${self} table, int id) {
        table.remove(${key("id")});
    }

    @Override
    public List<Walk<${self}>> walks() {
        Walk<${self}> byCursor = (table, visitor) -> {
            for (long c = table.${first}; c != Cursor.END; c = table.next(c)) {
                visitor.accept(${element("table.uuidAt(c)", "table.valueAt(c)")});
            }
        };
        return List.of(
                byCursor,
                (table, visitor) -> table.forEach(${lambda} -> visitor.accept(${element("new UUID(high, low)", "value")})),
                (table, visitor) -> table.${isMap?then("asMap().entrySet()", "asSet()")}.forEach(visitor));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of((table, visitor) -> table.removeIf(${lambda} -> {
            visitor.accept(${element("new UUID(high, low)", "value")});
            return false;
        }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (table, doomed) -> table.removeIf(${lambda} -> doomed.test(new UUID(high, low))),
            (table, doomed) -> {
                for (long c = table.${first}; c != Cursor.END; ) {
                    c = doomed.test(table.uuidAt(c)) ? table.removeAt(c) : table.next(c);
                }
            },
            (table, doomed) -> Sweep.byIterator(table.${keyView}, doomed));
    }

    @Override
    public void exercise(${self} table, ${self} spare) {
<#if isMap>
        ${t.plain(V)} known = table.getOrDefault(ABSENT, table.get(0, 0));
        for (int id = 100; id < 190; id += 3) {
            table.putIfAbsent(7, id, known);
            table.computeIfAbsent(8, id, (high, low) -> ${t.sample(V, "0")});
            table.setValueAt(table.findOrAdd(9, id, known), table.valueAt(table.first()));
        }
        table.computeIfAbsent(ABSENT, key -> ${t.sample(V, "0")});
        table.getAndPut(ABSENT, known, known);
        table.${V.isObject()?then("getOrNull(ABSENT)", "addTo(ABSENT, known)")};
        table.removeOrDefault(ABSENT, known);
        assertTrue(table.containsValue(known) && !table.containsKey(ABSENT));
        table.putAll(spare);
        spare.putAll(table);
<#else>
        assertTrue(table.add(ABSENT) && table.contains(ABSENT) && table.containsAll(spare));
        assertTrue(spare.addAll(table) && table.remove(ABSENT) && spare.retainAll(table));
        assertTrue(spare.removeAll(table));
</#if>
        table.setSeed(42);
        table.forEach(${lambda} -> {});
        assertTrue(table.removeIf(${lambda} -> high % 3 == 0));
        long cursor = table.next(table.removeAt(table.${first}));
        assertTrue(table.find(table.highAt(cursor), table.lowAt(cursor)) == cursor);
    }
}
