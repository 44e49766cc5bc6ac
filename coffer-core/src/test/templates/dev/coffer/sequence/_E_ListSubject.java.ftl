<#ftl attributes={"E": "byte short char int long float double Object", "twin": "OffHeap_E_ListSubject"}>
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Subject"), self = t.instance(name, E)>
package dev.coffer.sequence;

<@t.imports/>
import dev.coffer.algorithm.Combination;
<#if !E.isObject()>
import dev.coffer.function.${E.name()}Comparator;
</#if>

<#if !offHeap>public </#if>final class ${className} ${offHeap?then("extends TwinSubject", "implements Subject")}<${self}> {
    private static final ${E.isObject()?then("Comparator<Item>", E.comparator())} DESCENDING = (a, b) -> ${E.isObject()?then("b.compareTo(a)", E.boxed() + ".compare(b, a)")};

    private final ${t.plain(E)}[] buffer = new ${t.plain(E)}[10];
    private final ${t.plain(E)}[] scratch = new ${t.plain(E)}[200];
<#if !offHeap>
    private final ${self} combined = ${name}.fixed(400);
</#if>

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
                (list, visitor) -> list<#if !E.isObject()>.asList()</#if>.iterator().forEachRemaining(visitor),
                (list, visitor) -> list<#if !E.isObject()>.asList()</#if>.stream().forEach(visitor));
    }

    @Override
    public List<Walk<${self}>> filters() {
        return List.of(
                (list, visitor) -> list.removeIf(element -> {
                    visitor.accept(element);
                    return false;
                }));
    }

    @Override
    public List<Sweep<${self}>> sweeps() {
        return List.of(
            (list, doomed) -> list.removeIf(doomed::test),
            (list, doomed) -> Sweep.byIterator(list<#if !E.isObject()>.asList()</#if>, doomed));
    }

    @Override
    public void exercise(${self} list, ${self} spare) {
        ${t.plain(E)} value = list.get(7);
        list.copyTo(0, 10, buffer, 0);
        list.setAll(20, buffer, 0, 10);
        list.addAll(buffer);
        list.addAll(3, buffer, 2, 5);
        list.addAll(4, list, 0, 9);
        list.addCopies(5, 3, value);
        list.add(6, list.set(8, list.getFirst()));
        list.add(list.removeAt(9));
        list.add(list.removeAtUnordered(10));
        list.add(list.removeLast());
        list.removeRange(11, 14);
        list.removeValue(list.getLast());
        list.forEach(element -> {});
        list.removeIf(element -> ${E.equal("element", t.sample(E, "50"))});
        assertTrue(list.contains(value) && list.indexOf(value) <= list.lastIndexOf(value));
        list.resize(90, value);
        list.addAll(spare);
        exerciseAlgorithms(list, spare, value);
<#if E.isObject()>
        list.sort(null);
        list.sort(Comparator.reverseOrder());
        list.replaceAll(element -> element);
        list.retainAll(spare);
        assertTrue(list.containsAll(spare));
        list.removeAll(spare);
</#if>
        spare.fill(value);
    }

    private void exerciseAlgorithms(${self} list, ${self} spare, ${t.plain(E)} value) {
<#list E.isObject()?then([], [""]) + ["DESCENDING"] as order>
<#assign last = order?has_content?then(", " + order, "")>
        list.shuffle(1);
        list.median(${order});
        list.partialSort(30${last});
        list.sort(${order});
        list.reverse();
        list.mergeSort(scratch${last});
        spare.insertionSort(${order});
        assertTrue(list.isSorted(${order}) && list.indexOfMin(${order}) <= list.indexOfMax(${order}));
        assertTrue(list.lowerBound(list.min(${order})${last}) < list.upperBound(list.max(${order})${last}));
        list.equalRange(value${last});
<#if !offHeap>
        combined.clear();
        combined.addCombined(Combination.UNION, list, spare${last});
</#if>
</#list>
        list.rotate(17);
<#if E.isObject()>
        list.unstableSort(DESCENDING);
<#else>
        list.stableSort(DESCENDING);
        <#if !offHeap>list.radixSort(scratch);</#if>
</#if>
<#list ["indexOf", "lastIndexOf"] as search><#list ["Sequence", "Any", "AnyBut"] as kind>
        list.${search}${kind}(buffer);
</#list></#list>
        list.partition(element -> ${E.hash("element")} % 2 == 0);
        list.stablePartition(element -> ${E.hash("element")} % 3 == 0);
        list.unique();
        list.unique(DESCENDING);
<#if !E.isObject() && E.kind() != "char">
        list.sum();
</#if>
<#if !E.isObject() && E.bits() gte 32>
        list.prefixSum();
</#if>
    }
}
