<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#import "algorithm-tests.ftl" as a>
<#assign plain = t.plain(E), boxed = t.boxed(E), object = E.isObject()>
<#assign forms = [{"name": "ByAComparator", "argument": ", ASCENDING"}] + object?then([], [{"name": "Naturally", "argument": ""}])>
package dev.coffer.algorithm;

<@a.imports E/>
import static dev.coffer.testing.Refusals.assertRefused;

/** Empty ranges, ranges inside an array, whole-array overloads, and room that just suffices. */
class ${className} {
    private static final ${a.comparator(E)} ASCENDING = ${boxed}::compare${object?then("To", "")};

<#list forms as form>
<#assign order = form.argument>
    @Test
    void anEmptyRangeHasNoElement${form.name}() {
        ${plain}[] values = array(1, 2, 3);
        assertEquals(-1, Selection.indexOfMin(values, 1, 1${order}));
        assertEquals(-1, Selection.indexOfMax(values, 1, 1${order}));
        assertEquals(1, Permutations.unique(values, 1, 1${order}));
        List<Executable> needOne = List.of(
<#if !["byte", "short", "char"]?seq_contains(plain)>
                () -> Heaps.push(values, 1, 1${order}),
                () -> Heaps.pop(values, 1, 1${order}),
</#if>
                () -> Selection.min(values, 1, 1${order}),
                () -> Selection.max(values, 1, 1${order}),
                () -> Selection.median(values, 1, 1${order}));
        needOne.forEach(call -> assertRefused(NoSuchElementException.class, "is empty", call));
    }

    @Test
    void anIndexMustLieInTheRangeNotJustInTheArray${form.name}() {
        ${plain}[] values = array(4, 3, 2, 1);
        List<Executable> outside = List.of(
<#if !["byte", "short", "char"]?seq_contains(plain)>
                () -> Heaps.change(values, 1, 3, 3${order}),
                () -> Heaps.remove(values, 1, 3, 3${order}),
</#if>
                () -> Selection.nthElement(values, 1, 3, 3${order}),
                () -> Selection.partialSort(values, 1, 3, 3${order}));
        outside.forEach(call -> assertThrows(IndexOutOfBoundsException.class, call));
        Selection.partialSort(values, 1, 3, 0${order});
<#if !["byte", "short", "char"]?seq_contains(plain)>
        assertFalse(Heaps.isHeap(values, 1, 3${order}));
</#if>
        assertArrayEquals(array(4, 3, 2, 1), values);
    }

    @Test
    void sortsAWholeArray${form.name}() {
        List<Consumer<${plain}[]>> sorts = List.of(
<#if order != "">
                values -> Sorts.stableSort(values${order}),
</#if>
                values -> Sorts.insertionSort(values${order}),
                values -> Sorts.mergeSort(values, new ${plain}[2]${order}));
        for (Consumer<${plain}[]> sort : sorts) {
            ${plain}[] values = array(2, 4, 3, 1);
            assertFalse(Sorts.isSorted(values${order}));
            sort.accept(values);
            assertArrayEquals(array(1, 2, 3, 4), values);
            assertTrue(Sorts.isSorted(values${order}));
        }
        assertRefused(IllegalArgumentException.class, "needs 2", () -> Sorts.mergeSort(array(2, 4, 3, 1), new ${plain}[1]${order}));
    }

    @Test
    void aCombinationNeedsJustTheRoomOfItsResult${form.name}() {
        ${plain}[] first = array(9, 1, 2);
        ${plain}[] second = array(9, 2, 3);
        ${plain}[] result = array(7, 7, 7, 7);
        assertRefused(IllegalArgumentException.class, "needs 3",
                () -> SortedRanges.combine(Combination.UNION, first, 1, 3, second, 1, 3, result, 2${order}));
        assertRefused(IllegalArgumentException.class, "needs 4",
                () -> SortedRanges.combine(Combination.MERGE, first, 1, 3, second, 1, 3, result, 1${order}));
        assertArrayEquals(array(7, 7, 7, 7), result);
        assertEquals(4, SortedRanges.combine(Combination.UNION, first, 1, 3, second, 1, 3, result, 1${order}));
        assertArrayEquals(array(7, 1, 2, 3), result);
    }

    @Test
    void aCombinationNeverOverwritesAnInput${form.name}() {
        ${plain}[] shared = array(1, 2, 7, 7, 7);
        ${plain}[] other = array(3);
        assertRefused(IllegalArgumentException.class, "overwrite",
                () -> SortedRanges.combine(Combination.UNION, shared, 0, 2, other, 0, 1, shared, 1${order}));
        assertRefused(IllegalArgumentException.class, "overwrite",
                () -> SortedRanges.combine(Combination.UNION, other, 0, 1, shared, 0, 2, shared, 1${order}));
        SortedRanges.combine(Combination.UNION, shared, 0, 2, other, 0, 1, shared, 2${order});
        assertArrayEquals(array(1, 2, 1, 2, 3), shared);
    }

</#list>
    @Test
    void aComparatorThatChangesItsAnswersCannotWritePastTheCountedResult() {
        for (int later : new int[] {-1, 1}) {
            ${plain}[] values = array(1, 2, 7, 7);
            int[] calls = {0};
            ${a.comparator(E)} fickle = (a, b) -> calls[0]++ < 2 ? 0 : later;
            assertRefused(IllegalArgumentException.class, "changed its answers",
                    () -> SortedRanges.combine(Combination.SYMMETRIC_DIFFERENCE, values, 0, 2, array(1, 2), 0, 2, values, 2, fickle));
            assertArrayEquals(array(1, 2, 7, 7), values);
        }
    }

    @Test
    void aSearchOrPartitionStopsAtTheEndOfItsRange() {
        ${plain}[] values = array(1, 1, 2);
        assertEquals(-1, Searches.indexOfAnyBut(values, 0, 2, array(1)));
        assertEquals(3, Permutations.stablePartition(values, 3, 3, value -> true));
    }

    private static ${plain}[] array(int... numbers) {
        return of(numbers);
    }
}
