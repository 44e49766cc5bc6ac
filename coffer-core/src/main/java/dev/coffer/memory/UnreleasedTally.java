package dev.coffer.memory;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Adds up the unreleased by name. A program may leak ever new names, so those are limited. */
final class UnreleasedTally {
    static final int MOST_NAMES = 256;

    private record Key(Unreleased.State state, String name, String type) {}

    private final Map<Key, Unreleased> entries = new LinkedHashMap<>();

    void add(Unreleased more) {
        Key named = new Key(more.state(), more.name(), more.type());
        Key key =
                entries.size() < MOST_NAMES || entries.containsKey(named)
                        ? named
                        : new Key(more.state(), "(other names)", "");
        Unreleased before = entries.get(key);
        long count = more.count() + (before == null ? 0 : before.count());
        long bytes = more.bytes() + (before == null ? 0 : before.bytes());
        entries.put(key, new Unreleased(key.state, key.name, key.type, count, bytes));
    }

    void clear() {
        entries.clear();
    }

    List<Unreleased> list() {
        return List.copyOf(entries.values());
    }
}
