<#ftl attributes={"V": "int long Object"}>
<#import "/testing.ftl" as t>
<#assign name = className?remove_ending("Test"), self = t.instance(name, V), boxed = t.boxed(V), new = "new " + name + V.isObject()?then("<>()", "()")>
package dev.coffer.hash;

<@t.imports/>
import java.util.UUID;

class ${className} {
    private static final ${t.plain(V)} FALLBACK = ${t.sample(V, "999")};

    @Property(tries = 40, seed = "19")
    void behavesAsAMapOfUuids(@ForAll long seed) {
        Random random = new Random(seed);
        ${self} map = ${new};
        map.setSeed(seed);
        Map<UUID, ${boxed}> model = new HashMap<>();
        int side = 2 + random.nextInt(22);
        for (int step = 0; step < 2000; step++) {
            UUID key = new UUID(Samples.ofLong(random.nextInt(side)), Samples.ofLong(random.nextInt(side)));
            play(random.nextInt(8), map, model, key, ${t.sample(V, "random.nextInt(500)")});
            assertEquals(model.containsKey(key), map.containsKey(key));
            assertEquals(model.getOrDefault(key, FALLBACK), map.getOrDefault(key, FALLBACK));
            if (step % 100 == 99) {
                map.validate();
                assertEquals(model, map.asMap());
                assertEquals(model.hashCode(), map.hashCode());
            }
        }
    }

    private static void play(int kind, ${self} map, Map<UUID, ${boxed}> model, UUID key, ${t.plain(V)} value) {
        ${t.plain(V)} old = model.getOrDefault(key, FALLBACK);
        switch (kind) {
            case 0 -> assertEquals(model.put(key, value) == null, map.put(key, value));
            case 1 -> assertEquals(model.putIfAbsent(key, value) == null, map.putIfAbsent(key, value));
            case 2 -> {
                model.put(key, value);
                assertEquals(old, map.getAndPut(key, value, FALLBACK));
            }
            case 3 -> assertEquals(model.computeIfAbsent(key, absent -> value), map.computeIfAbsent(key, absent -> value));
            case 4 -> assertEquals(model.computeIfAbsent(key, absent -> value), map.valueAt(map.findOrAdd(key, value)));
            case 5 -> {
                model.remove(key);
                assertEquals(old, map.removeOrDefault(key, FALLBACK));
            }
<#if !V.isObject()>
            case 6 -> assertEquals(model.merge(key, value, ${boxed}::sum), map.addTo(key, value));
</#if>
            default -> assertEquals(model.remove(key) != null, map.remove(key));
        }
    }

    @Example
    void theViewPassesGuavasSuite() {
        GuavaSuites.checkMap(() -> new ${self}().asMap(), id -> new UUID(id, -id), Samples::of${V.name()}, ${V.isObject()?c});
    }

    @Example
    void anAbsentKeyIsNamedInBothForms() {
        ${self} map = ${new};
        map.put(2, 1, FALLBACK);
        String message = assertThrows(NoSuchElementException.class, () -> map.get(1, 2)).getMessage();
        assertTrue(String.valueOf(message).contains("(1, 2) or " + new UUID(1, 2)), message);
        assertEquals("{(2, 1)=" + FALLBACK + "}", map.toString());
    }

    @Example
    void aFunctionThatChangesTheMapAddsNothing() {
        ${self} map = ${new};
        assertThrows(ConcurrentModificationException.class, () -> map.computeIfAbsent(1, 2, (high, low) -> {
            map.put(low, high, FALLBACK);
            return FALLBACK;
        }));
        assertTrue(map.isEmpty());
    }

    @Example
    void aRefusedPutAllChangesNothing() {
        ${self} map = ${name}.fixed(2);
        ${self} other = ${new};
        for (int id = 0; id < 3; id++) {
            other.put(id, id, ${t.sample(V, "id")});
        }
        map.put(0, 0, FALLBACK);
        assertThrows(ContainerFullException.class, () -> map.putAll(other));
        assertEquals(Map.of(new UUID(0, 0), FALLBACK), map.asMap());
        other.remove(2, 2);
        map.putAll(other);
        assertEquals(other, map);
        other.put(1, 1, FALLBACK);
        assertNotEquals(other, map);
    }
}
