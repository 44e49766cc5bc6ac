package dev.coffer.offheap;

/** A {@link TrackingAllocator} has found bytes changed just outside a block. */
public final class OverrunException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    OverrunException(String message) {
        super(message);
    }
}
