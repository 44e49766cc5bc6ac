package dev.coffer.benchmarks.rollback;

import dev.coffer.Checksum;
import dev.coffer.memory.Container;
import dev.coffer.table.History;
import java.util.ArrayList;
import java.util.List;

/** A way to keep a container's last frames. */
interface Past {
    int DEPTH = 8;

    static <C extends Container<C>> Past of(String library, C live) {
        return library.equals("Coffer") ? new Logged(live) : new Copied<>(live);
    }

    void save(long frame);

    void restore(long frame);

    long checksum();

    long bytes();

    final class Logged implements Past {
        private final History history = new History(DEPTH);

        <C extends Container<C>> Logged(C live) {
            history.track(live);
        }

        @Override
        public void save(long frame) {
            history.save(frame);
        }

        @Override
        public void restore(long frame) {
            history.restore(frame);
        }

        @Override
        public long checksum() {
            return history.checksum();
        }

        @Override
        public long bytes() {
            return history.storageBytes();
        }
    }

    /** A ring of whole copies, none of them larger than it must be. */
    final class Copied<C extends Container<C>> implements Past {
        private final C live;
        private final List<C> ring = new ArrayList<>();

        Copied(C live) {
            this.live = live;
            for (int slot = 0; slot < DEPTH; slot++) {
                ring.add(live.emptyCopy());
            }
        }

        @Override
        public void save(long frame) {
            ring.get((int) (frame % DEPTH)).copyFrom(live);
        }

        @Override
        public void restore(long frame) {
            live.copyFrom(ring.get((int) (frame % DEPTH)));
        }

        @Override
        public long checksum() {
            return Checksum.add(Checksum.START, live.checksum());
        }

        @Override
        public long bytes() {
            return ring.stream().mapToLong(Container::storageBytes).sum();
        }
    }
}
