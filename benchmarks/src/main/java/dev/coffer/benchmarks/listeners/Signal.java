package dev.coffer.benchmarks.listeners;

import com.badlogic.gdx.utils.SnapshotArray;
import dev.coffer.sequence.ListenerList;
import dev.coffer.sequence.ListenerSnapshots;
import dev.coffer.sequence.ListenerSnapshots.Snapshot;

/** One library's list of listeners, each of which is removed by identity. */
abstract class Signal {
    interface Listener {
        void hear(Event event);
    }

    static final class Event {
        long sum;
        boolean isNested;
    }

    static Signal empty(String library) {
        return switch (library) {
            case "Coffer" -> new OnSnapshots();
            case "Coffer, walk" -> new OnWalks();
            case "libGDX" -> new OnGdx();
            default -> new OnUntypedGdx();
        };
    }

    abstract void add(Listener listener);

    abstract void remove(Listener listener);

    abstract void send(Event event);

    private static final class OnSnapshots extends Signal {
        private final ListenerList<Listener> listeners = new ListenerList<>();
        private final ListenerSnapshots<Listener> snapshots =
                new ListenerSnapshots<>(listeners, Listener[]::new);

        @Override
        void add(Listener listener) {
            listeners.add(listener);
        }

        @Override
        void remove(Listener listener) {
            listeners.removeIdentical(listener);
        }

        @Override
        void send(Event event) {
            try (Snapshot<Listener> snapshot = snapshots.open()) {
                Listener[] items = snapshot.array();
                for (int index = 0, count = snapshot.size(); index < count; index++) {
                    items[index].hear(event);
                }
            }
        }
    }

    private static final class OnWalks extends Signal {
        private final ListenerList<Listener> listeners = new ListenerList<>();

        @Override
        void add(Listener listener) {
            listeners.add(listener);
        }

        @Override
        void remove(Listener listener) {
            listeners.removeIdentical(listener);
        }

        @Override
        void send(Event event) {
            listeners.forEachWith(event, Listener::hear);
        }
    }

    private static final class OnGdx extends Signal {
        private final SnapshotArray<Listener> listeners = new SnapshotArray<>(Listener[]::new);

        @Override
        void add(Listener listener) {
            listeners.add(listener);
        }

        @Override
        void remove(Listener listener) {
            listeners.removeValue(listener, true);
        }

        @Override
        void send(Event event) {
            Listener[] items = listeners.begin();
            for (int index = 0, count = listeners.size; index < count; index++) {
                items[index].hear(event);
            }
            listeners.end();
        }
    }

    /** As in generic code that cannot name the array's class, and so must cast each listener. */
    private static final class OnUntypedGdx extends Signal {
        private final SnapshotArray<Listener> listeners = new SnapshotArray<>();

        @Override
        void add(Listener listener) {
            listeners.add(listener);
        }

        @Override
        void remove(Listener listener) {
            listeners.removeValue(listener, true);
        }

        @Override
        void send(Event event) {
            Object[] items = listeners.begin();
            for (int index = 0, count = listeners.size; index < count; index++) {
                ((Listener) items[index]).hear(event);
            }
            listeners.end();
        }
    }
}
