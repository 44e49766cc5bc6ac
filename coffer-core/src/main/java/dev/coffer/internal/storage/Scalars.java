package dev.coffer.internal.storage;

import java.util.Arrays;

/**
 * The fields of a container that are state but no array. One method of the container serves to save
 * and to restore them, with a line such as {@code root = scalars.pass(root)} for each.
 */
public final class Scalars {
    private long[] values = new long[2];
    private int next;
    private boolean isRestoring;

    public Scalars() {}

    /** It allocates only to hold more fields than ever before. */
    public void saveFrom(AbstractContainer<?> container) {
        run(container, false);
    }

    public void restoreTo(AbstractContainer<?> container) {
        run(container, true);
    }

    /** Returns true while the fields are replaced, and so any hints must go. */
    public boolean isRestoring() {
        return isRestoring;
    }

    public long pass(long value) {
        if (isRestoring) {
            return values[next++];
        }
        if (next == values.length) {
            values = Arrays.copyOf(values, 2 * next);
        }
        values[next++] = value;
        return value;
    }

    public int pass(int value) {
        return (int) pass((long) value);
    }

    public boolean pass(boolean value) {
        return pass(value ? 1 : 0) != 0;
    }

    private void run(AbstractContainer<?> container, boolean restores) {
        next = 0;
        isRestoring = restores;
        container.size = pass(container.size);
        container.passScalars(this);
    }
}
