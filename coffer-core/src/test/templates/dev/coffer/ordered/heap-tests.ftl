<#-- What the tests of plain and addressable heaps share. -->
<#import "/testing.ftl" as t>

<#-- `order` as the heap takes it, `modelOrder` as the model does, and values with many ties. -->
<#macro orders>
    private Comparator<${t.boxed(E)}> modelOrder;

    /** Picks natural order, or a coarse one under which unequal values tie. */
    private ${E.isObject()?then("Comparator<Item>", E.comparator())} chooseOrder(boolean natural) {
        modelOrder = natural ? Comparator.naturalOrder() : Comparator.comparing(value -> Math.floorMod(value.hashCode(), 11));
        return natural ? null : modelOrder::compare;
    }

    private static ${t.plain(E)} pick(Step step) {
        return ${t.sample(E, "step.below(60)")};
    }
</#macro>

<#-- Runs each of `operations` with a comparator that misbehaves at its 1st, 2nd... call. -->
<#macro misbehavingComparator name self add>
    @Example
    void aComparatorThatThrowsOrReentersChangesNothing() {
        int[] callsLeft = {0};
        Runnable[] mischief = {null};
        ${E.isObject()?then("Comparator<Item>", E.comparator())} order = (a, b) -> {
            if (--callsLeft[0] == 0) {
                mischief[0].run();
            }
            return <#if E.isObject()>a.compareTo(b)<#else>${E.boxed()}.compare(a, b)</#if>;
        };
        ${self} before = new ${name}${E.isObject()?then("<>", "")}(order);
        for (int id = 10; id < 100; id++) {
            before.add(${t.sample(E, "id")}${add});
        }
        heap = new ${name}${E.isObject()?then("<>", "")}(order);
        ${t.plain(E)} least = ${t.sample(E, E.isFloating()?then("4", "2"))};
        ${t.plain(E)} greatest = ${t.sample(E, "3")};
        List<Runnable> operations = List.of(<#nested>);
        List<Runnable> mischiefs = new ArrayList<>(operations);
        mischiefs.add(heap::clear);
        mischiefs.add(() -> {
            throw new ConcurrentModificationException("thrown by the comparator itself");
        });
        for (Runnable operation : operations) {
            heap.copyFrom(before);
            callsLeft[0] = 0;
            operation.run();
            int calls = -callsLeft[0];
            assertTrue(calls > 0 && calls <= 17, calls + " comparisons");
            for (Runnable each : mischiefs) {
                for (int call = 1; call <= calls; call++) {
                    heap.copyFrom(before);
                    mischief[0] = each;
                    callsLeft[0] = call;
                    assertThrows(ConcurrentModificationException.class, operation::run);
                    heap.validate();
                    assertEquals(before, heap);
                }
            }
        }
        assertThrows(IllegalArgumentException.class, () -> heap.copyFrom(new ${name}${E.isObject()?then("<>", "")}()));
        assertThrows(IllegalArgumentException.class, () -> heap.swap(new ${name}${E.isObject()?then("<>", "")}()));
        assertEquals(before, heap);
    }
</#macro>

<#macro resize name self least>
    private void resize(Step step) {
        switch (step.below(4)) {
            case 0 -> heap.setCapacity(${least} + step.below(3));
            case 1 -> heap.ensureCapacity(step.below(200));
            default -> {
                ${self} copy = new ${name}${E.isObject()?then("<>", "")}(heap.comparator(), heap.allocator());
                copy.ensureCapacity(step.below(300));
                copy.copyFrom(heap);
                assertEquals(heap, copy);
                assertEquals(heap.hashCode(), copy.hashCode());
                heap.swap(copy);
                copy.release();
            }
        }
    }
</#macro>
