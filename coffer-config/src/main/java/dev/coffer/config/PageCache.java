package dev.coffer.config;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.concurrent.locks.StampedLock;
import org.jspecify.annotations.Nullable;

/**
 * The pages of stored images that were read last, for any number of threads. A read of a page that
 * is here takes no lock: it checks afterwards that no page was loaded meanwhile, and else reads
 * again under the lock. That lock also guards the files' positions, and ignores interrupts.
 */
final class PageCache {
    private static final int PAGES = 12;

    static final long BYTES = PAGES * (PagedFile.PAGE_BYTES + 32L);

    private static final VarHandle INTS =
            MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private final StampedLock lock = new StampedLock();
    private final byte[] @Nullable [] pages = new byte[PAGES][];
    private final @Nullable Image[] images = new Image[PAGES];
    private final int[] numbers = new int[PAGES];

    // Readers race on these three. They only steer the search, and the choice of a page to drop.
    private final long[] lastUses = new long[PAGES];
    private long clock;
    private int latest;

    /** Reads a little-endian number of at most four bytes, which lie in one page. */
    int numberAt(Image image, int pageNumber, int at, int width) {
        long stamp = lock.tryOptimisticRead();
        byte[] page = cached(image, pageNumber);
        if (page != null) {
            int number = numberIn(page, at, width);
            if (lock.validate(stamp)) {
                return number;
            }
        }
        stamp = lock.writeLock();
        try {
            return numberIn(loaded(image, pageNumber), at, width);
        } finally {
            lock.unlockWrite(stamp);
        }
    }

    /** Copies bytes that lie in one page. */
    void copy(Image image, int pageNumber, int at, byte[] into, int intoAt, int count) {
        long stamp = lock.tryOptimisticRead();
        byte[] page = cached(image, pageNumber);
        if (page != null) {
            System.arraycopy(page, at, into, intoAt, count);
            if (lock.validate(stamp)) {
                return;
            }
        }
        stamp = lock.writeLock();
        try {
            System.arraycopy(loaded(image, pageNumber), at, into, intoAt, count);
        } finally {
            lock.unlockWrite(stamp);
        }
    }

    /** Only a change calls this, so there is no reader. */
    @SuppressWarnings("ReferenceEquality")
    void forget(Image image) {
        for (int slot = 0; slot < PAGES; slot++) {
            images[slot] = images[slot] == image ? null : images[slot];
        }
    }

    /** A page ends in its checksum, so four bytes can be read wherever a number starts. */
    private static int numberIn(byte[] page, int at, int width) {
        return (int) INTS.get(page, at) & (-1 >>> (Integer.SIZE - Byte.SIZE * width));
    }

    @SuppressWarnings("ReferenceEquality")
    private byte @Nullable [] cached(Image image, int number) {
        int guess = latest;
        if (images[guess] == image && numbers[guess] == number) {
            return pages[guess];
        }
        for (int slot = 0; slot < PAGES; slot++) {
            if (images[slot] == image && numbers[slot] == number) {
                noteUse(slot);
                return pages[slot];
            }
        }
        return null;
    }

    private byte[] loaded(Image image, int number) {
        byte[] page = cached(image, number);
        if (page != null) {
            return page;
        }
        int oldest = 0;
        for (int slot = 1; slot < PAGES; slot++) {
            oldest = lastUses[slot] < lastUses[oldest] ? slot : oldest;
        }
        page = pages[oldest];
        if (page == null) {
            page = new byte[PagedFile.PAGE_BYTES];
            pages[oldest] = page;
        }
        images[oldest] = null;
        image.readPage(number, page);
        images[oldest] = image;
        numbers[oldest] = number;
        noteUse(oldest);
        return page;
    }

    private void noteUse(int slot) {
        latest = slot;
        lastUses[slot] = ++clock;
    }
}
