<#ftl attributes={"K": "int long Object", "twin": "OffHeapReadable_K_SetTest"}>
<#include "fixtures.ftl">
<#assign object = K.isObject(), boxed = testing.boxed(K), name = "Readable${K.name()}Set">
<#assign set = testing.instance(name, K), any = testing.instance("Readable${K.name()}Collection", K), of = object?then("Of", "")>
<#assign vector = testing.instance(K.name() + "VectorSet", K)>
package dev.coffer.readonly;

<@imports K/>

class ${className} {
<@collections K/>
    @Test
    void everySetReadsAlike() {
        List<${boxed}> keys = samples(1, 40);
        for (${set} set : sets(keys)) {
            List<${boxed}> order = new ArrayList<>();
            for (long cursor = set.firstCursor(); cursor != Cursor.END; cursor = set.next(cursor)) {
                order.add(set.keyAt(cursor));
                assertEquals(cursor, set.find(set.keyAt(cursor)));
            }
            assertEquals(Set.copyOf(keys), Set.copyOf(order));
            assertReads(order, set);
            assertEquals(Cursor.END, set.find(${testing.sample(K, "0")}));
            sets(keys).forEach(other -> assertTrue(set.contentEquals(other)));
            assertFalse(set.contentEquals(new OwnSet(samples(1, 41))));
            assertFalse(set.contentEquals(new OwnSet(samples(2, 41))));
        }
    }

    @Test
    void theEmptySetIsShared() {
        ${set} empty = ${name}.empty();
        assertSame(empty, ${name}.empty().readOnly());
        assertReads(List.of(), empty);
        assertEquals("[]", empty.toString());
        assertEquals(Cursor.END, empty.find(${testing.sample(K, "0")}));
        assertThrows(NoSuchElementException.class, () -> empty.keyAt(empty.firstCursor()));
    }

<#if !offHeap>
    private static ${vector} keepingEqualKeys(int... ids) {
        return filled(new ${vector}(<#if object>null, </#if>EqualKeys.KEEP, ArrayAllocator.plain()), samples(IntStream.of(ids)));
    }

    @Test
    void equalKeysCountEachTime() {
        assertTrue(keepingEqualKeys(1, 1, 2).contentEquals(keepingEqualKeys(2, 1, 1)));
        assertFalse(keepingEqualKeys(1, 1, 2).contentEquals(keepingEqualKeys(1, 2, 2)));
        assertFalse(keepingEqualKeys(1, 2, 2).contentEquals(keepingEqualKeys(1, 1, 2)));
        Random random = new Random(15);
        for (int round = 0; round < 40; round++) {
            List<${boxed}> model = someSamples(random);
            List<${boxed}> added = someSamples(random);
            List<${boxed}> removed = someSamples(random);
            ${vector} set = filled(keepingEqualKeys(), model);
            set.addAll${of}(new OwnSequence(added));
            set.removeAll${of}(new OwnSequence(removed));
            model.addAll(added);
            model.removeAll(removed);
            assertEquals(model.stream().sorted().toList(), walked(set));
            set.validate();
        }
    }

</#if>
<#list tested(setClasses(K)) as class>
  <#assign self = testing.instance(class, K), hashed = class?ends_with(K.name() + "Set")>
    @Nested
    class Of${class} {
        static ${self} growable(List<${boxed}> keys) {
            ${self} empty = ${growable(class, object)};
            return filled(empty, keys);
        }

        static ${self} fixed(int capacity, List<${boxed}> keys) {
            ${self} empty = ${fixed(class, "capacity")};
            return filled(empty, keys);
        }

        @Test
        void theWrapperIsLiveAndOnlyReads() {
            ${self} set = growable(samples(0, 3));
            <@wrapperChecks "set"><@iteratorChecks K/></@wrapperChecks>
        }

        @Test
        void bulkMethodsActAsInASet() {
            Random random = new Random(15);
            for (int round = 0; round < 30; round++) {
                List<${boxed}> start = someSamples(random);
                for (${any} source : sources(someSamples(random))) {
                    Set<${boxed}> model = new HashSet<>(start);
                    List<${boxed}> offered = walked(source);
                    ${self} set = growable(start);
                    assertEquals(model.containsAll(offered), set.containsAll${of}(source));
                    switch (random.nextInt(3)) {
                        case 0 -> assertEquals(model.addAll(offered), set.addAll${of}(source));
                        case 1 -> assertEquals(model.removeAll(offered), set.removeAll${of}(source));
                        default -> assertEquals(model.retainAll(offered), set.retainAll${of}(source));
                    }
                    assertEquals(model, Set.copyOf(walked(set)));
                    set.validate();
                }
            }
        }

        @Test
        void aFixedSetTakesExactlyWhatFits() {
            Random random = new Random(15);
            for (int round = 0; round < 30; round++) {
                List<${boxed}> start = someSamples(random);
                List<${boxed}> offered = someSamples(random);
                Set<${boxed}> union = new HashSet<>(start);
                boolean grows = union.addAll(offered);
                for (${any} source : sources(offered)) {
                    ${self} set = fixed(union.size(), start);
                    assertEquals(grows, set.addAll${of}(source));
                    assertEquals(union, Set.copyOf(walked(set)));
                    set.validate();
                    if (grows) {
                        ${self} small = fixed(union.size() - 1, start);
                        long checksum = small.checksum();
                        assertThrows(ContainerFullException.class, () -> small.addAll${of}(source));
                        assertEquals(checksum, small.checksum());
                        small.validate();
                    }
                }
            }
        }

        @Test
        void repeatsCauseNoLargerGrowth() {
            ${self} once = growable(List.of());
            ${self} often = growable(List.of());
            once.addAll${of}(new OwnSequence(samples(0, 20)));
            often.addAll${of}(new OwnSequence(samples(IntStream.range(0, 2000).map(id -> id % 20))));
            assertEquals(once.capacity(), often.capacity());
        }

  <#if !offHeap>
        @Test
        void aHandlerThatChangesTheSourceStopsTheAdd() {
            Budget budget = Budget.root("test", 0);
            ${self} set = new ${class}${object?then("<>", "")}(budget);
            List<${boxed}> offered = samples(0, 5);
            assertThrows(BudgetExceededException.class, () -> set.addAll${of}(new OwnSequence(offered)));
            budget.onExhausted((full, missing) -> {
                offered.addAll(samples(5, 500));
                full.setLimit(Budget.UNLIMITED);
            });
            assertThrows(ConcurrentModificationException.class, () -> set.addAll${of}(new OwnSequence(offered)));
            assertTrue(set.isEmpty());
        }

  </#if>
        @Test
        void aUsersViewThatShrinksWithTheSetIsRefused() {
            ${self} set = growable(samples(0, 10));
            List<${boxed}> live = new AbstractList<>() {
                @Override
                public int size() {
                    return set.size();
                }

                @Override
                public ${boxed} get(int index) {
                    return walked(set).get(index);
                }
            };
            set.setCapacity(10);
            assertThrows(ConcurrentModificationException.class, () -> set.removeAll${of}(new OwnSet(live)));
            set.validate();
        }

        @Test
        void theArgumentMayBeTheSetItself() {
            ${self} set = fixed(100, samples(0, 100));
            assertFalse(set.addAll${of}(set.readOnly()));
            assertFalse(set.retainAll${of}(set.readOnly()));
            assertTrue(set.containsAll${of}(set.readOnly()));
            assertEquals(100, set.size());
            assertTrue(set.removeAll${of}(set.readOnly()));
            assertTrue(set.isEmpty());
        }

        @Test
        void aFixedSetMakesNoGarbage() {
  <#if hashed && !object>
            // The repeats outnumber the room, so they have to be counted.
            List<${boxed}> offered = samples(IntStream.range(0, 400).map(id -> 50 + id % 100));
  <#else>
            List<${boxed}> offered = samples(50, 150);
  </#if>
            for (${any} source : sources(offered)) {
                Garbage.assertNone(() -> {
                    ${self} set = fixed(150, samples(0, 100));
                    return () -> {
                        set.addAll${of}(source);
                        set.containsAll${of}(source);
                        set.retainAll${of}(source);
                        set.removeAll${of}(source);
                    };
                });
            }
        }

        @Test
        void bulkMethodsAreLinear() {
            Steps.assertLinear("the bulk methods", 1000, n -> {
                ${self} set = growable(samples(0, n));
                ${self} full = fixed(n, List.of());
                ${any} source = new OwnSequence(samples(IntStream.range(0, 3 * n).map(id -> n + id % n)));
                return () -> {
                    full.addAll${of}(source);
                    full.removeAll${of}(source);
                    set.addAll${of}(source);
                    set.containsAll${of}(source);
                    set.retainAll${of}(source);
                };
            });
        }
    }

</#list>
}
