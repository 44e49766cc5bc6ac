package dev.coffer.exhaustion;

import org.jspecify.annotations.Nullable;

/** Keeps the heap full to its last 16 bytes, and gives them back a few at a time. */
final class Ballast {
    static final int CRUMB_BYTES = 16;

    private static final int SLAB_BYTES = 1 << 14;
    private static final int ERRORS_KEPT_READY = 4;

    /** Crumbs slow every collection, so most of the heap is held in slabs. */
    private final byte[] @Nullable [] slabs =
            new byte[(int) (Runtime.getRuntime().maxMemory() / SLAB_BYTES)][];

    private int slabCount;
    private int crumbCount;
    private @Nullable Crumb crumbs;

    private record Crumb(@Nullable Crumb next) {}

    /** Takes all the room that is left, with at least a slab's worth of it in crumbs. */
    void fill() {
        if (slabCount == 0) {
            takeSlabs();
            // The JVM keeps a few errors ready, with stack traces, and each is garbage once thrown.
            for (int error = 0; error < ERRORS_KEPT_READY; error++) {
                takeSlabs();
            }
        }
        if (crumbCount < SLAB_BYTES / CRUMB_BYTES) {
            slabs[--slabCount] = null;
        }
        try {
            while (true) {
                crumbs = new Crumb(crumbs);
                crumbCount++;
            }
        } catch (OutOfMemoryError full) {
            return;
        }
    }

    /** Frees so many bytes, or a whole slab once the crumbs have run out. */
    void free(int bytes) {
        for (int freed = 0; freed < bytes; freed += CRUMB_BYTES) {
            if (crumbs == null) {
                slabs[--slabCount] = null;
                return;
            }
            crumbs = crumbs.next;
            crumbCount--;
        }
    }

    void drop() {
        crumbs = null;
        crumbCount = 0;
        while (slabCount > 0) {
            slabs[--slabCount] = null;
        }
    }

    private void takeSlabs() {
        try {
            while (true) {
                slabs[slabCount] = new byte[SLAB_BYTES];
                slabCount++;
            }
        } catch (OutOfMemoryError full) {
            return;
        }
    }
}
