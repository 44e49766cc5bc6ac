package dev.coffer.internal.storage;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * One of the list of {@link Watcher}s that hear of a container's writes. It is weak, so that a
 * container keeps no dropped history alive.
 */
final class Watch extends WeakReference<Watcher> {
    private @Nullable Watch next;

    private Watch(Watcher watcher, @Nullable Watch next) {
        super(watcher);
        this.next = next;
    }

    static void add(AbstractContainer<?> container, Watcher watcher) {
        remove(container, null);
        Storage storage = container.ownStorage();
        storage.watch = new Watch(watcher, storage.watch);
    }

    /** Removes a watcher, and any that the collector has taken. */
    @SuppressWarnings("ReferenceEquality")
    static void remove(AbstractContainer<?> container, @Nullable Watcher watcher) {
        Watch previous = null;
        for (Watch watch = container.storage.watch; watch != null; watch = watch.next) {
            Watcher each = watch.get();
            if (each != null && each != watcher) {
                previous = watch;
            } else if (previous == null) {
                container.storage.watch = watch.next;
            } else {
                previous.next = watch.next;
            }
        }
    }

    static boolean hasSeveral(AbstractContainer<?> container) {
        Watch first = container.storage.watch;
        return first != null && first.next != null;
    }

    static void firstWrite(AbstractContainer<?> container) {
        for (Watch watch = container.storage.watch; watch != null; watch = watch.next) {
            Watcher watcher = watch.get();
            if (watcher != null) {
                watcher.noteChange();
            }
        }
        review(container);
    }

    static void touch(AbstractContainer<?> container, int part, int index) {
        if (container.gate == Gate.ARMED) {
            firstWrite(container);
        }
        for (Watch watch = container.storage.watch; watch != null; watch = watch.next) {
            Watcher watcher = watch.get();
            if (watcher != null) {
                watcher.touch(part, index);
            }
        }
    }

    static void touch(AbstractContainer<?> container, int part, int from, int to) {
        if (container.gate == Gate.ARMED) {
            firstWrite(container);
        }
        for (Watch watch = container.storage.watch; watch != null; watch = watch.next) {
            Watcher watcher = watch.get();
            if (watcher != null && from < to) {
                watcher.touch(part, from, to);
            }
        }
    }

    static void rewrite(AbstractContainer<?> container) {
        for (Watch watch = container.storage.watch; watch != null; watch = watch.next) {
            Watcher watcher = watch.get();
            if (watcher != null) {
                watcher.noteChange();
                watcher.stopLogging();
            }
        }
        review(container);
    }

    /** Opens the fast paths again unless some watcher logs. All have heard of a change. */
    static void review(AbstractContainer<?> container) {
        boolean isLogged = false;
        for (Watch watch = container.storage.watch; watch != null; watch = watch.next) {
            Watcher watcher = watch.get();
            isLogged |= watcher != null && watcher.isLogging();
        }
        container.gate = Gate.withLogging(container.gate, isLogged);
    }
}
