<#ftl attributes={"E": "int long float double Object"}>
<#import "/testing.ftl" as t>
<#import "algorithm-tests.ftl" as a>
<#assign plain = t.plain(E), boxed = t.boxed(E), natural = a.natural(E)>
package dev.coffer.algorithm;

<@a.imports E/>

class ${className} {
    private static final int FROM = 3;

<#list a.orders(E) as order>
    @Test
    void behavesLikeAPriorityQueue${order.name}() {
        Comparator<${boxed}> order = ${order.model};
        Random random = new Random(1);
        for (int size = 0; size < 40; size++) {
            ${plain}[] values = awkward(200, 40, random);
            List<${boxed}> outside = boxed(values).subList(0, FROM);
            int to = FROM + size;
            List<${boxed}> model = new ArrayList<>(boxed(values).subList(FROM, to));
            Heaps.make(values, FROM, to${order.argument});
            for (int step = 0; step < 100; step++) {
                ${plain} value = ${t.sample(E, "random.nextInt(40)")};
                int index = FROM + random.nextInt(Math.max(1, model.size()));
                switch (model.isEmpty() ? 0 : random.nextInt(5)) {
                    case 0, 1 -> {
                        model.add(value);
                        values[to++] = value;
                        Heaps.push(values, FROM, to${order.argument});
                    }
                    case 2 -> {
                        ${boxed} least = Heaps.pop(values, FROM, to--${order.argument});
                        assertEquals(0, order.compare(Collections.min(model, order), least));
                        assertEquals(least, (Object) values[to]);
                        model.remove(least);
                    }
                    case 3 -> {
                        ${boxed} chosen = values[index];
                        assertEquals(chosen, (Object) Heaps.remove(values, FROM, to--, index${order.argument}));
                        model.remove(chosen);
                    }
                    default -> {
                        model.set(model.indexOf(values[index]), value);
                        values[index] = value;
                        Heaps.change(values, FROM, to, index${order.argument});
                    }
                }
                assertTrue(Heaps.isHeap(values, FROM, to${order.argument}));
                model.sort(null);
                assertEquals(model, sorted(values, FROM, to, null).subList(FROM, to));
            }
            assertEquals(outside, boxed(values).subList(0, FROM));
        }
    }

</#list>
    @Test
    void isHeapSeesAnyChildBelowItsParent() {
        for (int node = 1; node < 12; node++) {
            int[] numbers = IntStream.range(0, FROM + 12).map(index -> 2 * index).toArray();
            assertTrue(Heaps.isHeap(of(numbers), FROM, numbers.length${natural}));
            numbers[FROM + node] = numbers[FROM + (node - 1) / 2] - 1;
            assertFalse(Heaps.isHeap(of(numbers), FROM, numbers.length${natural}));
        }
    }

    @Test
    void aComparatorThatLiesOrThrowsLosesNothing() {
        Random random = new Random(2);
        ${a.comparator(E)} broken = (a, b) -> random.nextInt() / random.nextInt(8);
        ${plain}[] input = randomBits(60);
        ${plain}[] values = input.clone();
        List<Runnable> calls = List.of(
                () -> Heaps.make(values, FROM, 50, broken),
                () -> Heaps.push(values, FROM, 50, broken),
                () -> Heaps.pop(values, FROM, 50, broken),
                () -> Heaps.change(values, FROM, 50, 20, broken),
                () -> Heaps.remove(values, FROM, 50, 20, broken));
        int failures = 0;
        for (int step = 0; step < 300; step++) {
            try {
                calls.get(step % calls.size()).run();
            } catch (ArithmeticException e) {
                failures++;
            }
            assertPermuted(input, values, FROM, 50);
        }
        assertTrue(failures > 50 && failures < 250);
    }

    @Test
    void refusesBadArgumentsBeforeAnyWrite() {
        ${plain}[] values = randomBits(9);
<#list ["make(values, 0, 10", "push(values, -1, 5", "pop(values, 5, 4", "isHeap(values, 0, 10", "change(values, 2, 5, 1", "remove(values, 2, 5, 5"] as call>
        assertThrows(IndexOutOfBoundsException.class, () -> Heaps.${call}${natural}));
</#list>
        assertThrows(NoSuchElementException.class, () -> Heaps.pop(values, 4, 4${natural}));
        assertThrows(NoSuchElementException.class, () -> Heaps.push(values, 4, 4${natural}));
        assertArrayEquals(randomBits(9), values);
    }

    @Test
    void makesNoGarbage() {
        Garbage.assertNone(() -> {
            ${plain}[] values = randomBits(100);
            return () -> {
<#list a.orders(E) as order><#list ["make(values, 0, 99", "push(values, 0, 100", "change(values, 0, 100, 7", "pop(values, 0, 100", "remove(values, 0, 99, 7", "isHeap(values, 0, 98"] as call>
                Heaps.${call}${order.argument});
</#list></#list>
            };
        });
    }
}
