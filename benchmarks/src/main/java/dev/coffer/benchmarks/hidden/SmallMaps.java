package dev.coffer.benchmarks.hidden;

import androidx.collection.MutableLongLongMap;
import com.carrotsearch.hppc.LongLongHashMap;
import dev.coffer.benchmarks.Library;
import dev.coffer.hash.LongLongMap;
import it.unimi.dsi.fastutil.longs.Long2LongOpenHashMap;
import java.util.HashMap;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import org.agrona.collections.Long2LongHashMap;
import org.agrona.collections.LongLongFunction;

/** Each library's map from {@code long} to {@code long}, with its default settings. */
final class SmallMaps {
    private SmallMaps() {}

    private interface Put<M> {
        void put(M map, long key, long value);
    }

    /** Adds one to a key's value in the library's best way, and returns the new value. */
    private interface Increment<M> {
        long apply(M map, long key);
    }

    static SmallContainers<?> of(Library library, int[] sizes, IntToLongFunction keys) {
        return switch (library) {
            case COFFER ->
                    of(
                            sizes,
                            keys,
                            LongLongMap::new,
                            LongLongMap::put,
                            (map, key) -> map.addTo(key, 1));
            case FASTUTIL ->
                    of(
                            sizes,
                            keys,
                            Long2LongOpenHashMap::new,
                            Long2LongOpenHashMap::put,
                            (map, key) -> map.addTo(key, 1) + 1);
            case HPPC ->
                    of(
                            sizes,
                            keys,
                            LongLongHashMap::new,
                            LongLongHashMap::put,
                            (map, key) -> map.addTo(key, 1));
            case ECLIPSE ->
                    of(
                            sizes,
                            keys,
                            org.eclipse.collections.impl.map.mutable.primitive.LongLongHashMap::new,
                            (map, key, value) -> map.put(key, value),
                            (map, key) -> map.addToValue(key, 1));
            case AGRONA ->
                    of(
                            sizes,
                            keys,
                            () -> new Long2LongHashMap(0),
                            Long2LongHashMap::put,
                            (map, key) -> map.merge(key, 1, (LongLongFunction) Long::sum));
            case ANDROIDX ->
                    of(
                            sizes,
                            keys,
                            MutableLongLongMap::new,
                            MutableLongLongMap::set,
                            SmallMaps::androidx);
            case JDK ->
                    of(
                            sizes,
                            keys,
                            HashMap<Long, Long>::new,
                            HashMap::put,
                            (map, key) -> map.merge(key, 1L, Long::sum));
        };
    }

    private static <M> SmallContainers<M> of(
            int[] sizes,
            IntToLongFunction keys,
            Supplier<M> empty,
            Put<M> put,
            Increment<M> increment) {
        return new SmallContainers<>(
                sizes,
                empty,
                (map, entry) -> put.put(map, keys.applyAsLong(entry), entry + 1),
                (map, entry) -> increment.apply(map, keys.applyAsLong(entry)));
    }

    private static long androidx(MutableLongLongMap map, long key) {
        long value = map.get(key) + 1;
        map.set(key, value);
        return value;
    }

    /** Gives every map the same keys, at a wide and odd stride. Their low bits never collide. */
    static long spacedKey(int entry) {
        return (entry % SmallContainers.NUMBERS_EACH + 1) * 0xd1342543de82ef95L;
    }

    /** Gives each map keys of its own, with no pattern. */
    static long randomKey(int entry) {
        long bits = (entry + 1) * 0xd1342543de82ef95L;
        return ((bits ^ bits >>> 32) * 0xd1342543de82ef95L) >> 16;
    }
}
