package dev.coffer.ordered;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.internal.ordered.OrderedTable;
import dev.coffer.testing.Step;
import java.util.NavigableMap;
import java.util.NoSuchElementException;
import java.util.function.IntSupplier;
import java.util.function.ToIntBiFunction;
import java.util.function.ToLongFunction;

/** A step of the model tests: it removes one range from a container and from its model. */
record RangeModel<K>(
        OrderedTable<?> table,
        ToLongFunction<K> find,
        ToIntBiFunction<K, Boolean> removeHead,
        ToIntBiFunction<K, Boolean> removeTail,
        Between<K> removeRange) {
    interface Between<K> {
        int remove(K from, boolean fromInclusive, K to, boolean toInclusive);
    }

    void remove(Step step, NavigableMap<K, ?> model, K from, K to) {
        boolean fromInclusive = step.below(2) == 0;
        boolean toInclusive = step.below(2) == 0;
        long cursor = find.applyAsLong(from);
        int way = step.below(5);
        IntSupplier removal =
                switch (way) {
                    case 0 -> () -> table.removeBeforeCursor(cursor);
                    case 1 -> () -> table.removeFromCursor(cursor);
                    case 2 -> () -> removeHead.applyAsInt(to, toInclusive);
                    case 3 -> () -> removeTail.applyAsInt(from, fromInclusive);
                    default -> () -> removeRange.remove(from, fromInclusive, to, toInclusive);
                };
        if (way < 2 && !model.containsKey(from)) {
            assertThrows(NoSuchElementException.class, removal::getAsInt);
            return;
        }
        NavigableMap<K, ?> range =
                switch (way) {
                    case 0 -> model.headMap(from, false);
                    case 1 -> model.tailMap(from, true);
                    case 2 -> model.headMap(to, toInclusive);
                    case 3 -> model.tailMap(from, fromInclusive);
                    default -> model.subMap(from, fromInclusive, to, toInclusive);
                };
        range.clear();
        int before = table.size();
        int removed = removal.getAsInt();
        assertEquals(before - table.size(), removed);
    }
}
