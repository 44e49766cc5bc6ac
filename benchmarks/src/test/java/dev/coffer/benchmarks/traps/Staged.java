package dev.coffer.benchmarks.traps;

import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.IntArray;
import com.badlogic.gdx.utils.Pool;
import com.badlogic.gdx.utils.SnapshotArray;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.ordered.IntVectorSet;
import dev.coffer.ordered.ObjectHeap;
import dev.coffer.pool.ObjectPool;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ListenerList;
import dev.coffer.sequence.ObjectList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A trap that no single call shows, with what one scene gave on each library.
 *
 * @param name as in a {@link Survey}
 */
record Staged(String name, Object theirs, Object ours) {
    private static final List<Integer> NUMBERS = List.of(5, 3, 8, 1, 9, 2, 7, 4, 6);

    static List<Staged> ofJdk() {
        Comparator<Integer> byParity = Comparator.comparing(number -> number % 2);
        return List.of(
                new Staged(
                        "PriorityQueue.poll/0",
                        polled(new PriorityQueue<>(byParity)),
                        polled(new ObjectHeap<>(byParity))),
                new Staged(
                        "Map.forEach/1", keysOf(new HashMap<>()), keysOf(new ObjectObjectMap<>())));
    }

    static List<Staged> ofGdx() {
        return List.of(ensureCapacity(), addInLoop(), removeInWalk(), freeTwice(), fill(), clear());
    }

    static List<Staged> ofFastutil() {
        IntArraySet theirs = new IntArraySet();
        IntVectorSet ours = new IntVectorSet();
        NUMBERS.forEach(number -> theirs.add(number.intValue()));
        NUMBERS.forEach(ours::add);
        return List.of(
                new Staged(
                        "IntArraySet.forEach/1",
                        IntArrayList.wrap(theirs.toIntArray()),
                        IntArrayList.wrap(ours.toArray())));
    }

    private static List<Integer> polled(Queue<Integer> queue) {
        queue.addAll(NUMBERS);
        return Stream.generate(queue::remove).limit(NUMBERS.size()).toList();
    }

    private static List<Integer> keysOf(Map<Integer, Integer> map) {
        NUMBERS.forEach(number -> map.put(number, number));
        List<Integer> keys = new ArrayList<>();
        map.forEach((key, value) -> keys.add(key));
        return keys;
    }

    private static Staged ensureCapacity() {
        IntArray theirs = IntArray.with(new int[100]);
        IntList ours = IntList.of(new int[100]);
        ours.ensureCapacity(50);
        return new Staged(
                "IntArray.ensureCapacity/1",
                theirs.ensureCapacity(50).length >= 150,
                ours.capacity() >= 150);
    }

    private static Staged addInLoop() {
        Array<Integer> theirs = Array.with(1);
        ObjectList<Integer> ours = ObjectList.of(1);
        return new Staged("Array.iterator/0", looped(theirs, theirs::add), looped(ours, ours::add));
    }

    private static String looped(Iterable<Integer> list, Consumer<Integer> add) {
        try {
            for (int number : list) {
                if (number == 1) {
                    add.accept(2);
                }
            }
            return list.toString();
        } catch (ConcurrentModificationException refused) {
            return "refused";
        }
    }

    private static Staged removeInWalk() {
        SnapshotArray<Integer> theirs = new SnapshotArray<>(Integer[]::new);
        ListenerList<Integer> ours = new ListenerList<>();
        NUMBERS.forEach(theirs::add);
        NUMBERS.forEach(ours::add);
        List<Integer> theirVisits = new ArrayList<>();
        Integer[] items = theirs.begin();
        for (int index = 0, count = theirs.size; index < count; index++) {
            theirVisits.add(items[index]);
            theirs.removeValue(6, false);
        }
        theirs.end();
        List<Integer> ourVisits = new ArrayList<>();
        ours.forEach(
                number -> {
                    ourVisits.add(number);
                    ours.removeValue(6);
                });
        return new Staged("SnapshotArray.begin/0", theirVisits, ourVisits);
    }

    private static Staged freeTwice() {
        Pool<Object> theirs = theirPool();
        ObjectPool<Object> ours = ourPool();
        return new Staged(
                "Pool.free/1",
                freesTwice(theirs.obtain(), theirs::free),
                freesTwice(ours.acquire(), ours::free));
    }

    private static boolean freesTwice(Object object, Consumer<Object> free) {
        free.accept(object);
        try {
            free.accept(object);
            return true;
        } catch (IllegalArgumentException refused) {
            return false;
        }
    }

    private static Staged fill() {
        Pool<Object> theirs = theirPool();
        ObjectPool<Object> ours = ourPool();
        return new Staged(
                "Pool.fill/1",
                filledTwice(theirs::fill, theirs::getFree),
                filledTwice(ours::prefill, ours::idleCount));
    }

    private static int filledTwice(IntConsumer fill, IntSupplier idle) {
        IntStream.of(3, 3).forEach(fill);
        return idle.getAsInt();
    }

    private static Staged clear() {
        Pool<Object> theirs = theirPool();
        ObjectPool<Object> ours = ourPool();
        theirs.fill(3);
        ours.prefill(3);
        theirs.clear();
        ours.clear();
        return new Staged("Pool.clear/0", theirs.getFree(), ours.idleCount());
    }

    private static Pool<Object> theirPool() {
        return new Pool<>() {
            @Override
            protected Object newObject() {
                return new Object();
            }
        };
    }

    private static ObjectPool<Object> ourPool() {
        return new ObjectPool<>(Object::new, object -> {});
    }
}
