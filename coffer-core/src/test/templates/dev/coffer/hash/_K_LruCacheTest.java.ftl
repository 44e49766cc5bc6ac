<#ftl attributes={"K": "long Object", "V": "Object"}>
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Test"), self = t.instance(name, K, V), B = t.boxed(K)>
package dev.coffer.hash;

<@t.imports/>
import dev.coffer.memory.BudgetExceededException;

/** An item's id is its weight in bytes. */
class ${className} {
    private final Map<${B}, Item> model = new LinkedHashMap<>(16, 0.75f, true);
    private final List<Object> evicted = new ArrayList<>();
    private ${self} cache;

<@t.model>
        cache = new ${name}<>(1 + numbers.size() % 50, new ArrayPool(Budget.root("test")));
        cache.onEvict((key, value) -> evicted.add(Map.entry(key, value)));
        model.clear();
        for (long number : numbers) {
            Step step = new Step(number);
            evicted.clear();
            play(step, ${t.sample(K, "step.below(60)")}, new Item(step.below(20)));
            assertEquals(evictFromModel(), evicted);
            cache.validate();
            assertEquals(model.toString(), cache.toString());
            assertEquals(modelBytes(), cache.valueBytes());
        }
</@t.model>

    @Example
    void aFullFixedCacheEvictsWithNoGarbage() {
        ${self} full = ${name}.fixed(100);
        Garbage.assertNone(() -> () -> {
            for (int id = 0; id < 20_000; id++) {
                full.put(${t.sample(K, "id")}, Samples.ofObject(id));
            }
        });
        assertEquals(100, full.size());
        assertEquals(Samples.ofObject(19_900), full.valueAt(full.first()));
    }

    @Example
    void storageAndTheBoundOnTheCountAgree() {
        ${self} grown = new ${name}Subject().fill(new ${name}<>(100), 0, 500);
        assertEquals(${name}.bytesFor(100), grown.storageBytes());
        assertThrows(ContainerFullException.class, () -> ${name}.<<#if K.isObject()>Item, </#if>Item>fixed(4).copyFrom(new ${name}<>(100)));
        assertThrows(IllegalArgumentException.class, () -> ${name}.fixed(0));
    }

    @Example
    void aListenerThatThrowsOrReentersLeavesTheCacheWhole() {
        ${self} two = new ${name}Subject().fill(${name}.fixed(2), 0, 2);
        two.onEvict((key, value) -> two.put(key, value));
        assertThrows(ConcurrentModificationException.class, () -> two.put(${t.sample(K, "2")}, new Item(2)));
        two.validate();
        assertEquals(Map.of(${t.sample(K, "1")}, Samples.ofObject(1)).toString(), two.toString());
    }

    @Example
    void aRefusedOrOversizedPutEvictsNothing() {
        Budget budget = Budget.root("test");
        ${self} small = ${name}.ofBytes(10, budget);
        small.setCapacity(1);
        small.put(${t.sample(K, "0")}, new Item(4), 4);
        budget.setLimit(budget.bytes());
        assertThrows(BudgetExceededException.class, () -> small.put(${t.sample(K, "1")}, new Item(4), 4));
        assertThrows(IllegalArgumentException.class, () -> small.put(${t.sample(K, "1")}, new Item(11), 11));
        assertThrows(IllegalStateException.class, () -> small.put(${t.sample(K, "0")}, new Item(1)));
        assertThrows(NoSuchElementException.class, () -> small.get(${t.sample(K, "1")}));
        assertEquals(new Item(4), small.get(${t.sample(K, "0")}));
    }

    private void play(Step step, ${t.plain(K)} key, Item value) {
        assertEquals(model.containsKey(key), cache.containsKey(key));
        switch (step.below(20)) {
            case 0, 1, 2 -> assertEquals(model.get(key), cache.getOrNull(key));
            case 3 -> assertEquals(model.getOrDefault(key, value), cache.getOrDefault(key, value));
            case 4 -> assertEquals(model.remove(key) != null, cache.remove(key));
            case 5 -> assertEquals(model.values().removeIf(value::equals), cache.removeIf((any, stored) -> value.equals(stored)));
            case 6 -> cache.setMaxCount(step.between(1, 50));
            case 7 -> cache.setMaxBytes(step.between(20, 500));
            case 8 -> cache.setCapacity(cache.size());
            case 9 -> {
                ${self} copy = new ${name}<>(1, cache.allocator());
                copy.copyFrom(cache);
                assertEquals(cache, copy);
                cache.swap(copy);
                copy.release();
            }
            default -> assertEquals(model.put(key, value), cache.put(key, value, value.id()));
        }
    }

    private List<Object> evictFromModel() {
        List<Object> gone = new ArrayList<>();
        while (model.size() > cache.maxCount() || modelBytes() > cache.maxBytes()) {
            ${B} eldest = model.keySet().iterator().next();
            gone.add(Map.entry(eldest, model.remove(eldest)));
        }
        return gone;
    }

    private long modelBytes() {
        return model.values().stream().mapToLong(Item::id).sum();
    }
}
