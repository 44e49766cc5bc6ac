<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "SegmentedList", self = t.instance(name, E), plain = t.plain(E), boxed = t.boxed(E)>
package dev.coffer.sequence;

<@t.imports/>
import dev.coffer.testing.RefusingAllocator;

class ${className} {
    private ${self} list;
    private List<${boxed}> model;

    @Example
    void conformsToGuavasSuite() {
        GuavaSuites.<${boxed}>checkList(() -> new ${self}(2, ArrayAllocator.plain()).asList(), Samples::of${E.name()}, ${E.isObject()?c});
<#if E.isObject()>
        GuavaSuites.<Item>checkCollection(() -> new ${self}(2, ArrayAllocator.plain()), Samples::ofObject);
</#if>
    }

<@t.model>
        Budget budget = Budget.root("test");
        list = new ${self}(1 << (numbers.size() % 5), numbers.size() % 2 == 0 ? budget : new ArrayPool(budget));
        model = new ArrayList<>();
        for (long number : numbers) {
            play(new Step(number));
            list.validate();
            assertEquals(model, list.asList());
        }
        assertEquals(model.hashCode(), list.hashCode());
        list.allocator().trim();
        assertEquals(list.storageBytes(), budget.bytes());
</@t.model>

    @Example
    void aGrowthKeepsEveryChunkAndNeedsNoSecondCopy() {
        Budget budget = Budget.root("test");
        ${self} growing = new ${name}Subject().fill(new ${self}(256, budget), 0, 1);
        Object firstChunk = growing.chunkOf(0);
        new ${name}Subject().fill(growing, 1, 20_000);
        assertTrue(firstChunk == growing.chunkOf(0));
        assertEquals(${name}.bytesFor(20_000, 256), budget.peakBytes());
    }

    @Example
    void aRefusalAmongManyChunksLeavesNoneCharged() {
        RefusingAllocator allocator = new RefusingAllocator();
        ${self} small = new ${name}Subject().fill(new ${self}(4, allocator), 0, 9);
        for (int nth = 1; nth <= 8; nth++) {
            allocator.refuse(nth);
            assertThrows(RefusingAllocator.Refusal.class, () -> small.ensureCapacity(40));
            assertEquals(${name}.bytesFor(9, 4), allocator.budget().bytes());
        }
        assertEquals(new ${name}Subject().filled(allocator, 9), small);
        assertThrows(IllegalArgumentException.class, () -> small.swap(new ${self}(allocator)));
        assertThrows(IllegalArgumentException.class, () -> new ${self}(1000, allocator));
    }

    private void play(Step step) {
        int at = step.between(0, model.size());
        int to = Math.min(model.size(), at + step.below(12));
        ${plain}[] values = new ${plain}[step.below(12)];
        List<${boxed}> boxes = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            values[i] = ${t.sample(E, "step.below(24)")};
            boxes.add(values[i]);
        }
        ${boxed} value = ${t.sample(E, "step.below(24)")};
        assertEquals(model.indexOf(value), list.indexOf(value));
        switch (at == model.size() ? 0 : step.below(10)) {
            case 1, 2 -> {
                list.removeRange(at, to);
                model.subList(at, to).clear();
            }
            case 3 -> {
                Collections.swap(model, at, model.size() - 1);
                assertEquals(model.remove(model.size() - 1), (Object) list.removeAtUnordered(at));
            }
            case 4 -> assertEquals(model.removeIf(value::equals), list.removeIf(value::equals));
            case 5 -> {
                ${plain}[] all = new ${plain}[model.size()];
                list.copyTo(0, all.length, all, 0);
                assertArrayEquals(all, list.toArray());
                list.setAll(0, all, at, to);
                Collections.copy(model, new ArrayList<>(model.subList(at, to)));
            }
            case 6 -> {
                ${self} otherChunks = new ${self}(8, ArrayAllocator.plain());
                otherChunks.copyFrom(list);
                list.setCapacity(list.size());
                list.copyFrom(otherChunks);
            }
            case 7 -> {
                list.add(value);
                model.add(value);
            }
            default -> {
                list.addAll(at, values, 0, values.length);
                model.addAll(at, boxes);
            }
        }
    }
}
