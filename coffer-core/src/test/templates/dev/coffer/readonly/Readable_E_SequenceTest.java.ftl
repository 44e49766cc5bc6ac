<#ftl attributes={"E": "byte short char int long float double Object", "twin": "OffHeapReadable_E_SequenceTest"}>
<#include "fixtures.ftl">
<#assign object = E.isObject(), boxed = testing.boxed(E), name = "Readable${E.name()}Sequence">
<#assign sequence = testing.instance(name, E), any = testing.instance("Readable${E.name()}Collection", E), of = object?then("Of", "")>
package dev.coffer.readonly;

<@imports E/>

class ${className} {
<@collections E/>
    @Test
    void everySequenceReadsAlike() {
        List<${boxed}> values = samples(IntStream.of(1, 2, 3, 2, 6));
        for (${sequence} sequence : sequences(values)) {
            assertReads(values, sequence);
            assertEquals(values.get(2), sequence.get(2));
            assertEquals(values.get(0), sequence.getFirst());
            assertEquals(values.get(4), sequence.getLast());
            assertEquals(1, sequence.indexOf(values.get(3)));
            assertThrows(IndexOutOfBoundsException.class, () -> sequence.get(5));
            ${testing.plain(E)}[] part = new ${testing.plain(E)}[3];
            sequence.copyTo(2, 4, part, 1);
            assertEquals(values.subList(2, 4), List.of(part[1], part[2]));
            assertThrows(IndexOutOfBoundsException.class, () -> sequence.copyTo(2, 5, part, 1));
            sequences(values).forEach(other -> assertTrue(sequence.contentEquals(other)));
            assertFalse(sequence.contentEquals(new OwnSequence(values.subList(0, 4))));
            assertFalse(sequence.contentEquals(new OwnSequence(samples(IntStream.of(1, 2, 3, 6, 2)))));
        }
    }

    @Test
    void theEmptySequenceIsShared() {
        ${sequence} empty = ${name}.empty();
        assertSame(empty, Readable${E.name()}Collection.empty());
        assertSame(empty, empty.readOnly());
        assertReads(List.of(), empty);
        assertEquals("[]", empty.toString());
        assertThrows(IndexOutOfBoundsException.class, () -> empty.get(0));
        assertThrows(NoSuchElementException.class, empty::getFirst);
        assertThrows(NoSuchElementException.class, empty::getLast);
    }

<#list tested(sequenceClasses(E)) as class>
  <#assign self = testing.instance(class, E)>
    @Nested
    class Of${class} {
        static ${self} growable(List<${boxed}> values) {
            ${self} empty = ${growable(class, object)};
  <#if class?ends_with("Deque")>
            // This moves the head, so that the elements wrap.
            empty.addFirst(${testing.sample(E, "0")});
            empty.removeLast();
  </#if>
            return filled(empty, values);
        }

        static ${self} fixed(int capacity, List<${boxed}> values) {
            ${self} empty = ${fixed(class, "capacity")};
            return filled(empty, values);
        }

        @Test
        void theWrapperIsLiveAndOnlyReads() {
            ${self} sequence = growable(samples(0, 3));
            <@wrapperChecks "sequence"><@iteratorChecks E/></@wrapperChecks>
        }

        @Test
        void bulkMethodsActAsInAList() {
            Random random = new Random(15);
            for (int round = 0; round < 20; round++) {
                List<${boxed}> start = someSamples(random);
                for (${any} source : sources(someSamples(random))) {
                    List<${boxed}> model = new ArrayList<>(start);
                    List<${boxed}> offered = walked(source);
                    ${self} sequence = random.nextBoolean() ? growable(start) : fixed(start.size() + source.size(), start);
                    int index = random.nextInt(start.size() + 1);
                    assertEquals(model.containsAll(offered), sequence.containsAll${of}(source));
                    if (random.nextBoolean()) {
                        assertEquals(model.removeAll(offered), sequence.removeAll${of}(source));
                    } else {
                        assertEquals(model.retainAll(offered), sequence.retainAll${of}(source));
                    }
                    model.addAll(Math.min(index, model.size()), offered);
                    sequence.addAll${of}(Math.min(index, sequence.size()), source);
                    assertEquals(model, walked(sequence));
                    assertTrue(sequence.containsAll${of}(source));
                    sequence.validate();
                }
            }
        }

        @Test
        void theArgumentMayBeTheSequenceItself() {
            List<${boxed}> model = samples(0, 7);
            ${self} sequence = growable(model);
            for (${any} itself : List.of(sequence, sequence.readOnly(), new OwnSequence(sequence<#if class != "ObjectList">.asList()</#if>))) {
                sequence.addAll${of}(2, itself);
                model.addAll(2, List.copyOf(model));
                sequence.addAll${of}(itself);
                model.addAll(List.copyOf(model));
                assertEquals(model, walked(sequence));
                assertTrue(sequence.containsAll${of}(itself));
            }
            assertFalse(sequence.retainAll${of}(sequence.readOnly()));
            assertEquals(model, walked(sequence));
            assertTrue(sequence.removeAll${of}(sequence.readOnly()));
            assertTrue(sequence.isEmpty());
        }

        @Test
        void aFailedAddChangesNothing() {
            ${self} sequence = fixed(5, samples(0, 3));
            for (${any} source : sources(samples(3, 6))) {
                assertThrows(ContainerFullException.class, () -> sequence.addAll${of}(source));
                assertThrows(IndexOutOfBoundsException.class, () -> sequence.addAll${of}(4, source));
            }
            ${sequence} meddler = new ${sequence}() {
                @Override
                public int size() {
                    return 2;
                }

                @Override
                public ${testing.plain(E)} get(int index) {
                    return index == 0 ? sequence.get(0) : sequence.removeLast();
                }
            };
            assertThrows(ConcurrentModificationException.class, () -> sequence.addAll${of}(1, meddler));
            assertEquals(samples(0, 3), walked(sequence));
            sequence.validate();
        }

  <#if class?ends_with("Deque")>
        @Test
        void aCircularDequeKeepsTheLastThatFit() {
            for (int count : new int[] {1, 3, 9}) {
                for (${any} source : sources(samples(4, 4 + count))) {
                    assertKeepsTheLast(circular(), source);
                }
            }
            ${self} deque = circular();
            assertKeepsTheLast(deque, deque);
            assertKeepsTheLast(deque, deque.readOnly());
            assertKeepsTheLast(deque, new OwnSequence(deque.asList()));
        }

        static ${self} circular() {
            ${self} empty = ${fixed(class, "6")?replace("fixed", "circular")};
            return filled(empty, samples(0, 4));
        }

        static void assertKeepsTheLast(${self} deque, ${any} source) {
            List<${boxed}> all = walked(deque);
            all.addAll(walked(source));
            deque.addAll${of}(source);
            assertEquals(all.subList(Math.max(0, all.size() - 6), all.size()), walked(deque));
            deque.validate();
        }

  </#if>
  <#if offHeap>
        @Test
        void aSourceThatTakesTheMemoryAwayStopsTheWrites() {
            for (boolean adds : new boolean[] {true, false}) {
                try (var frame = new LinearAllocator(Budget.root("frame"), 1 << 12)) {
                    ${self} sequence = filled(${class}.fixed(8, frame), samples(1, 4));
                    ${sequence} resetter = new ${sequence}() {
                        @Override
                        public int size() {
                            return 1;
                        }

                        @Override
                        public ${testing.plain(E)} get(int index) {
                            frame.reset();
                            return ${testing.sample(E, "1")};
                        }
                    };
                    Runnable work = adds ? () -> sequence.addAll(resetter) : () -> sequence.retainAll(resetter);
                    assertThrows(IllegalStateException.class, work::run);
                    assertThrows(IllegalStateException.class, sequence.readOnly()::size);
                }
            }
        }

  </#if>
        @Test
        void aFixedSequenceMakesNoGarbage() {
            for (${any} source : sources(samples(50, 150))) {
                Garbage.assertNone(() -> {
                    ${self} sequence = fixed(300, samples(0, 100));
                    return () -> {
                        sequence.addAll${of}(source);
                        sequence.addAll${of}(1, source);
                        sequence.containsAll${of}(source);
                        sequence.retainAll${of}(source);
                        sequence.removeAll${of}(source);
                    };
                });
            }
        }

        @Test
        void bulkMethodsAreLinear() {
            Steps.assertLinear("the bulk methods", 300, n -> {
                ${self} sequence = growable(samples(0, n));
                List<${any}> sources = List.of(growable(samples(n, 2 * n)).readOnly(), new OwnSequence(samples(n, 2 * n)));
                return () -> sources.forEach(source -> {
                    sequence.addAll${of}(0, source);
                    sequence.containsAll${of}(source);
                    sequence.removeAll${of}(source);
                    sequence.retainAll${of}(source);
                });
            });
        }
    }

</#list>
}
