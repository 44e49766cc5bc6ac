package dev.coffer.memory;

/** A container cannot hold what it was asked to. It is unchanged and still usable. */
public final class ContainerFullException extends IllegalStateException {
    private static final long serialVersionUID = 1;

    /** Makes the exception, with a message that names the container and its capacity. */
    public ContainerFullException(String message) {
        super(message);
    }
}
