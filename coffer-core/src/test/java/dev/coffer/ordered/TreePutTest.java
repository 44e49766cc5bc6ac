package dev.coffer.ordered;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The places where a put's short path could go wrong. */
class TreePutTest {
    @Test
    void aKeyGoesIntoEveryGapOfALeafOfEveryLength() {
        for (int length = 1; length <= 31; length++) {
            for (int gap = 0; gap <= length; gap++) {
                LongLongTreeMap map = LongLongTreeMap.fixed(64);
                TreeMap<Long, Long> model = new TreeMap<>();
                LongStream odd = LongStream.range(0, length).map(index -> 2 * index + 1);
                for (long key : LongStream.concat(odd, LongStream.of(2L * gap)).toArray()) {
                    assertTrue(map.put(key, ~key));
                    model.put(key, ~key);
                }
                map.validate();
                assertEquals(model, map.asMap());
            }
        }
    }

    /** Among them are the first key of each leaf, and the key that unused slots hold. */
    @Test
    void everyPresentKeyIsFoundAgain() {
        for (long least : new long[] {Long.MIN_VALUE, -1000, Long.MAX_VALUE - 1999}) {
            LongLongTreeMap map = LongLongTreeMap.fixed(2001);
            LongStream.range(0, 2000).forEach(step -> assertTrue(map.put(least + step, 0)));
            LongStream.range(0, 2000).forEach(step -> assertFalse(map.put(least + step, step)));
            LongStream.range(0, 2000).forEach(step -> assertEquals(step, map.get(least + step)));
            map.validate();
        }
    }
}
