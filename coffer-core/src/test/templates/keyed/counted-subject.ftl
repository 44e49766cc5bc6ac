<#-- The Subject of a hashed multiset, a multimap or a cache, as its name says. -->
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Subject"), multiset = name?ends_with("Multiset"), cache = name?ends_with("Cache")>
<#assign self = multiset?then(t.instance(name, K), t.instance(name, K, V))>
package dev.coffer.hash;

import dev.coffer.memory.MemorySource;

<@t.imports/>
import dev.coffer.internal.hash.KeyedSubject;

public final class ${className} implements KeyedSubject<${self}> {
<#if cache>
    // The contract is about storage, so the count must not evict before the storage is full.
    @Override
    public ${self} growable(MemorySource allocator) {
        return new ${name}<>(Integer.MAX_VALUE, (ArrayAllocator) allocator);
    }

    @Override
    public ${self} fixed(int capacity, MemorySource allocator, Overflow overflow) {
        ${self} cache = ${name}.fixed(capacity, (ArrayAllocator) allocator, overflow);
        cache.setMaxCount(Integer.MAX_VALUE);
        return cache;
    }

    @Override
    public long bytesFor(int capacity) {
        return ${name}.bytesFor(capacity);
    }

    @Override
    public boolean holdsObjects() {
        return true;
    }
<#else>
<@t.creation name=name self=self holdsObjects=K.isObject()/>
</#if>
<#assign key = t.sample(K, (multiset || cache)?then("id", "id / 3"))>

    @Override
    public void add(${self} table, int id) {
        table.${cache?then("put", "add")}(${key}, ${multiset?then("1 + id % 3", t.sample(V, "id"))}<#if cache>, 0</#if>);
    }

    @Override
    public void remove(${self} table, int id) {
        table.${multiset?then("removeAllOfKey", "remove")}(${key}<#if !multiset && !cache>, ${t.sample(V, "id")}</#if>);
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of(
                (table, visitor) -> table.forEach((key, value) -> visitor.accept(entry(key, value))),
                (table, visitor) -> {
                    for (long c = table.first${multiset?then("Cursor", "")}(); c != Cursor.END; c = table.next(c)) {
                        visitor.accept(entry(table.keyAt(c), table.${multiset?then("count", "value")}At(c)));
                    }
                });
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of((table, visitor) -> table.removeIf((key, value) -> {
            visitor.accept(key);
            return false;
        }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (table, doomed) -> table.removeIf((key, value) -> doomed.test(entry(key, value))),
            (table, doomed) -> {
                for (long c = table.first${multiset?then("Cursor", "")}(); c != Cursor.END; ) {
                    c = doomed.test(entry(table.keyAt(c), table.${multiset?then("count", "value")}At(c))) ? table.removeAt(c) : table.next(c);
                }
            });
    }

    @Override
    public void exercise(${self} table, ${self} spare) {
        ${t.plain(K)} present = ${t.sample(K, "7")};
        table.forEach((key, value) -> {});
        table.removeIf((key, value) -> ${K.equal("key", t.sample(K, "8"))});
        table.removeAt(table.find(${t.sample(K, "9")}));
<#if multiset>
        table.setCount(present, table.add(present) + table.count(present));
        assertTrue(table.remove(present) && table.contains(present) && table.totalCount() > 0);
<#elseif cache>
        table.onEvict((key, value) -> {});
        table.put(present, table.get(present), 10);
        table.setMaxCount(50);
        table.setMaxBytes(15);
        table.put(${t.sample(K, "150")}, table.getOrNull(present), 10);
        assertTrue(table.evict() && !table.containsKey(present));
<#else>
        table.forEachOfKey(present, value -> {});
        long cursor = table.removeAtOfKey(table.find(present));
        table.setValueAt(cursor, table.valueAt(table.nextOfKey(cursor)));
        assertTrue(table.contains(present, table.valueAt(cursor)) && table.count(present) == 2 && table.removeAllOfKey(present) == 2);
</#if>
    }
<#assign picked = K.isObject()?then("new Item((int) key)", (K.type() == "int")?then("(int) key", "key"))>

    @Override
    public int keyBits() {
        return ${K.bits()};
    }

    @Override
    public void addKey(${self} table, long key) {
        if (!hasKey(table, key)) {
            table.${cache?then("put", "add")}(${picked}, ${multiset?then("2", t.sample(V, "9"))});
        }
    }

    @Override
    public boolean hasKey(${self} table, long key) {
        return table.contains<#if !multiset>Key</#if>(${picked});
    }

    @Override
    public boolean removeKey(${self} table, long key) {
        return table.<#if cache>remove(${picked})<#else>removeAllOfKey(${picked}) > 0</#if>;
    }

<#if cache>

    /** A {@code Map.Entry} of equal key and value hashes to zero, and would crowd the checks' own sets. */
    private static Object entry(Object key, Object value) {
        return Map.entry(key, value.toString());
    }
<#else>

    private static Object entry(Object key, Object value) {
        return Map.entry(key, value);
    }
</#if>
}
