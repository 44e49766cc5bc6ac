<#ftl attributes={"E": "int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "Heap", self = t.instance(name, E), view = E.isObject()?then("", ".asQueue()")>
package dev.coffer.ordered;

<@t.imports/>

public final class ${className} implements Subject<${self}> {
    private final ${t.plain(E)}[] values = {${t.sample(E, "200")}, ${t.sample(E, "201")}};
    private final ${self} reversed = ${name}.fixed(2, (a, b) -> <#if E.isObject()>b.compareTo(a)<#else>${E.boxed()}.compare(b, a)</#if>,
            ArrayAllocator.plain(), Overflow.REFUSE);

<@t.creation name=name self=self holdsObjects=E.isObject()/>

    @Override
    public void add(${self} heap, int id) {
        heap.add(${t.sample(E, "id")});
    }

    @Override
    public void remove(${self} heap, int id) {
        if (id % 8 != 0 || !heap.removeValue(${t.sample(E, "id")})) {
            heap.removeFirst();
        }
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of(
                (heap, visitor) -> heap.forEach(visitor::accept),
                (heap, visitor) -> heap${view}.iterator().forEachRemaining(visitor),
                (heap, visitor) -> heap${view}.stream().forEach(visitor));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of(
                (heap, visitor) -> heap.removeIf(element -> {
                    visitor.accept(element);
                    return false;
                }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
<#-- Equal elements could not be told from a repeat, and the samples have two NaNs. -->
<#if !E.isFloating()>
            (heap, doomed) -> {
                // A heap's removeIf may ask again about an element that it has kept.
                Set<Object> asked = new HashSet<>();
                heap.removeIf(element -> asked.add(element) && doomed.test(element));
            },
</#if>
            (heap, doomed) -> Sweep.byIterator(heap${view}, doomed));
    }

    @Override
    public void exercise(${self} heap, ${self} spare) {
        heap.addAll(values);
        heap.offer(heap.replaceFirst(values[0]));
        assertTrue(heap.contains(heap.getFirst()) && heap.removeValue(values[1]));
        heap.forEach(element -> {});
        heap.removeIf(element -> ${E.equal("element", t.sample(E, "50"))});
        reversed.clear();
        reversed.addAll(values);
        heap.add(reversed.removeFirst());
<#if E.isObject()>
        heap.offer(heap.poll());
        heap.retainAll(reversed);
        heap.removeAll(reversed);
</#if>
    }
}
