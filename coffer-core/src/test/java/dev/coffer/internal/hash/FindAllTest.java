package dev.coffer.internal.hash;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.Cursor;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.LongSet;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.hash.ObjectSet;
import dev.coffer.internal.storage.Guards;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.testing.Garbage;
import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.ConcurrentModificationException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class FindAllTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    @ParameterizedTest
    @MethodSource("dev.coffer.internal.hash.HashTableTest#tables")
    <C extends HashTable<C>> void itAgreesWithSingleSearches(HashSubject<C> subject)
            throws ReflectiveOperationException {
        for (int size : new int[] {0, 700, 48 << 13}) {
            C table = subject.growable(PLAIN);
            // The largest is full, so that keys are displaced and tags match by chance.
            for (Random keys = new Random(1); table.size() < size; ) {
                subject.addKey(table, keys.nextInt());
            }
            Method findAll =
                    Arrays.stream(table.getClass().getMethods())
                            .filter(method -> method.getName().equals("findAll"))
                            .findAny()
                            .orElseThrow();
            int count = Math.min(size, 5003);
            Object wanted =
                    Array.newInstance(findAll.getParameterTypes()[0].componentType(), count + 1);
            int index = -1;
            for (int at = 1; at <= count; at++) {
                index = table.indexFrom(index + 1);
                Array.set(wanted, at, table.boxedKey(index));
                if (at % 3 == 0) {
                    table.removeIndex(index);
                }
            }
            long[] cursors = new long[count + 3];
            findAll.invoke(table, wanted, 1, count + 1, cursors, 2);

            long[] expected = new long[count + 3];
            for (int at = 1; at <= count; at++) {
                expected[at + 1] =
                        Guards.cursorAt(table, table.indexOfBoxed(Array.get(wanted, at)));
                assertEquals(at % 3 == 0, expected[at + 1] == Cursor.END);
            }
            assertArrayEquals(expected, cursors);
        }
    }

    @Test
    void equalKeysAreFoundUnderTheTablesOwnHashing() {
        ObjectIntMap<String> map = new ObjectIntMap<>(Hashing.caseBlind());
        long[] cursors = new long[3];
        String[] wanted = {"ELF", "bb", "orc"};
        map.findAll(wanted, 0, 3, cursors, 0);
        assertArrayEquals(new long[] {Cursor.END, Cursor.END, Cursor.END}, cursors);
        map.put("elf", 1);
        map.put("BB", 2);
        map.findAll(wanted, 0, 3, cursors, 0);
        assertArrayEquals(new long[] {map.find("elf"), map.find("BB"), Cursor.END}, cursors);
        assertRefused(
                NullPointerException.class,
                "null keys",
                () -> map.findAll(new String[1], 0, 1, cursors, 0));
    }

    @Test
    void aHashingThatChangesTheTableIsCaught() {
        ObjectSet<Object> set = new ObjectSet<>();
        set.add("elf");
        Object vandal =
                new Object() {
                    @Override
                    public int hashCode() {
                        set.release();
                        return 0;
                    }

                    @Override
                    public boolean equals(Object other) {
                        return false;
                    }
                };
        assertThrows(
                ConcurrentModificationException.class,
                () -> set.findAll(new Object[] {"elf", vandal}, 0, 2, new long[2], 0));
    }

    @Test
    void badArgumentsAreRefusedBeforeAnyWrite() {
        LongSet set = new LongSet();
        long[] keys = {1, 2, 3};
        long[] cursors = new long[2];
        assertThrows(IndexOutOfBoundsException.class, () -> set.findAll(keys, 0, 3, cursors, 0));
        assertThrows(IndexOutOfBoundsException.class, () -> set.findAll(keys, 2, 4, cursors, 0));
        assertThrows(IndexOutOfBoundsException.class, () -> set.findAll(keys, 0, 1, cursors, -1));
        assertRefused(
                IllegalArgumentException.class,
                "another array",
                () -> set.findAll(keys, 0, 1, keys, 1));
        assertArrayEquals(new long[2], cursors);
    }

    @Test
    void itMakesNoGarbage() {
        LongSet longs = LongSet.fixed(Seats.MANY_SLOTS);
        ObjectSet<String> strings = new ObjectSet<>();
        longs.add(1);
        strings.add("elf");
        long[] keys = {1, 2};
        String[] names = {"elf", "orc"};
        long[] cursors = new long[4];
        Garbage.assertNone(
                () ->
                        () -> {
                            longs.findAll(keys, 0, 2, cursors, 0);
                            strings.findAll(names, 0, 2, cursors, 2);
                        });
        assertEquals(1, longs.keyAt(cursors[0]));
        assertEquals("elf", strings.keyAt(cursors[2]));
    }
}
