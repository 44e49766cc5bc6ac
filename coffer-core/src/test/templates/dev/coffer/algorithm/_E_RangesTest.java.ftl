<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#import "algorithm-tests.ftl" as a>
<#assign plain = t.plain(E), boxed = t.boxed(E), object = E.isObject(), natural = a.natural(E)>
<#assign sums = !object && plain != "char", prefixSums = !object && E.bits() gte 32>
package dev.coffer.algorithm;

<@a.imports E/>

/**
 * {@link Searches}, {@link SortedRanges}, {@link Permutations} and {@link Numerics}, each on many
 * short ranges of awkward values. The contract suite checks them for garbage, through the lists.
 */
class ${className} {
    private final Random random = new Random(1);

    private interface Check {
        void run(${plain}[] values, int from, int to);
    }

<#list a.orders(E) as order>
    @Test
    void findsBounds${order.name}() {
        Comparator<${boxed}> order = ${order.model};
        forEachRange((values, from, to) -> {
            Sorts.sort(values, from, to${order.argument});
            ${plain} key = ${t.sample(E, "random.nextInt(12)")};
            List<${boxed}> range = boxed(values).subList(from, to);
            long lower = from + range.stream().filter(value -> order.compare(value, key) < 0).count();
            long upper = to - range.stream().filter(value -> order.compare(value, key) > 0).count();
            assertEquals(lower, Searches.lowerBound(values, from, to, key${order.argument}));
            assertEquals(upper, Searches.upperBound(values, from, to, key${order.argument}));
            long equal = Searches.equalRange(values, from, to, key${order.argument});
            assertEquals(lower, Searches.rangeFrom(equal));
            assertEquals(upper, Searches.rangeTo(equal));
        });
    }

    @Test
    void combinesSortedRanges${order.name}() {
        forEachRange((first, from, to) -> {
            ${plain}[] second = awkward(1 + random.nextInt(20), 10, random);
            Sorts.sort(first, from, to${order.argument});
            Sorts.sort(second, 1, second.length${order.argument});
            for (Combination how : Combination.values()) {
                List<${boxed}> expected = combined(how, boxed(first).subList(from, to), boxed(second).subList(1, second.length), ${order.model});
                assertEquals(expected.size(), SortedRanges.combinedSize(how, first, from, to, second, 1, second.length${order.argument}));
                ${plain}[] result = new ${plain}[2 + expected.size() + 40 * random.nextInt(2)];
                int end = SortedRanges.combine(how, first, from, to, second, 1, second.length, result, 2${order.argument});
                assertEquals(expected, boxed(result).subList(2, end));
            }
        });
    }

    @Test
    void dropsNeighbouringDuplicates${order.name}() {
        Comparator<${boxed}> order = ${order.model};
        forEachRange((values, from, to) -> {
            ${plain}[] input = values.clone();
            int end = Permutations.unique(values, from, to${order?is_first?then("", order.argument)});
            assertEquals(
                    IntStream.range(from, to)
                            .filter(index -> index == from || order.compare(input[index - 1], input[index]) != 0)
                            .mapToObj(index -> input[index])
                            .toList(),
                    boxed(values).subList(from, end));
            assertPermuted(input, values, from, to);
        });
    }

</#list>
    @Test
    void combinesWithinOneArrayUnlessThatOverwritesAnInput() {
        ${plain}[] values = of(new int[] {1, 2, 3, 0, 0, 2, 3, 4});
        for (int index : new int[] {2, 4}) {
            assertThrows(IllegalArgumentException.class, () -> SortedRanges.combine(Combination.INTERSECTION, values, 0, 3, values, 5, 8, values, index${natural}));
        }
        assertEquals(5, SortedRanges.combine(Combination.INTERSECTION, values, 0, 3, values, 5, 8, values, 3${natural}));
        assertArrayEquals(of(new int[] {1, 2, 3, 2, 3, 2, 3, 4}), values);

        ${plain}[] tooShort = new ${plain}[3];
        assertThrows(IllegalArgumentException.class, () -> SortedRanges.combine(Combination.UNION, values, 0, 3, values, 5, 8, tooShort, 0${natural}));
        assertArrayEquals(new ${plain}[3], tooShort);
    }

    @Test
    void aComparatorThatChangesItsAnswersCannotOverwriteAnInput() {
        for (int later : new int[] {-1, 1}) {
            ${plain}[] values = of(new int[] {0, 0, 1, 2, 3, 4});
            int[] calls = {0};
            assertThrows(IllegalArgumentException.class, () -> SortedRanges.combine(Combination.UNION, values, 2, 4, values, 4, 6, values, 0, (a, b) -> calls[0]++ < 2 ? 0 : later));
            assertArrayEquals(of(new int[] {1, 2, 3, 4}), Arrays.copyOfRange(values, 2, 6));
        }
    }

    @Test
    void findsSequencesAsTheJdkDoes() {
        forEachRange((values, from, to) -> {
            ${plain}[] pattern = awkward(1 + random.nextInt(4), 3, random);
            List<${boxed}> range = boxed(values).subList(from, to);
            List<${boxed}> wanted = boxed(pattern).subList(1, pattern.length);
            int first = Collections.indexOfSubList(range, wanted);
            int last = Collections.lastIndexOfSubList(range, wanted);
            assertEquals(first < 0 ? -1 : from + first, Searches.indexOfSequence(values, from, to, pattern, 1, pattern.length));
            assertEquals(last < 0 ? -1 : from + last, Searches.lastIndexOfSequence(values, from, to, pattern, 1, pattern.length));
        });
    }

    @Test
    void findsTheFirstAndLastAmongCandidatesOrNot() {
        forEachRange((values, from, to) -> {
            ${plain}[] candidates = awkward(random.nextInt(8), 10, random);
<#list {"Any": "", "AnyBut": "!"} as name, not>
            int[] ${name?uncap_first} = IntStream.range(from, to).filter(index -> ${not}boxed(candidates).contains(values[index])).toArray();
            assertEquals(Arrays.stream(${name?uncap_first}).min().orElse(-1), Searches.indexOf${name}(values, from, to, candidates));
            assertEquals(Arrays.stream(${name?uncap_first}).max().orElse(-1), Searches.lastIndexOf${name}(values, from, to, candidates));
</#list>
        });
    }

    @Test
    void reversesAndRotatesAsTheJdkDoes() {
        forEachRange((values, from, to) -> {
            List<${boxed}> model = boxed(values);
            Collections.reverse(model.subList(from, to));
            Permutations.reverse(values, from, to);
            assertEquals(model, boxed(values));
            for (int distance : new int[] {random.nextInt(80) - 40, Integer.MIN_VALUE, Integer.MAX_VALUE}) {
                Collections.rotate(model.subList(from, to), distance);
                Permutations.rotate(values, from, to, distance);
                assertEquals(model, boxed(values));
            }
        });
    }

    @Test
    void shufflesAsAnyOtherTypeAndOffsetWould() {
        int[] numbers = IntStream.range(2, 102).toArray();
        Permutations.shuffle(numbers, 0, 100, 7);
        ${plain}[] values = of(IntStream.range(0, 103).toArray());
        Permutations.shuffle(values, 2, 102, 7);
        assertArrayEquals(of(numbers), Arrays.copyOfRange(values, 2, 102));
    }

    @Test
    void partitions() {
        forEachRange((input, from, to) -> {
            List<${boxed}> expected = sorted(input, from, to, Comparator.comparing(value -> !passes(value)));
            int boundary = from + (int) expected.subList(from, to).stream().filter(${className}::passes).count();
            ${plain}[] values = input.clone();
            assertEquals(boundary, Permutations.stablePartition(values, from, to, ${className}::passes));
            assertEquals(expected, boxed(values));

            values = input.clone();
            assertEquals(boundary, Permutations.partition(values, from, to, ${className}::passes));
            assertEquals(expected.subList(0, boundary), boxed(values).subList(0, boundary));
            assertPermuted(input, values, from, to);
        });
    }

<#if sums>
    @Test
    void addsFromLeftToRight() {
        forEachRange((values, from, to) -> {
            List<${boxed}> range = boxed(values).subList(from, to);
<#assign Wide = E.isFloating()?then("Double", "Long")>
            assertEquals(range.stream().mapTo${Wide}(value -> value).reduce(0, ${Wide}::sum), Numerics.sum(values, from, to));
<#if prefixSums>
            List<${boxed}> expected = boxed(values);
            for (int index = from; index < to; index++) {
                expected.set(index, range.stream().limit(index - from + 1).reduce(${boxed}::sum).orElseThrow());
            }
            Numerics.prefixSum(values, from, to);
            assertEquals(expected, boxed(values));
</#if>
        });
    }

</#if>
    @Test
    void refusesBadRangesBeforeAnyWrite() {
        ${plain}[] values = randomBits(9);
        ${plain}[] spare = new ${plain}[30];
        for (int[] range : new int[][] {{-1, 5}, {5, 4}, {0, 10}}) {
            int from = range[0];
            int to = range[1];
            List<Executable> calls = List.of(
<#list ["lowerBound", "upperBound", "equalRange"] as name>
                    () -> Searches.${name}(values, from, to, values[0]${natural}),
</#list>
<#list ["indexOf", "lastIndexOf"] as name>
                    () -> Searches.${name}Sequence(values, from, to, values, 0, 1),
                    () -> Searches.${name}Sequence(values, 0, 9, values, from, to),
                    () -> Searches.${name}Any(values, from, to, values),
                    () -> Searches.${name}AnyBut(values, from, to, values),
</#list>
                    () -> SortedRanges.combine(Combination.MERGE, values, from, to, values, 0, 1, spare, 0${natural}),
                    () -> SortedRanges.combine(Combination.MERGE, values, 0, 1, values, 0, 1, spare, 31${natural}),
                    () -> SortedRanges.combinedSize(Combination.MERGE, values, 0, 1, values, from, to${natural}),
<#if sums>
                    () -> Numerics.sum(values, from, to),
</#if>
<#if prefixSums>
                    () -> Numerics.prefixSum(values, from, to),
</#if>
                    () -> Permutations.reverse(values, from, to),
                    () -> Permutations.rotate(values, from, to, 1),
                    () -> Permutations.shuffle(values, from, to, 1),
                    () -> Permutations.partition(values, from, to, ${className}::passes),
                    () -> Permutations.stablePartition(values, from, to, ${className}::passes),
                    () -> Permutations.unique(values, from, to));
            calls.forEach(call -> assertThrows(IndexOutOfBoundsException.class, call));
        }
        assertArrayEquals(randomBits(9), values);
    }

    private void forEachRange(Check check) {
        for (int round = 0; round < 200; round++) {
            ${plain}[] values = awkward(4 + random.nextInt(30), 2 + random.nextInt(10), random);
            check.run(values, random.nextInt(3), values.length - random.nextInt(3));
        }
    }

    /** The model pairs elements off by searching, where the code under test walks. */
    private static List<${boxed}> combined(Combination how, List<${boxed}> first, List<${boxed}> second, Comparator<${boxed}> order) {
        List<${boxed}> shared = new ArrayList<>();
        List<${boxed}> onlyFirst = new ArrayList<>();
        List<${boxed}> onlySecond = new ArrayList<>(second);
        for (${boxed} value : first) {
            boolean paired = onlySecond.stream().filter(other -> order.compare(value, other) == 0).findFirst().map(onlySecond::remove).isPresent();
            (paired ? shared : onlyFirst).add(value);
        }
        List<List<${boxed}>> parts = switch (how) {
            case MERGE -> List.of(first, second);
            case UNION -> List.of(first, onlySecond);
            case INTERSECTION -> List.of(shared);
            case DIFFERENCE -> List.of(onlyFirst);
            case SYMMETRIC_DIFFERENCE -> List.of(onlyFirst, onlySecond);
        };
        return parts.stream().flatMap(List::stream).sorted(order).toList();
    }

    private static boolean passes(${plain} value) {
        return ${E.hash("value")} % 3 == 0;
    }
}
