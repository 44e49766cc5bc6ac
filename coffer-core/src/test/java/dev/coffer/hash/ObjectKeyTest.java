package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.Item;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Strategies, look-up by other types, and keys that misbehave. */
class ObjectKeyTest {
    private static final KeyLookup<int[], Item> BY_ID =
            new KeyLookup<>() {
                @Override
                public int hash(int[] id) {
                    return id[0];
                }

                @Override
                public boolean matches(int[] id, Item key) {
                    return key.id() == id[0];
                }
            };

    @Test
    void identityTellsEqualKeysApart() {
        ObjectIntMap<Item> map = new ObjectIntMap<>(Hashing.identity());
        Item one = new Item(1);
        map.put(one, 10);
        map.put(new Item(1), 20);
        assertEquals(2, map.size());
        assertEquals(10, map.get(one));
        assertFalse(map.containsKey(new Item(1)));
    }

    @Test
    void theOrderIsTheSameEvenWithIdentityHashes() {
        List<String> orders = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            ObjectSet<Item> set = new ObjectSet<>(Hashing.identity());
            IntStream.range(0, 500).forEach(id -> set.add(new Item(id)));
            set.removeIf(item -> item.id() % 3 > 0);
            IntStream.range(500, 600).forEach(id -> set.add(new Item(id)));
            set.setCapacity(set.size());
            orders.add(set.toString());
        }
        assertEquals(orders.get(0), orders.get(1));
    }

    @Test
    void caseBlindAgreesWithEqualsIgnoreCase() {
        List<String> words =
                List.of(
                        "Elf",
                        "ELF",
                        "elf ",
                        "\u0130",
                        "i",
                        "I",
                        "\u0131",
                        "\u03a3",
                        "\u03c2",
                        "\u00df",
                        "SS",
                        "\ud801\udc00",
                        "\ud801\udc28",
                        "\ud801",
                        "\udc28x",
                        "\u212a",
                        "k",
                        "");
        for (String stored : words) {
            ObjectSet<String> set = new ObjectSet<>(Hashing.caseBlind());
            set.add(stored);
            for (String sought : words) {
                boolean same = stored.equalsIgnoreCase(sought);
                assertEquals(same, set.contains(sought), stored + " and " + sought);
                assertEquals(
                        same,
                        set.findText("\ud801" + sought + "\udc00", 1, 1 + sought.length())
                                != Cursor.END);
            }
        }
    }

    @Test
    void keysThatAreOneUnderTheStrategyNeedRoomForOne() {
        ObjectSet<String> set =
                ObjectSet.fixed(1, Hashing.caseBlind(), ArrayAllocator.plain(), Overflow.REFUSE);
        set.addAll(List.of("orc", "ORC"));
        ObjectSet<String> natural = new ObjectSet<>();
        natural.addAll(List.of("orc", "Orc"));
        set.clear();
        set.addAll(natural);
        assertEquals("[orc]", set.toString());
        assertTrue(set.removeAll(List.of("Orc", "elf", "troll")));
    }

    @Test
    void textAndOtherProbesFindKeysWithNoGarbage() {
        ObjectIntMap<String> names = new ObjectIntMap<>();
        ObjectIntMap<String> blind = new ObjectIntMap<>(Hashing.caseBlind());
        ObjectSet<Item> items = ObjectSet.fixed(2000);
        for (int id = 0; id < 2000; id++) {
            names.put("unit" + id, id);
            blind.put("UNIT" + id, id);
            items.add(new Item(id));
        }
        StringBuilder line = new StringBuilder("move unit1234 north");
        int[] probe = {0};
        Garbage.assertNone(
                () ->
                        () -> {
                            assertEquals(1234, names.valueAt(names.findText(line, 5, 13)));
                            assertEquals(123, blind.valueAt(blind.findText(line, 5, 12)));
                            assertTrue(names.findText(line) == Cursor.END);
                            for (probe[0] = 0; probe[0] < 4000; probe[0]++) {
                                long cursor = items.findAs(probe, BY_ID);
                                assertTrue(
                                        probe[0] < 2000
                                                ? items.keyAt(cursor).id() == probe[0]
                                                : cursor == Cursor.END);
                            }
                        });
        assertThrows(IndexOutOfBoundsException.class, () -> names.findText(line, 5, 99));
        assertThrows(
                UnsupportedOperationException.class,
                () -> new ObjectSet<String>(Hashing.identity()).findText(line));
    }

    @Test
    void stringsWithOneHashCodeCostLittleMoreThanOthers() {
        for (Hashing<? super String> hashing :
                List.<Hashing<? super String>>of(Hashing.natural(), Hashing.caseBlind())) {
            List<String> colliding = collidingStrings(15);
            ObjectIntMap<String> map = new ObjectIntMap<>(hashing);
            ObjectIntMap<String> ordinary = new ObjectIntMap<>(hashing);
            for (int i = 0; i < colliding.size(); i++) {
                assertEquals(hashing.hash(colliding.get(0)), hashing.hash(colliding.get(i)));
                map.put(colliding.get(i), i);
                ordinary.put("key" + i, i);
            }
            map.validate();
            ProbeStats stats = map.probeStats();
            assertTrue(
                    stats.meanComparisons() < 1.2 && stats.meanHitProbes() < 1.5, stats.toString());
            assertTrue(stats.extraInsertProbes() < stats.size() / 8, stats.toString());
            assertEquals(ordinary.storageBytes(), map.storageBytes());

            ObjectIntMap<String> copy = new ObjectIntMap<>(hashing);
            copy.copyFrom(map);
            ordinary.swap(copy);
            assertEquals(
                    777,
                    ordinary.valueAt(ordinary.findText(new StringBuilder(colliding.get(777)))));
            assertEquals(777, copy.get("key777"));
        }
    }

    @Test
    void findAsStaysRightAfterStringsSwitchHashes() {
        ObjectSet<String> set = ObjectSet.fixed(256);
        List<String> colliding = collidingStrings(8);
        Garbage.assertNone(
                () -> {
                    ObjectSet<String> fresh = ObjectSet.fixed(256);
                    return () -> {
                        for (int i = 0; i < colliding.size(); i++) {
                            fresh.add(colliding.get(i));
                        }
                    };
                });
        set.addAll(colliding);
        assertTrue(set.probeStats().reseedCount() > 0);
        KeyLookup<char[], String> byChars =
                new KeyLookup<>() {
                    @Override
                    public int hash(char[] probe) {
                        return new String(probe).hashCode();
                    }

                    @Override
                    public boolean matches(char[] probe, String key) {
                        return key.equals(new String(probe));
                    }
                };
        assertEquals(
                colliding.get(200),
                set.keyAt(set.findAs(colliding.get(200).toCharArray(), byChars)));
        assertEquals(Cursor.END, set.findAs(new char[0], byChars));
    }

    @Test
    void otherKeysWithOneHashStayCorrectAndSmall() {
        Spy constant = new Spy();
        constant.mask = 0;
        ObjectSet<Item> set = new ObjectSet<>(constant);
        IntStream.range(0, 1500).forEach(id -> set.add(new Item(id)));
        IntStream.range(0, 700)
                .forEach(
                        id ->
                                assertTrue(
                                        set.remove(new Item(2 * id))
                                                && set.add(new Item(-1 - id))));
        set.validate();
        assertEquals(1500, set.size());
        assertEquals(ObjectSet.bytesFor(2048), set.storageBytes());
    }

    @Test
    void eachUpdateHashesItsKeyOnceEvenWhenItGrows() {
        Spy spy = new Spy();
        ObjectIntMap<Item> map = new ObjectIntMap<>(spy);
        for (int id = 0; id < 4000; id += 4) {
            map.addTo(new Item(id), 1);
            map.putIfAbsent(new Item(id + 1), 1);
            map.computeIfAbsent(new Item(id + 2), Item::id);
            map.setValueAt(map.findOrAdd(new Item(id + 3), 1), 2);
        }
        assertEquals(4000, spy.hashes);
    }

    @Test
    void aStrategyThatThrowsOrChangesTheTableLeavesItWhole() {
        Spy spy = new Spy();
        ObjectObjectMap<Item, Item> map = new ObjectObjectMap<>(spy);
        IntStream.range(0, 7).forEach(id -> map.put(new Item(id), new Item(id)));
        Item equalKey = new Item(3);
        List<Runnable> calls =
                List.of(
                        () -> map.put(equalKey, equalKey),
                        () -> map.get(equalKey),
                        () -> map.remove(equalKey),
                        () -> map.merge(equalKey, equalKey, (a, b) -> null));
        for (Runnable call : calls) {
            for (int nthCall = 1; nthCall <= 2; nthCall++) {
                spy.arm(
                        nthCall,
                        () -> {
                            throw new ArithmeticException();
                        });
                assertThrows(ArithmeticException.class, call::run);
                spy.arm(nthCall, () -> map.setCapacity(map.capacity() + 50));
                assertThrows(ConcurrentModificationException.class, call::run);
                map.validate();
                assertEquals(7, map.size());
                assertNotSame(equalKey, map.get(equalKey));
            }
        }
    }

    @Test
    void aMultimapLetsGoOfARemovedEntrysKey() {
        ObjectObjectMultimap<List<Integer>, String> multimap = new ObjectObjectMultimap<>();
        List<Integer> reused = new ArrayList<>(List.of(1));
        multimap.add(reused, "a");
        multimap.add(List.of(1), "b");
        multimap.remove(reused, "a");
        reused.clear();
        assertEquals(1, multimap.count(List.of(1)));
    }

    @Test
    void validateFindsAKeyChangedInPlace() {
        ObjectSet<List<Integer>> set = new ObjectSet<>();
        List<Integer> key = new ArrayList<>();
        set.add(key);
        key.add(1);
        assertTrue(
                assertThrows(IllegalStateException.class, set::validate)
                        .getMessage()
                        .contains("changed in place"));
    }

    @Test
    void tablesWithDifferentStrategiesDoNotCopyOrSwap() {
        ObjectSet<String> natural = new ObjectSet<>();
        ObjectSet<String> blind = new ObjectSet<>(Hashing.caseBlind());
        blind.add("a");
        assertThrows(IllegalArgumentException.class, () -> natural.copyFrom(blind));
        assertThrows(IllegalArgumentException.class, () -> blind.swap(natural));
        assertEquals("[a]", blind.toString());
    }

    @Test
    void nullKeysAreRefusedAndNullValuesKept() {
        ObjectIntMap<String> byName = new ObjectIntMap<>();
        assertThrows(NullPointerException.class, () -> byName.put(null, 1));
        assertThrows(NullPointerException.class, () -> byName.containsKey(null));
        IntObjectMap<String> byId = new IntObjectMap<>();
        byId.put(0, null);
        assertFalse(byId.putIfAbsent(0, "x"));
        assertNull(byId.getOrDefault(0, "absent"));
    }

    /** "a~" and "b_" have one hash code, with or without case, and so has any chain of them. */
    private static List<String> collidingStrings(int links) {
        return IntStream.range(0, 1 << links)
                .mapToObj(
                        bits ->
                                String.join(
                                        "",
                                        IntStream.range(0, links)
                                                .mapToObj(i -> (bits >> i & 1) == 0 ? "a~" : "b_")
                                                .toList()))
                .toList();
    }

    /** Counts its calls, and does something once in a chosen one. */
    private static final class Spy implements Hashing<Item> {
        int mask = -1;
        int hashes;
        private int untilAction;
        private Runnable action;

        void arm(int nthCall, Runnable next) {
            untilAction = nthCall;
            action = next;
        }

        @Override
        public int hash(Item key) {
            hashes++;
            tick();
            return key.id() & mask;
        }

        @Override
        public boolean equal(Item a, Item b) {
            tick();
            return a.equals(b);
        }

        private void tick() {
            if (untilAction > 0 && --untilAction == 0) {
                action.run();
            }
        }
    }
}
