<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "List", self = t.instance(name, E), plain = t.plain(E), boxed = t.boxed(E), object = E.isObject()>
<#assign view = object?then("", ".asList()"), comparator = object?then("Comparator<Item>", E.comparator())>
<#assign orders = object?then([], [""]) + ["DESCENDING"]>
package dev.coffer.sequence;

<@t.imports/>
import dev.coffer.algorithm.Combination;
import dev.coffer.algorithm.Permutations;
import dev.coffer.algorithm.Searches;
<#if !object>
import dev.coffer.function.${E.name()}Comparator;
</#if>
import java.util.Iterator;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** How a list runs the algorithms, which have their own tests. Lists here have spare capacity. */
class ${className} {
    private static final int SIZE = 60;
    private static final ${comparator} DESCENDING = (a, b) -> ${object?then("b.compareTo(a)", boxed + ".compare(b, a)")};

    private final ${plain}[] scratch = new ${plain}[SIZE];

<#list orders as order>
<#assign last = order?has_content?then(", " + order, ""), how = order?has_content?then("ByAComparator", "Naturally")>
    @Test
    void sortsSelectsAndSearches${how}() {
        List<${boxed}> expected = model(mixed());
        expected.sort(${order?has_content?then("Comparator.reverseOrder()", "null")});
        List<Consumer<${self}>> sorts = List.of(
<#if !order?has_content>
                list -> list.radixSort(scratch),
<#else>
                list -> list.${object?then("unstableSort", "stableSort")}(DESCENDING),
</#if>
                list -> list.sort(${order}),
                list -> list.mergeSort(scratch${last}),
                list -> list.insertionSort(${order}),
                list -> list.partialSort(SIZE${last}));
        for (Consumer<${self}> sort : sorts) {
            ${self} list = mixed();
            assertFalse(list.isSorted(${order}));
            sort.accept(list);
            list.validate();
            assertEquals(expected, list${view});
            assertTrue(list.isSorted(${order}));
        }
        assertEquals(expected.get(0), (Object) mixed().min(${order}));
        assertEquals(expected.get(SIZE - 1), (Object) mixed().max(${order}));
        assertEquals(mixed().indexOf(expected.get(0)), mixed().indexOfMin(${order}));
        assertEquals(mixed().indexOf(expected.get(SIZE - 1)), mixed().indexOfMax(${order}));
        assertEquals(expected.get(7), (Object) mixed().nthElement(7${last}));
        assertEquals(expected.get(SIZE / 2 - 1), (Object) mixed().median(${order}));

        ${self} list = mixed();
        list.sort(${order});
        ${plain} key = list.get(20);
        assertEquals(expected.indexOf(key), list.lowerBound(key${last}));
        assertEquals(expected.lastIndexOf(key) + 1, list.upperBound(key${last}));
        assertEquals(expected.lastIndexOf(key) + 1, Searches.rangeTo(list.equalRange(key${last})));
        list.unique(${order});
        list.validate();
        assertEquals(expected.stream().distinct().toList(), list${view});

        list.clear();
<#list ["min", "max", "median"] as method>
        assertThrows(NoSuchElementException.class, () -> list.${method}(${order}));
</#list>
    }

    @Test
    void appendsACombinationThatJustFits${how}() {
        ${self} first = mixed();
        first.sort(${order});
        ${self} distinct = ${name}.of(first.getFirst(), first.getLast());
        ${self} list = ${name}.fixed(3);
        list.add(first.get(30));
        assertThrows(ContainerFullException.class, () -> list.addCombined(Combination.UNION, first, distinct${last}));
        assertThrows(IllegalArgumentException.class, () -> list.addCombined(Combination.INTERSECTION, first, list${last}));
        list.addCombined(Combination.INTERSECTION, first, distinct${last});
        list.validate();
        assertEquals(${name}.of(first.get(30), first.getFirst(), first.getLast()), list);

        ${self} growing = new ${name}${object?then("<>", "")}();
        growing.addCombined(Combination.UNION, first, distinct${last});
        assertEquals(first, growing);
    }

</#list>
    @Test
    void permutesAndScansOnlyItsElements() {
        ${self} list = mixed();
        ${plain}[] shuffled = new ${plain}[SIZE];
        list.copyTo(0, SIZE, shuffled, 0);
        Permutations.shuffle(shuffled, 0, SIZE, 5);
        list.shuffle(5);
        assertEquals(${name}.of(shuffled), list);

        List<${boxed}> model = model(list);
        Collections.rotate(model, -7);
        list.rotate(-7);
        Collections.reverse(model);
        list.reverse();
        assertEquals(model, list${view});

        ${plain}[] pair = {list.get(9), list.get(10)};
        List<${boxed}> wanted = List.of(pair[0], pair[1]);
        List<Boolean> among = model.stream().map(wanted::contains).toList();
        assertEquals(Collections.indexOfSubList(model, wanted), list.indexOfSequence(pair));
        assertEquals(Collections.lastIndexOfSubList(model, wanted), list.lastIndexOfSequence(pair));
        assertEquals(among.indexOf(true), list.indexOfAny(pair));
        assertEquals(among.lastIndexOf(true), list.lastIndexOfAny(pair));
        assertEquals(among.indexOf(false), list.indexOfAnyBut(pair));
        assertEquals(among.lastIndexOf(false), list.lastIndexOfAnyBut(pair));

        model.sort(Comparator.comparing(value -> !wanted.contains(value)));
        assertEquals(Collections.frequency(among, true), list.stablePartition(wanted::contains));
        assertEquals(model, list${view});
        assertEquals(Collections.frequency(among, true), mixed().partition(wanted::contains));
    }

<#if !object && plain != "char">
    @Test
    void addsUpOnlyItsElements() {
        ${self} list = ${name}.of(new ${plain}[] {100, 90, 80, 70});
        list.removeLast();
        assertEquals(270, list.sum());
<#if E.bits() gte 32>
        list.prefixSum();
        assertEquals(${name}.of(100, 190, 270), list);
</#if>
    }

</#if>
    @Test
    void aReorderingVoidsIteratorsAndIsRefusedFromACallback() {
        List<Consumer<${self}>> reorderings = List.of(
<#if !object>
                ${name}::sort, ${name}::insertionSort, ${name}::median, list -> list.radixSort(scratch),
                list -> list.mergeSort(scratch), list -> list.partialSort(3),
</#if>
                ${name}::reverse, ${name}::unique, list -> list.sort(DESCENDING), list -> list.rotate(1), list -> list.shuffle(1),
                list -> list.partition(value -> true));
        for (Consumer<${self}> reordering : reorderings) {
            ${self} list = mixed();
            assertThrows(ConcurrentModificationException.class, () -> list.removeIf(value -> {
                reordering.accept(list);
                return false;
            }));
            assertEquals(mixed(), list);
            Iterator<${boxed}> iterator = list${view}.iterator();
            reordering.accept(list);
            assertThrows(ConcurrentModificationException.class, iterator::next);
        }
    }

    @Test
    void aCallbackThatChangesTheListFailsAndLosesNothing() {
        ${plain} key = ${t.sample(E, "3")};
        List<BiConsumer<${self}, ${comparator}>> calls = List.of(
<#list ["sort", object?then("unstableSort", "stableSort"), "insertionSort", "median", "min", "max", "indexOfMin", "indexOfMax", "isSorted", "unique"] as method>
                (list, order) -> list.${method}(order),
</#list>
<#list ["mergeSort(scratch", "partialSort(9", "nthElement(9", "lowerBound(key", "upperBound(key", "equalRange(key"] as call>
                (list, order) -> list.${call}, order),
</#list>
                (list, order) -> list.partition(value -> order.compare(value, key) < 0),
                (list, order) -> list.stablePartition(value -> order.compare(value, key) < 0),
                (list, order) -> list.addCombined(Combination.UNION, mixed(), mixed(), order),
                (list, order) -> list.addCombined(Combination.MERGE, mixed(), mixed(), order),
                (list, order) -> mixed().addCombined(Combination.MERGE, list, mixed(), order));
        for (BiConsumer<${self}, ${comparator}> call : calls) {
            ${self} list = mixed();
            assertThrows(ConcurrentModificationException.class, () -> call.accept(list, (a, b) -> {
                list.add(list.removeLast());
                return DESCENDING.compare(a, b);
            }));
            list.validate();
            assertFalse(list.isBusy());
            assertEquals(mixed(), list);
        }
    }

    @Test
    void aCombinationThatFailsAppendsNothing() {
        ${self} list = mixed();
        int[] left = {30};
        assertThrows(ArithmeticException.class, () -> list.addCombined(Combination.MERGE, mixed(), mixed(), (a, b) -> 1 / left[0]--));
        list.validate();
        int[] calls = {0};
        assertThrows(IllegalArgumentException.class, () -> list.addCombined(Combination.UNION, mixed(), mixed(), (a, b) -> calls[0]++ < SIZE ? 0 : 1));
        list.validate();
        assertEquals(mixed(), list);
    }

    private static ${self} mixed() {
        ${self} list = ${name}.fixed(4 * SIZE);
        for (int index = 0; index < SIZE; index++) {
            list.add(${t.sample(E, "index * 7 % 23")});
        }
        return list;
    }

    private static List<${boxed}> model(${self} list) {
        return new ArrayList<>(list${view});
    }
}
