package dev.coffer.ordered;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.Cursor;
import dev.coffer.internal.ordered.OrderedTable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** {@link Cursor#END} is never a place, so a search that found nothing selects nothing. */
class FailedSearchTest {
    @Test
    void aFailedSearchIsNoBoundOfARange() {
        LongIntTreeMap frames = new LongIntTreeMap();
        IntStream.rangeClosed(1, 100).forEach(frame -> frames.put(100L * frame, frame));
        assertRefused(
                NoSuchElementException.class,
                "removeTail",
                () -> frames.removeBetween(frames.first(), frames.floor(50)));
        assertThrows(
                NoSuchElementException.class,
                () -> frames.removeBetween(frames.find(50), frames.last()));
        assertEquals(100, frames.size());

        assertEquals(0, frames.removeHead(frames.floorKey(50, Long.MIN_VALUE)));
        assertEquals(1, frames.removeHead(frames.floorKey(250, Long.MIN_VALUE)));
        assertEquals(2, frames.removeTail(9900));
        assertEquals(97, frames.removeHead(Long.MAX_VALUE, true));
    }

    /** With keys and values that are {@code int}s, every {@code long} parameter is a cursor. */
    @Test
    void everyMethodThatTakesACursorRefusesEnd() {
        IntIntVectorMap vector = new IntIntVectorMap();
        IntIntTreeMultimap multimap = new IntIntTreeMultimap();
        IntTreeMultiset multiset = new IntTreeMultiset();
        vector.put(1, 1);
        multimap.add(1, 1);
        multiset.add(1);
        int tried = 0;
        for (OrderedTable<?> table : List.of(vector, multimap, multiset)) {
            for (Method method : table.getClass().getMethods()) {
                List<Class<?>> types = Arrays.asList(method.getParameterTypes());
                if (types.contains(long.class) && method.getDeclaringClass() != Object.class) {
                    Object[] arguments =
                            types.stream()
                                    .map(
                                            type ->
                                                    type == long.class
                                                            ? (Object) Cursor.END
                                                            : (Object) 0)
                                    .toArray();
                    Throwable thrown =
                            assertThrows(
                                    InvocationTargetException.class,
                                    () -> method.invoke(table, arguments),
                                    method.getName());
                    assertEquals(NoSuchElementException.class, thrown.getCause().getClass());
                    assertEquals(1, table.size());
                    tried++;
                }
            }
        }
        assertEquals(29, tried);
    }
}
