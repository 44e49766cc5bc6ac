<#ftl attributes={"K": "int long float double", "V": "int long Object"}>
<#import "/testing.ftl" as t>
<#import "algorithm-tests.ftl" as a>
<#assign key = K.type(), payload = t.plain(V), payloads = V.name() + "Inputs">
package dev.coffer.algorithm;

<@a.imports K/>

class ${className} {
    @Test
    void payloadsFollowTheirKeysAndTiesKeepTheirOrder() {
        for (int size : new int[] {0, 1, 25, 511, 512, 2100}) {
            for (${key}[] input : all(size + 2)) {
                List<Integer> origins = new ArrayList<>(IntStream.range(0, size + 2).boxed().toList());
                origins.subList(1, size + 1).sort(Comparator.comparing(origin -> input[origin]));

                ${key}[] keys = input.clone();
                ${payload}[] payloads = numbered(size + 2);
                ${payload}[] payloadScratch = numbered(size);
                Sorts.radixSort(keys, payloads, 1, size + 1, randomBits(size), payloadScratch);
                assertArrayEquals(${payloads}.of(origins.stream().mapToInt(origin -> origin).toArray()), payloads);
                assertArrayEquals(
                        origins.stream().mapToLong(origin -> ${K.toBits("input[origin]")}).toArray(),
                        IntStream.range(0, size + 2).mapToLong(index -> ${K.toBits("keys[index]")}).toArray());
<#if V.isObject()>
                assertArrayEquals(new Item[size], payloadScratch);
</#if>
            }
        }
    }

<#if V.isObject()>
    @Test
    void aScratchArrayOfTheWrongClassLeavesEveryPairWhole() {
        ${key}[] input = randomBits(600);
        ${key}[] keys = input.clone();
        Item[] payloads = numbered(600);
        assertThrows(ArrayStoreException.class, () -> Sorts.radixSort(keys, payloads, new ${key}[600], new String[600]));
        assertPermuted(input, keys, 0, 600);
        assertEquals(Arrays.stream(payloads).map(origin -> input[origin.id()]).toList(), boxed(keys));
    }

</#if>
    @Test
    void refusesBadArgumentsBeforeAnyWrite() {
        ${key}[] keys = randomBits(9);
        ${payload}[] payloads = numbered(9);
        ${key}[] keyScratch = new ${key}[9];
        ${payload}[] payloadScratch = new ${payload}[9];
        List<Executable> badScratch = List.of(
<#if K.kind() == V.kind()>
                () -> Sorts.radixSort(keys, keys, keyScratch, payloadScratch),
                () -> Sorts.radixSort(keys, payloads, payloads, payloadScratch),
                () -> Sorts.radixSort(keys, payloads, keyScratch, keys),
                () -> Sorts.radixSort(keys, payloads, keyScratch, keyScratch),
</#if>
                () -> Sorts.radixSort(keys, payloads, keys, payloadScratch),
                () -> Sorts.radixSort(keys, payloads, keyScratch, payloads),
                () -> Sorts.radixSort(keys, payloads, new ${key}[8], payloadScratch),
                () -> Sorts.radixSort(keys, payloads, keyScratch, new ${payload}[8]));
        badScratch.forEach(call -> assertThrows(IllegalArgumentException.class, call));
        assertThrows(IndexOutOfBoundsException.class, () -> Sorts.radixSort(keys, numbered(8), keyScratch, payloadScratch));
        assertThrows(IndexOutOfBoundsException.class, () -> Sorts.radixSort(keys, numbered(10), 1, 10, keyScratch, payloadScratch));
        assertArrayEquals(randomBits(9), keys);
        assertArrayEquals(numbered(9), payloads);
    }

    @Test
    void makesNoGarbage() {
        Garbage.assertNone(() -> {
            ${key}[] keys = randomBits(3000);
            ${key}[] keyScratch = keys.clone();
            ${payload}[] payloads = numbered(3000);
            ${payload}[] payloadScratch = payloads.clone();
            return () -> Sorts.radixSort(keys, payloads, keyScratch, payloadScratch);
        });
    }

    private static ${payload}[] numbered(int size) {
        return ${payloads}.of(IntStream.range(0, size).toArray());
    }
}
