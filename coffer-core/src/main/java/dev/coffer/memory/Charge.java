package dev.coffer.memory;

import java.lang.ref.WeakReference;

/**
 * The bytes that one container or loose array owes a budget. It outlives an owner that is dropped,
 * so that {@link Budget#reclaimDropped()} can credit them.
 *
 * <p>Open charges form a ring, oldest first, around a head with no owner. A closed charge links to
 * itself and can be opened again, so a container allocates only one. The budget's lock guards all
 * fields.
 */
@SuppressWarnings("ReferenceEquality")
final class Charge extends WeakReference<Object> {
    long bytes;
    Charge next = this;
    private Charge previous = this;

    Charge(Object owner) {
        super(owner);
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
