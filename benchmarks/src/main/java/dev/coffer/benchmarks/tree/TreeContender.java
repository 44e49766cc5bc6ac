package dev.coffer.benchmarks.tree;

import dev.coffer.Cursor;
import dev.coffer.ordered.LongLongTreeMap;
import it.unimi.dsi.fastutil.longs.AbstractLong2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongAVLTreeMap;
import it.unimi.dsi.fastutil.longs.Long2LongMap;
import it.unimi.dsi.fastutil.longs.Long2LongRBTreeMap;
import it.unimi.dsi.fastutil.longs.Long2LongSortedMap;
import java.util.Iterator;
import java.util.Map;
import java.util.TreeMap;

/**
 * One library's sorted map from {@code long} to {@code long}. A JVM sees only one, so calls inline.
 */
interface TreeContender {
    static TreeContender empty(String library) {
        return switch (library) {
            case "Coffer" -> new Coffer(new LongLongTreeMap());
            case "fastutil AVL" -> new Fastutil(new Long2LongAVLTreeMap());
            case "fastutil RB" -> new Fastutil(new Long2LongRBTreeMap());
            case "JDK" -> new Jdk(new TreeMap<>());
            default -> throw new IllegalArgumentException("no tree " + library);
        };
    }

    void put(long key, long value);

    long get(long key);

    void remove(long key);

    /** Sums the keys and values of up to so many entries after a key that is present. */
    long scanAfter(long key, int count);

    int size();

    record Coffer(LongLongTreeMap map) implements TreeContender {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.getOrDefault(key, 0L);
        }

        @Override
        public void remove(long key) {
            map.remove(key);
        }

        @Override
        public long scanAfter(long key, int count) {
            long sum = 0;
            long cursor = map.higher(key);
            for (int left = count; left > 0 && cursor != Cursor.END; left--) {
                sum += map.keyAt(cursor) + map.valueAt(cursor);
                cursor = map.next(cursor);
            }
            return sum;
        }

        @Override
        public int size() {
            return map.size();
        }
    }

    record Fastutil(Long2LongSortedMap map) implements TreeContender {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.get(key);
        }

        @Override
        public void remove(long key) {
            map.remove(key);
        }

        @Override
        public long scanAfter(long key, int count) {
            long sum = 0;
            Iterator<Long2LongMap.Entry> entries =
                    map.long2LongEntrySet().iterator(new AbstractLong2LongMap.BasicEntry(key, 0));
            for (int left = count; left > 0 && entries.hasNext(); left--) {
                Long2LongMap.Entry entry = entries.next();
                sum += entry.getLongKey() + entry.getLongValue();
            }
            return sum;
        }

        @Override
        public int size() {
            return map.size();
        }
    }

    record Jdk(TreeMap<Long, Long> map) implements TreeContender {
        @Override
        public void put(long key, long value) {
            map.put(key, value);
        }

        @Override
        public long get(long key) {
            return map.getOrDefault(key, 0L);
        }

        @Override
        public void remove(long key) {
            map.remove(key);
        }

        @Override
        public long scanAfter(long key, int count) {
            long sum = 0;
            Iterator<Map.Entry<Long, Long>> entries = map.tailMap(key, false).entrySet().iterator();
            for (int left = count; left > 0 && entries.hasNext(); left--) {
                Map.Entry<Long, Long> entry = entries.next();
                sum += entry.getKey() + entry.getValue();
            }
            return sum;
        }

        @Override
        public int size() {
            return map.size();
        }
    }
}
