<#ftl attributes={"K": "int long Object"}>
<#import "/testing.ftl" as t>
<#assign name = K.name() + "Set", self = t.instance(name, K), plain = t.plain(K), boxed = t.boxed(K)>
<#assign view = K.isObject()?then("", ".asSet()")>
package dev.coffer.hash;

<@t.imports/>

class ${className} {
    private ${self} set;
    private Set<${boxed}> model;

    @Example
    void conformsToGuavasSuite() {
        GuavaSuites.<${boxed}>checkSet(() -> new ${self}()${view}, Samples::of${K.name()});
    }

<@t.model>
        set = new ${self}(new ArrayPool(Budget.root("test")));
        model = new HashSet<>();
        int keys = 4 << (numbers.size() % 7);
        for (long number : numbers) {
            play(new Step(number), keys);
            set.validate();
            assertEquals(model, set${view});
            assertEquals(model.hashCode(), set.hashCode());
        }
</@t.model>

    @Example
    void aRefusedAddAllAddsNothing() {
        ${self} three = ${name}.fixed(3);
        ${self} more = new ${self}();
        for (int id = 0; id < 3; id++) {
            more.add(${t.sample(K, "id")});
            three.addAll(more);
        }
        three.remove(${t.sample(K, "0")});
        more.add(${t.sample(K, "3")});
        assertThrows(ContainerFullException.class, () -> three.addAll(more));
        assertThrows(ContainerFullException.class, () -> three${view}.addAll(new ArrayList<>(more${view})));
        assertEquals(Set.of(${t.sample(K, "1")}, ${t.sample(K, "2")}), three${view});
    }

    private void play(Step step, int keys) {
        ${plain} key = ${t.sample(K, "step.below(keys)")};
        ${self} other = new ${self}();
        for (int count = step.below(5); count > 0; count--) {
            other.add(${t.sample(K, "step.below(keys)")});
        }
        Set<${boxed}> otherModel = new HashSet<>(other${view});
        switch (step.below(24)) {
            case 0, 1, 2, 3, 4 -> assertEquals(model.remove(key), set.remove(key));
            case 5 -> assertEquals(model.addAll(otherModel), set.addAll(other));
            case 6 -> assertEquals(model.removeAll(otherModel), set.removeAll(other));
            case 7 -> assertEquals(model.containsAll(otherModel), set.containsAll(other));
            case 8 -> {
                other.addAll(set);
                other.remove(key);
                assertEquals(model.remove(key), set.retainAll(other));
            }
            case 9 -> assertEquals(model.removeIf(otherModel::contains), set.removeIf(otherModel::contains));
            case 10 -> {
                long cursor = set.find(key);
                assertEquals(model.remove(key), cursor != Cursor.END);
                if (cursor != Cursor.END) {
                    set.removeAt(cursor);
                }
            }
            case 11 -> resize(step);
            case 12 -> set.setSeed(step.below(9));
            case 13 -> {
                List<Object> listed = new ArrayList<>();
                for (var element : set.toArray()) {
                    listed.add(element);
                }
                assertEquals(listed.toString(), set.toString());
                assertEquals(model.contains(key), set.contains(key));
                if (step.below(10) == 0) {
                    assertEquals(!model.isEmpty(), set.removeAll(set));
                    model.clear();
                }
            }
            default -> assertEquals(model.add(key), set.add(key));
        }
    }

<@t.storageStep subject="set" name=name self=self/>
}
