package dev.coffer.memory;

import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that one container, loose array or {@link Account} owes a budget. It outlives an owner
 * that is dropped, so that reports can name it and {@link Budget#reclaimDropped()} credit it.
 *
 * <p>Open charges form a ring, oldest first, around a head with no owner. A closed charge links to
 * itself and can be opened again, so a container allocates only one. The budget's lock guards all
 * fields but the name.
 */
@SuppressWarnings("ReferenceEquality")
final class Charge extends WeakReference<Object> {
    /** The owner's class, as text so that no class loader is kept. */
    final String type;

    /** False if the memory outlives its owner, as that of an off-heap allocator does. */
    final boolean diesWithOwner;

    /** The owner's thread sets this with no lock; any other may see the name before. */
    @Nullable String name;

    long bytes;
    Charge next = this;
    private Charge previous = this;

    Charge(Object owner) {
        this(owner, true);
    }

    Charge(Object owner, boolean diesWithOwner) {
        super(owner);
        this.type = owner.getClass().getSimpleName();
        this.diesWithOwner = diesWithOwner;
    }

    String ownerName() {
        String given = name;
        return given == null ? type : given;
    }

    /** Adds to the bytes owed, keeping this in the ring exactly while it owes some. */
    void adjust(long change, Charge head) {
        bytes += change;
        if (bytes == 0) {
            previous.next = next;
            next.previous = previous;
            previous = this;
            next = this;
        } else if (next == this) {
            previous = head.previous;
            next = head;
            previous.next = this;
            head.previous = this;
        }
    }
}
