<#ftl attributes={"E": "int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "AddressableHeap", self = t.instance(name, E)>
package dev.coffer.ordered;

<@t.imports/>

/** Priorities repeat, and walks report handles too, so the checks of order cover both. */
public final class ${className} implements Subject<${self}> {
<@t.creation name=name self=self holdsObjects=E.isObject()/>

    @Override
    public void add(${self} heap, int id) {
        heap.add(${t.sample(E, "id % 64")}, id);
    }

    @Override
    public void remove(${self} heap, int id) {
        heap.remove(heap.findPayload(id));
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of((heap, visitor) -> heap.forEach(
                handle -> visitor.accept(List.of(handle, heap.priority(handle), heap.payload(handle)))));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of(
                (heap, visitor) -> heap.removeIf(handle -> {
                    visitor.accept(handle);
                    return false;
                }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (heap, doomed) -> heap.removeIf(doomed::test));
    }

    @Override
    public void exercise(${self} heap, ${self} spare) {
        long entry = heap.add(heap.firstPriority(), heap.firstPayload());
        heap.setPriority(entry, heap.priority(heap.findPayload(40)));
        heap.setPayload(entry, heap.payload(heap.firstHandle()));
        heap.remove(entry);
        heap.removeFirst();
        assertFalse(heap.isLive(entry) || heap.leastCapacity() < heap.size());
        heap.forEach(handle -> {});
        heap.removeIf(handle -> handle % 3 == 0);
    }
}
