<#-- The tests of a hashed or sorted multiset. -->
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Test"), self = t.instance(name, K), sorted = name?contains("Tree")>
package dev.coffer.${sorted?then("ordered", "hash")};

<@t.imports/>
import java.util.TreeMap;

class ${className} {
    private final Map<${t.boxed(K)}, Integer> model = new TreeMap<>();
    private ${self} multiset;

<@t.model>
        multiset = new ${self}(new ArrayPool(Budget.root("test")));
        model.clear();
        int keys = 4 << (numbers.size() % 7);
        for (long number : numbers) {
            Step step = new Step(number);
            play(step, ${t.sample(K, "step.below(keys)")}, step.below(4));
            model.values().removeIf(count -> count == 0);
            multiset.validate();
            Map<${t.boxed(K)}, Integer> counts = new LinkedHashMap<>();
            multiset.forEach(counts::put);
            assertEquals(model<#if sorted>.toString()</#if>, counts<#if sorted>.toString()</#if>);
            assertEquals(model.values().stream().mapToLong(count -> count).sum(), multiset.totalCount());
            assertEquals(model.hashCode(), multiset.hashCode());
        }
</@t.model>

    @Example
    void aCountNeitherWrapsNorGoesNegative() {
        ${self} large = new ${self}();
        large.add(${t.sample(K, "0")}, Integer.MAX_VALUE);
        large.add(${t.sample(K, "1")}, Integer.MAX_VALUE);
        assertThrows(ArithmeticException.class, () -> large.add(${t.sample(K, "0")}));
        assertThrows(IllegalArgumentException.class, () -> large.remove(${t.sample(K, "0")}, -1));
        assertEquals(2L * Integer.MAX_VALUE, large.totalCount());
        large.validate();
    }

    private void play(Step step, ${t.plain(K)} key, int times) {
        int count = model.getOrDefault(key, 0);
        assertEquals(count, multiset.count(key));
        assertEquals(count > 0, multiset.contains(key));
        switch (step.below(12)) {
            case 0, 1 -> {
                assertEquals(Math.min(count, times), multiset.remove(key, times));
                model.put(key, Math.max(count - times, 0));
            }
            case 2 -> {
                assertEquals(count, multiset.setCount(key, times));
                model.put(key, times);
            }
            case 3 -> {
                assertEquals(count, multiset.removeAllOfKey(key));
                model.remove(key);
            }
            case 4 -> assertEquals(model.values().removeIf(any -> any == 5), multiset.removeIf((any, stored) -> stored == 5));
            case 5 -> resize(step);
<#if sorted>
            case 6 -> {
                if (count > 3) {
                    multiset.removeFromCursor(multiset.find(key));
                    ((TreeMap<${t.boxed(K)}, Integer>) model).tailMap(key).clear();
                }
            }
</#if>
            default -> assertEquals(model.merge(key, times, Integer::sum), multiset.add(key, times));
        }
    }

<@t.storageStep subject="multiset" name=name self=self/>
}
