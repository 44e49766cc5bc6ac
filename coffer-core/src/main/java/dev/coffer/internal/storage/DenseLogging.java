package dev.coffer.internal.storage;

/**
 * The logging of a {@link DenseHandleContainer}. Each array that is summed is a lane of its own.
 */
public class DenseLogging extends Logging {
    static final DenseLogging BY_ARRAY = new DenseLogging();

    /** The list of slots, which the marks in part 0 mirror. */
    private static final int SLOTS = 1;

    protected DenseLogging() {}

    @Override
    public int span(AbstractContainer<?> container) {
        return ((DenseHandleContainer<?>) container).used;
    }

    @Override
    public int lanes(AbstractContainer<?> container) {
        return container.layout().partCount();
    }

    @Override
    public int positions(AbstractContainer<?> container, int lane) {
        return lane == SLOTS ? 0 : container.reserved;
    }

    @Override
    public int laneOf(AbstractContainer<?> container, int part) {
        return part == SLOTS ? NOWHERE : part;
    }

    @Override
    public int positionOf(AbstractContainer<?> container, int part, int index) {
        return part == 0 ? index / 2 : index;
    }
}
