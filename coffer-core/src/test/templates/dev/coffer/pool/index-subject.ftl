<#import "/testing.ftl" as t>
<#assign self = className?keep_before("Subject"), sparse = self == "SparseIntSet">
package dev.coffer.pool;

import dev.coffer.internal.storage.Peek;

<@t.imports/>

/** The container's capacity is its range, so an element's number only picks which index goes. */
public final class ${className} implements Subject<${self}> {
<@t.creation name=self self=self holdsObjects=false/>

    @Override
    public void add(${self} indexes, int id) {
<#if sparse>
        int absent = indexes.size();
        while (indexes.contains(absent)) {
            absent--;
        }
        indexes.add(absent);
<#else>
        indexes.allocate();
</#if>
    }

    @Override
    public void remove(${self} indexes, int id) {
        indexes.${sparse?then("remove", "free")}(indexes.contains(id) ? id : Peek.indexAt(indexes, id % indexes.size()));
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of(
                (indexes, visitor) -> indexes.forEach(visitor::accept),
                (indexes, visitor) -> {
                    for (long c = indexes.firstCursor(); c != Cursor.END; c = indexes.next(c)) {
                        visitor.accept(indexes.keyAt(c));
                    }
                });
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of((indexes, visitor) -> indexes.removeIf(index -> {
            visitor.accept(index);
            return false;
        }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (indexes, doomed) -> indexes.removeIf(doomed::test),
            (indexes, doomed) -> {
                for (long c = indexes.firstCursor(); c != Cursor.END; ) {
                    c = doomed.test(indexes.keyAt(c)) ? indexes.removeAt(c) : indexes.next(c);
                }
            });
    }

    @Override
    public void exercise(${self} indexes, ${self} spare) {
        add(indexes, 100);
        remove(indexes, 7);
        indexes.removeAt(indexes.next(indexes.firstCursor()));
        indexes.forEach(index -> {});
        indexes.removeIf(index -> index % 3 == 0);
        assertEquals(101, indexes.leastCapacity());
    }
}
