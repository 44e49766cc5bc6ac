<#ftl attributes={"E": "byte short int long float double Object", "twin": "OffHeap_E_DequeSubject"}>
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Subject"), self = t.instance(name, E), view = E.isObject()?then("", ".asDeque()")>
package dev.coffer.sequence;

<@t.imports/>

<#if !offHeap>public </#if>final class ${className} ${offHeap?then("extends TwinSubject", "implements Subject")}<${self}> {
    private final ${t.plain(E)}[] buffer = new ${t.plain(E)}[10];
    private final ${self} window = ${name}.circular(7<#if offHeap>, plain()</#if>);

<@t.creation name=name self=self holdsObjects=E.isObject()/>

    @Override
    public void add(${self} deque, int id) {
        if (id % 3 == 0) {
            deque.addFirst(${t.sample(E, "id")});
        } else {
            deque.addLast(${t.sample(E, "id")});
        }
    }

    @Override
    public void remove(${self} deque, int id) {
        switch (id % 4) {
            case 0, 1 -> deque.removeFirst();
            case 2 -> deque.removeLast();
            default -> deque.removeAt(id % deque.size());
        }
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of(
                (deque, visitor) -> deque.forEach(visitor::accept),
                (deque, visitor) -> deque${view}.iterator().forEachRemaining(visitor),
                (deque, visitor) -> deque${view}.stream().forEach(visitor));
    }

    /** The descending walk is listed here because its order is not that of the others. */
    @Override
    public List<Walk<${self}>> filters() {
        return List.of(
                (deque, visitor) -> deque${view}.descendingIterator().forEachRemaining(visitor),
                (deque, visitor) -> deque.removeIf(element -> {
                    visitor.accept(element);
                    return false;
                }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (deque, doomed) -> deque.removeIf(doomed::test),
            (deque, doomed) -> Sweep.byIterator(deque${view}, doomed));
    }

    @Override
    public void exercise(${self} deque, ${self} spare) {
        ${t.plain(E)} value = deque.get(7);
        deque.copyTo(30, 40, buffer, 0);
        deque.addAll(buffer);
        deque.addAll(3, buffer, 2, 5);
        deque.add(90, deque.set(8, deque.getFirst()));
        deque.offerFirst(deque.removeAt(9));
        deque.offerLast(deque.removeFirst());
        deque.addFirst(deque.removeLast());
        deque.removeRange(11, 14);
        deque.removeValue(deque.getLast());
        deque.forEach(element -> {});
        deque.removeIf(element -> ${E.equal("element", t.sample(E, "50"))});
        assertTrue(deque.contains(value) && deque.indexOf(value) <= deque.lastIndexOf(value));
        window.addAll(buffer, 0, deque.drainTo(buffer, 0, 10));
        window.addFirst(value);
        window.addLast(value);
<#if E.isObject()>
        deque.push(deque.poll());
        deque.removeLastOccurrence(deque.peek());
        deque.retainAll(spare);
        deque.removeAll(spare);
</#if>
    }
}
