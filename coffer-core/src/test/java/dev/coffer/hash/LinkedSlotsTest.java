package dev.coffer.hash;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.table.History;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Runs of slots that have the key zero, go round the table's end, and shift under a walk. */
class LinkedSlotsTest {
    /** Its multiple by a number has that number for its hash in a new table. */
    static final long INVERSE_OF_FIRST_MULTIPLIER =
            BigInteger.valueOf(0x9e3779b97f4a7c15L)
                    .modInverse(BigInteger.ONE.shiftLeft(Long.SIZE))
                    .longValue();

    @Test
    void keysRoundTheTablesEndSurviveGrowthsAndSweeps() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 300; round++) {
            LongLongLinkedMap map = new LongLongLinkedMap();
            Map<Long, Long> model = new LinkedHashMap<>();
            for (long step = 0; step < 80; step++) {
                long key = keyNearTheEnd(random);
                assertEquals(model.containsKey(key), map.containsKey(key));
                assertEquals(model.put(key, step) == null, map.put(key, step));
                if (random.nextInt(16) == 0) {
                    long salt = random.nextLong();
                    LongPredicate doomed = each -> ((each + 1) * salt) >>> 62 == 0;
                    model.keySet().removeIf(doomed::test);
                    sweep(map, doomed, random.nextInt(4));
                }
                map.validate();
                assertEquals(model.toString(), map.toString());
            }
        }
    }

    @Test
    void aLogHasTheEntriesThatARemovalMoves() {
        SplittableRandom random = new SplittableRandom(2);
        for (int round = 0; round < 100; round++) {
            History history = new History(2);
            LongLongLinkedMap map = history.track(LongLongLinkedMap.fixed(4000));
            for (int step = 0; step < 12; step++) {
                map.put((random.nextLong(-4, 4) << 50) * INVERSE_OF_FIRST_MULTIPLIER, step);
            }
            for (int frame = 0; !map.isEmpty(); frame++) {
                history.save(frame);
                List<Object> saved = List.of(map.toString(), history.checksum());
                map.removeFirst();
                assertEquals(checksumOfACopy(map), history.checksum());
                history.restore(frame);
                map.validate();
                assertEquals(saved, List.of(map.toString(), history.checksum()));
                map.removeLast();
            }
        }
    }

    @Test
    void anIteratorFollowsTheKeysThatItsRemovalsMove() {
        // Each pair of these has one hash code, and the first pair has zero.
        List<Long> keys = new ArrayList<>();
        IntStream.range(0, 200).forEach(n -> keys.add(((n % 2L) << 32) | ((n / 2) ^ (n % 2))));
        ObjectLinkedSet<Long> set = new ObjectLinkedSet<>();
        set.addAll(keys);
        List<Long> walked = new ArrayList<>();
        for (var iterator = set.iterator(); iterator.hasNext(); iterator.remove()) {
            walked.add(iterator.next());
            assertTrue(set.contains(walked.get(walked.size() - 1)));
        }
        assertEquals(keys, walked);
        assertFalse(set.contains(0L));
    }

    private static long keyNearTheEnd(SplittableRandom random) {
        long hash = random.nextInt(8) == 0 ? 0 : random.nextLong(-24, 24) << 56;
        return (random.nextBoolean() ? hash : random.nextLong()) * INVERSE_OF_FIRST_MULTIPLIER;
    }

    private static long checksumOfACopy(LongLongLinkedMap map) {
        History history = new History(2);
        history.track(map.copy());
        return history.checksum();
    }

    private static void sweep(LongLongLinkedMap map, LongPredicate doomed, int way) {
        switch (way) {
            case 0 -> map.removeIf((key, value) -> doomed.test(key));
            case 1 -> map.asMap().keySet().removeIf(doomed::test);
            case 2 -> {
                for (long c = map.first(); c != Cursor.END; ) {
                    c = doomed.test(map.keyAt(c)) ? map.removeAt(c) : map.next(c);
                }
            }
            default -> {
                for (long c = map.last(); c != Cursor.END; ) {
                    c = doomed.test(map.keyAt(c)) ? map.removeAtAndStepBack(c) : map.previous(c);
                }
            }
        }
    }
}
