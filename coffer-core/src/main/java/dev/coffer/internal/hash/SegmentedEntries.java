package dev.coffer.internal.hash;

import dev.coffer.internal.view.BoxedEntries;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** A {@link SegmentedMap} as the {@code java.util} views see it. */
final class SegmentedEntries extends BoxedEntries {
    private final SegmentedMap<?> map;

    SegmentedEntries(SegmentedMap<?> map) {
        super(map);
        this.map = map;
    }

    @Override
    public boolean isMap() {
        return true;
    }

    @Override
    public int first() {
        return after(-1);
    }

    @Override
    public int after(int index) {
        return index + 1 < map.size() ? index + 1 : -1;
    }

    @Override
    public int after(int index, int count) {
        return index + count;
    }

    @Override
    public Object keyAt(int index) {
        return map.boxedKey(index);
    }

    @Override
    public @Nullable Object valueAt(int index) {
        return map.boxedValue(index);
    }

    @Override
    public int indexOf(@Nullable Object key) {
        return map.indexOfBoxed(key);
    }

    @Override
    public void put(@Nullable Object key, @Nullable Object value) {
        map.putBoxed(key, value);
    }

    @Override
    public void remove(int index) {
        map.removeIndex(index, map.buckets.hash(map.keyIn(index)));
    }

    /** The last entry has moved into the gap. */
    @Override
    public int removeInWalk(int index, int next) {
        remove(index);
        return after(index - 1);
    }

    @Override
    public void makeRoomFor(Collection<?> keys) {
        if (keys.size() > map.capacity() - map.size()) {
            map.makeRoomForNew(
                    (int) keys.stream().filter(key -> indexOf(key) < 0).distinct().count());
        }
    }
}
