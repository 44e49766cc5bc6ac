package dev.coffer.benchmarks.hidden;

import androidx.collection.MutableScatterMap;
import com.carrotsearch.hppc.ObjectObjectHashMap;
import dev.coffer.benchmarks.Library;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.ordered.ObjectObjectTreeMap;
import it.unimi.dsi.fastutil.objects.Object2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.objects.Object2ObjectOpenHashMap;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.agrona.collections.Object2ObjectHashMap;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.jspecify.annotations.Nullable;

/** One library's map with object keys. A JVM sees only one kind, so these calls inline. */
record KeyedMap(Search get, Store put, Search remove) {
    /** Returns the value that a key has or had, or null. */
    interface Search {
        @Nullable Integer apply(Object key);
    }

    interface Store {
        void accept(Object key, Integer value);
    }

    static KeyedMap hashed(Library library) {
        return switch (library) {
            case COFFER -> of(new ObjectObjectMap<>());
            case FASTUTIL -> of(new Object2ObjectOpenHashMap<>());
            case HPPC -> {
                ObjectObjectHashMap<Object, Integer> map = new ObjectObjectHashMap<>();
                yield new KeyedMap(map::get, map::put, map::remove);
            }
            case ECLIPSE -> of(new UnifiedMap<>());
            case AGRONA -> of(new Object2ObjectHashMap<>());
            case ANDROIDX -> {
                MutableScatterMap<Object, Integer> map = new MutableScatterMap<>();
                yield new KeyedMap(map::get, map::set, map::remove);
            }
            case JDK -> of(new HashMap<>());
        };
    }

    /** Returns a tree in the keys' natural order. Of fastutil's two, AVL is the shallower. */
    static KeyedMap sorted(Library library) {
        return switch (library) {
            case COFFER -> of(new ObjectObjectTreeMap<>());
            case FASTUTIL -> of(new Object2ObjectAVLTreeMap<>());
            case JDK -> of(new TreeMap<>());
            default -> throw new IllegalArgumentException(library + " has no tree of its own");
        };
    }

    private static KeyedMap of(Map<Object, Integer> map) {
        return new KeyedMap(map::get, map::put, map::remove);
    }
}
