<#-- The tests of a hashed or sorted multimap. -->
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Test"), self = t.instance(name, K, V), sorted = name?contains("Tree"), B = t.boxed(K)>
package dev.coffer.${sorted?then("ordered", "hash")};

<@t.imports/>
import java.util.TreeMap;

class ${className} {
    private final Map<${B}, List<${B}>> model = new TreeMap<>();
    private ${self} multimap;

<@t.model>
        multimap = new ${self}(new ArrayPool(Budget.root("test")));
        model.clear();
        int keys = 1 << (numbers.size() % 8);
        for (long number : numbers) {
            Step step = new Step(number);
            ${t.plain(K)} key = ${t.sample(K, "step.below(keys)")};
            List<${B}> values = model.computeIfAbsent(key, absent -> new ArrayList<>());
            play(step, key, ${t.sample(V, "step.below(12)")}, values);
            multimap.validate();
            List<${B}> found = new ArrayList<>();
            multimap.forEachOfKey(key, found::add);
            assertEquals(values, found);
            model.values().removeIf(List::isEmpty);
            assertEquals(model.values().stream().mapToInt(List::size).sum(), multimap.size());
        }
        Map<${B}, List<${B}>> walked = new LinkedHashMap<>();
<#if sorted>
        multimap.forEach((key, value) -> walked.computeIfAbsent(key, absent -> new ArrayList<>()).add(value));
        assertEquals(model.toString(), walked.toString());
<#else>
        multimap.forEachKey(key -> assertNull(walked.put(key, new ArrayList<>())));
        walked.forEach((key, values) -> multimap.forEachOfKey(key, values::add));
        assertEquals(model, walked);
        assertEquals(model.size(), multimap.keyCount());
</#if>
</@t.model>

    @Example
    void equalityCountsTheOrderOfAKeysValues() {
        ${self} one = new ${name}Subject().filled(ArrayAllocator.plain(), 3);
        ${self} other = new ${name}Subject().filled(ArrayAllocator.plain(), 3);
        assertEquals(one, other);
        other.remove(${t.sample(K, "0")}, ${t.sample(V, "0")});
        other.add(${t.sample(K, "0")}, ${t.sample(V, "0")});
        assertNotEquals(one, other);
    }

    private void play(Step step, ${t.plain(K)} key, ${t.plain(V)} value, List<${B}> values) {
        ${B} boxed = value;
        assertEquals(values.size(), multimap.count(key));
        assertEquals(!values.isEmpty(), multimap.containsKey(key));
        assertEquals(values.contains(boxed), multimap.contains(key, value));
        switch (step.below(40)) {
            case 0, 1, 2, 3, 4, 5 -> assertEquals(values.remove(boxed), multimap.remove(key, value));
            case 6 -> {
                assertEquals(values.size(), multimap.removeAllOfKey(key));
                values.clear();
            }
            case 7 -> {
                model.values().forEach(list -> list.removeIf(boxed::equals));
                multimap.removeIf((any, stored) -> boxed.equals(stored));
            }
            case 8, 9 -> {
                values.removeIf(boxed::equals);
                for (long c = multimap.find(key); c != Cursor.END; ) {
                    c = boxed.equals(multimap.valueAt(c)) ? multimap.removeAtOfKey(c) : multimap.nextOfKey(c);
                }
            }
            case 10, 11, 12, 13 -> resize(step);
            default -> {
                multimap.add(key, value);
                values.add(boxed);
            }
        }
    }

<@t.storageStep subject="multimap" name=name self=self/>
}
