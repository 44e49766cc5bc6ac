<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#import "algorithm-tests.ftl" as a>
<#assign plain = t.plain(E), boxed = t.boxed(E), object = E.isObject(), comparator = a.comparator(E), natural = a.natural(E)>
<#assign gapSorts = (plain == "int")?then(["shellSort", "combSort"], [])>
package dev.coffer.algorithm;

<@a.imports E/>

/** {@link Sorts} and {@link Selection}. Most ranges leave out both ends of their array. */
class ${className} {
    private static final int[] SIZES = {0, 1, 2, 3, 13, 21, 25, 81, 300};

    private static final Sort MERGE_SORT =
            (values, from, to, order) -> Sorts.mergeSort(values, from, to, new ${plain}[Math.max(0, to - from) / 2], order);
    private static final List<Sort> STABLE = List.of(Sorts::stableSort, MERGE_SORT, Sorts::insertionSort);
    private static final List<Sort> UNSTABLE = List.of(Sorts::sort<#list gapSorts as name>, Sorts::${name}</#list>,
            (values, from, to, order) -> Selection.partialSort(values, from, to, to - from, order));

    private interface Sort {
        void run(${plain}[] values, int from, int to, ${comparator} order);
    }

    @Test
    void sortsNaturallyAsTheJdkDoes() {
        forEachInput(input -> {
            int to = input.length - 1;
<#list ["sort", "insertionSort"] + gapSorts as name>
            checkSorts(input, 1, to, values -> Sorts.${name}(values, 1, to${natural}));
</#list>
            checkSorts(input, 1, to, values -> Sorts.mergeSort(values, 1, to, new ${plain}[(to - 1) / 2]${natural}));
            checkSorts(input, 0, to + 1, values -> Sorts.sort(values${natural}));
        });
    }

<#if !object>
    @Test
    void radixSortNeedsNoMoreScratchThanTheRange() {
        for (int size : new int[] {0, 1, 100, 1023, 1024, 4100}) {
            for (${plain}[] input : all(size + 2)) {
                checkSorts(input, 1, size + 1, values -> Sorts.radixSort(values, 1, size + 1, randomBits(size)));
            }
        }
    }

<#if !E.isFloating() && E.bits() gt 8>
    /** The last pass is the first whose digits cannot wrap round onto the least key's. */
    @Test
    void radixSortStopsAtTheRightDigit() {
        Random random = new Random(3);
        for (int least : new int[] {-300, -1, 0, 200}) {
            for (int span : new int[] {255, 256, 257, 65_281, 65_536, 65_537}) {
                int[] numbers = random.ints(4200, least, least + span).toArray();
                numbers[0] = least + span - 1;
                numbers[1] = least;
                checkSorts(of(numbers), 0, 4200, values -> Sorts.radixSort(values, new ${plain}[4200]));
            }
        }
    }

</#if>
    /** Counts and positions outgrow one slot of a narrow scratch array. */
    @Test
    void radixSortCountsPastSixteenBits() {
        int size = 140_000;
        for (${plain}[] values : List.of(randomBits(size), awkward(size, 2, new Random(1)))) {
            ${plain}[] expected = values.clone();
            Arrays.sort(expected);
            Sorts.radixSort(values, new ${plain}[size]);
            assertArrayEquals(expected, values);
        }
    }

</#if>
    @Test
    void sortsByAComparatorAndKeepsTiesWherePromised() {
        forEachInput(input -> {
            int to = input.length - 1;
            List<${boxed}> expected = sorted(input, 1, to, COARSE::compare);
            for (Sort sort : STABLE) {
                ${plain}[] values = input.clone();
                sort.run(values, 1, to, COARSE);
                assertEquals(expected, boxed(values));
            }
            for (Sort sort : UNSTABLE) {
                ${plain}[] values = input.clone();
                sort.run(values, 1, to, COARSE);
                assertEquals(sorted(values, 1, to, COARSE::compare), boxed(values));
                assertPermuted(input, values, 1, to);
            }
        });
    }

<#list a.orders(E) as order>
    @Test
    void selects${order.name}() {
        Comparator<${boxed}> order = ${order.model};
        Random random = new Random(1);
        forEachInput(input -> {
            int to = input.length - 1;
            List<${boxed}> expected = sorted(input, 1, to, order);
            assertEquals(expected.equals(boxed(input)), Sorts.isSorted(input, 1, to${order.argument}));
            if (to == 1) {
                return;
            }
            List<${boxed}> range = boxed(input).subList(1, to);
            assertEquals(Collections.min(range, order), (Object) Selection.min(input, 1, to${order.argument}));
            assertEquals(Collections.max(range, order), (Object) Selection.max(input, 1, to${order.argument}));
            assertEquals(1 + range.indexOf(Collections.min(range, order)), Selection.indexOfMin(input, 1, to${order.argument}));
            assertEquals(1 + range.indexOf(Collections.max(range, order)), Selection.indexOfMax(input, 1, to${order.argument}));
            assertEquals(0, order.compare(expected.get(to / 2), Selection.median(input.clone(), 1, to${order.argument})));

            int nth = 1 + random.nextInt(to - 1);
            ${plain}[] values = input.clone();
            assertEquals(0, order.compare(expected.get(nth), Selection.nthElement(values, 1, to, nth${order.argument})));
            assertPermuted(input, values, 1, to);
            for (int index = 1; index < to; index++) {
                assertTrue(order.compare(values[index], values[nth]) * Integer.signum(index - nth) >= 0);
            }

            values = input.clone();
            Selection.partialSort(values, 1, to, nth${order.argument});
            assertPermuted(input, values, 1, to);
            for (int index = 1; index <= nth; index++) {
                assertEquals(0, order.compare(expected.get(index), values[index]));
            }
        });
    }

</#list>
    @Test
    void noShapeCostsMoreThanNLogNComparisons() {
        int size = 4096;
        long nLogN = size * 12L;
        Sort median = (values, from, to, order) -> Selection.median(values, from, to, order);
        for (Shape shape : Shape.values()) {
            assertTrue(comparisons(Sorts::sort, shape, size) <= 3 * nLogN / 2, shape.name());
            assertTrue(comparisons(Sorts::stableSort, shape, size) <= 2 * nLogN, shape.name());
            assertTrue(comparisons(MERGE_SORT, shape, size) <= 3 * nLogN / 2, shape.name());
            assertTrue(comparisons(median, shape, size) <= 6 * size, shape.name());
        }
        assertTrue(comparisons(Sorts::sort, Shape.FEW_VALUES, size) <= 5 * size);
        assertTrue(comparisons(Sorts::sort, Shape.SORTED, 200) <= 200);
        assertTrue(comparisons(Sorts::sort, Shape.REVERSED_WITH_TIES, 200) <= 200);
        assertTrue(comparisons(MERGE_SORT, Shape.SORTED, 200) <= 200);
    }

    @Test
    void anAdversaryCannotMakeQuicksortQuadratic() {
        int size = ${(plain == "byte")?then(127, 4000)};
        double nLogN = size * Math.log(size) / Math.log(2);
        ${plain}[] ids = of(IntStream.range(0, size).toArray());
<#assign compare = object?then("(a, b) -> adversary.compare(a.id(), b.id())", (E.isFloating() || plain == "long")?then("(a, b) -> adversary.compare((int) a, (int) b)", "adversary::compare"))>
        Adversary sorting = new Adversary(size);
        Sorts.sort(ids.clone(), ${compare?replace("adversary", "sorting")});
        // The lower bound shows that the attack worked, and reached the fallback.
        assertTrue(sorting.comparisons() > 3 * nLogN / 2 && sorting.comparisons() < 4 * nLogN);
        checkSorts(of(sorting.killerInput()), 0, size, values -> Sorts.sort(values${natural}));
        checkSorts(of(sorting.killerInput()), 0, size, values -> Sorts.sort(values, ${boxed}::compare${object?then("To", "")}));

        Adversary selecting = new Adversary(size);
        Selection.nthElement(ids.clone(), 0, size, size - 2, ${compare?replace("adversary", "selecting")});
        assertTrue(selecting.comparisons() > 3 * nLogN / 2 && selecting.comparisons() < 4 * nLogN);
        ${plain}[] killer = of(selecting.killerInput());
        assertEquals(sorted(killer, 0, size, null).get(size - 2), (Object) Selection.nthElement(killer.clone(), 0, size, size - 2${natural}));
        assertEquals(sorted(killer, 0, size, null).get(size - 2), (Object) Selection.nthElement(killer, 0, size, size - 2, ${boxed}::compare${object?then("To", "")}));
    }

    @Test
    void aComparatorThatLiesOrThrowsLosesNothing() {
        Random random = new Random(2);
        ${plain}[] input = randomBits(202);
        List<Sort> sorts = new ArrayList<>(STABLE);
        sorts.addAll(UNSTABLE);
        sorts.add((values, from, to, order) -> Selection.median(values, from, to, order));
        List<${comparator}> liars = List.of((a, b) -> -1, (a, b) -> 1, (a, b) -> Integer.MIN_VALUE,
                (a, b) -> random.nextInt(), (a, b) -> random.nextInt(20) - 18);
        for (Sort sort : sorts) {
            for (${comparator} liar : liars) {
                ${plain}[] values = input.clone();
                sort.run(values, 1, 201, liar);
                assertPermuted(input, values, 1, 201);
            }
            int[] calls = {0};
            sort.run(input.clone(), 1, 201, (a, b) -> COARSE.compare(a, b) + 0 * calls[0]++);
            for (int fatal = 0; fatal < calls[0]; fatal += 1 + calls[0] / 40) {
                int[] left = {fatal};
                ${plain}[] values = input.clone();
                assertThrows(ArithmeticException.class, () -> sort.run(values, 1, 201, (a, b) -> COARSE.compare(a, b) + 0 / left[0]--));
                assertPermuted(input, values, 1, 201);
            }
        }
    }

<#if object>
    @Test
    void mergeSortLeavesNoReferenceInItsScratch() {
        Item[] scratch = new Item[100];
        Sorts.mergeSort(randomBits(200), scratch, COARSE);
        assertArrayEquals(new Item[100], scratch);
        int[] left = {900};
        assertThrows(ArithmeticException.class, () -> Sorts.mergeSort(randomBits(200), scratch, (a, b) -> a.compareTo(b) + 0 / left[0]--));
        assertArrayEquals(new Item[100], scratch);
    }

    @Test
    void aScratchArrayOfTheWrongClassLosesNothing() {
        Item[] input = randomBits(200);
        Item[] values = input.clone();
        assertThrows(ArrayStoreException.class, () -> Sorts.mergeSort(values, new String[100], COARSE));
        assertPermuted(input, values, 0, 200);
    }

</#if>
    @Test
    void refusesBadArgumentsBeforeAnyWrite() {
        ${plain}[] input = randomBits(40);
        ${plain}[] values = input.clone();
        ${plain}[] scratch = new ${plain}[50];
        for (int[] range : new int[][] {{-1, 9}, {9, 8}, {0, 41}}) {
            int from = range[0];
            int to = range[1];
            for (List<Sort> sorts : List.of(STABLE, UNSTABLE)) {
                sorts.forEach(sort -> assertThrows(IndexOutOfBoundsException.class, () -> sort.run(values, from, to, COARSE)));
            }
<#list ["Sorts.sort", "Sorts.insertionSort", "Sorts.isSorted", "Selection.median", "Selection.min", "Selection.indexOfMax"] as name>
            assertThrows(IndexOutOfBoundsException.class, () -> ${name}(values, from, to${natural}));
</#list>
            assertThrows(IndexOutOfBoundsException.class, () -> Sorts.mergeSort(values, from, to, scratch${natural}));
<#if !object>
            assertThrows(IndexOutOfBoundsException.class, () -> Sorts.radixSort(values, from, to, scratch));
</#if>
        }
<#list ["nthElement(values, 5, 9, 4", "nthElement(values, 5, 9, 9", "partialSort(values, 5, 9, 5", "partialSort(values, 5, 9, -1"] as call>
        assertThrows(IndexOutOfBoundsException.class, () -> Selection.${call}${natural}));
</#list>
        assertThrows(IllegalArgumentException.class, () -> Sorts.mergeSort(values, new ${plain}[19]${natural}));
        assertThrows(IllegalArgumentException.class, () -> Sorts.mergeSort(values, values${natural}));
<#if !object>
        assertThrows(IllegalArgumentException.class, () -> Sorts.radixSort(values, new ${plain}[39]));
        assertThrows(IllegalArgumentException.class, () -> Sorts.radixSort(values, values));
</#if>
        assertThrows(NullPointerException.class, () -> Sorts.sort(values, 0, 0, null));
<#list ["median", "min", "max"] as name>
        assertThrows(NoSuchElementException.class, () -> Selection.${name}(values, 3, 3${natural}));
</#list>
        assertEquals(-1, Selection.indexOfMin(values, 3, 3${natural}));
        assertArrayEquals(input, values);
    }

    @Test
    void makesNoGarbage() {
        ${plain}[] input = randomBits(5000);
        ${plain}[] values = input.clone();
        ${plain}[] scratch = input.clone();
        List<Runnable> calls = List.of(
<#list a.orders(E) as order>
<#list ["sort"] + gapSorts as name>
                () -> Sorts.${name}(values${order.argument}),
</#list>
                () -> Sorts.mergeSort(values, scratch${order.argument}),
                () -> Sorts.insertionSort(values, 0, 100${order.argument}),
                () -> Sorts.isSorted(values${order.argument}),
                () -> Selection.partialSort(values, 0, 5000, 100${order.argument}),
                () -> Selection.median(values, 0, 5000${order.argument}),
                () -> Selection.min(values, 0, 5000${order.argument}),
                () -> Selection.max(values, 0, 5000${order.argument}),
</#list>
<#if !object>
                () -> Sorts.radixSort(values, scratch),
</#if>
                () -> Sorts.stableSort(values, COARSE));
        for (Runnable call : calls) {
            Garbage.assertNone(() -> {
                System.arraycopy(input, 0, values, 0, input.length);
                return call;
            });
        }
    }

    private static void forEachInput(Consumer<${plain}[]> check) {
        for (int size : SIZES) {
            all(size + 2).forEach(check);
        }
    }

    private static void checkSorts(${plain}[] input, int from, int to, Consumer<${plain}[]> sort) {
        ${plain}[] values = input.clone();
        sort.accept(values);
        assertEquals(sorted(input, from, to, null), boxed(values));
<#if E.isFloating() || object>
        assertPermuted(input, values, from, to);
</#if>
    }

    private static long comparisons(Sort sort, Shape shape, int size) {
        long[] count = {0};
        sort.run(of(shape.numbers(size)), 0, size, (a, b) -> {
            count[0]++;
            return <#if object>a.compareTo(b)<#elseif plain == "char">Short.compare((short) a, (short) b)<#else>${boxed}.compare(a, b)</#if>;
        });
        return count[0];
    }
}
