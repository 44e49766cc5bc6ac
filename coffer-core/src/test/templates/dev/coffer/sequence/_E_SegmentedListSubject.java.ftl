<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "SegmentedList", self = t.instance(name, E)>
package dev.coffer.sequence;

<@t.imports/>

public final class ${className} implements Subject<${self}> {
    private final ${t.plain(E)}[] buffer = new ${t.plain(E)}[10];

<@t.creation name=name self=self holdsObjects=E.isObject()/>

    @Override
    public void add(${self} list, int id) {
        list.add(${t.sample(E, "id")});
    }

    @Override
    public void remove(${self} list, int id) {
        list.removeAtUnordered(id % list.size());
    }

    @Override
    public List<Walk<${self}>> walks() {
        return List.of(
                (list, visitor) -> list.forEach(visitor::accept),
                (list, visitor) -> list.asList().iterator().forEachRemaining(visitor));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of((list, visitor) -> list.removeIf(element -> {
            visitor.accept(element);
            return false;
        }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (list, doomed) -> list.removeIf(doomed::test),
            (list, doomed) -> Sweep.byIterator(list.asList(), doomed));
    }

    @Override
    public void exercise(${self} list, ${self} spare) {
        list.copyTo(0, 10, buffer, 0);
        list.setAll(20, buffer, 0, 10);
        list.addAll(3, buffer, 2, 5);
        list.add(6, list.set(8, list.getFirst()));
        list.add(list.removeAt(9));
        list.add(list.removeLast());
        list.removeRange(11, 14);
        list.forEach(element -> {});
        list.removeIf(element -> ${E.equal("element", t.sample(E, "50"))});
        assertTrue(list.contains(list.getLast()));
    }
}
