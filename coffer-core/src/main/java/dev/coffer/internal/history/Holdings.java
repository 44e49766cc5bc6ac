package dev.coffer.internal.history;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tracked elements that any version of a container holds. Each counts once for each place that
 * it has in the first version, and once more for each that a later version gave it.
 */
final class Holdings {
    private @Nullable Map<Track, int[]> counts;

    /** Makes an entry for an element, so that counting it will allocate nothing. */
    void prepare(Track element) {
        if (counts == null) {
            counts = new IdentityHashMap<>();
        }
        counts.computeIfAbsent(element, unused -> new int[1]);
    }

    /**
     * Counts prepared elements, after forgetting all others if they are those of a first version.
     */
    void addAll(List<Track> elements, boolean isFirst) {
        int held = 0;
        if (isFirst) {
            zero();
        }
        for (int index = 0; counts != null && index < elements.size(); index++) {
            Track element = elements.get(index);
            if (counts.computeIfAbsent(element, unused -> new int[1])[0]++ == 0) {
                element.holders++;
                held++;
            }
        }
        if (isFirst && counts != null && counts.size() > held) {
            counts.values().removeIf(count -> count[0] == 0);
        }
    }

    void removeAll(List<Track> elements) {
        for (int index = 0; counts != null && index < elements.size(); index++) {
            Track element = elements.get(index);
            int[] count = counts.get(element);
            if (count != null && --count[0] == 0) {
                counts.remove(element);
                element.all.letGo(element);
            }
        }
    }

    /** Undoes {@link #prepare} for the elements of a version that will not be added. */
    void dropUncounted(List<Track> elements) {
        for (int index = 0; counts != null && index < elements.size(); index++) {
            int[] count = counts.get(elements.get(index));
            if (count != null && count[0] == 0) {
                counts.remove(elements.get(index));
            }
        }
    }

    void clear() {
        zero();
        counts = null;
    }

    private void zero() {
        if (counts != null) {
            counts.forEach(
                    (element, count) -> {
                        if (count[0] > 0) {
                            count[0] = 0;
                            element.all.letGo(element);
                        }
                    });
        }
    }
}
