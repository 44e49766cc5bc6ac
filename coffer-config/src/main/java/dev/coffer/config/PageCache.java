package dev.coffer.config;

import org.jspecify.annotations.Nullable;

/** The pages of stored images that were read last. */
final class PageCache {
    private static final int PAGES = 12;

    static final long BYTES = PAGES * (PagedFile.PAGE_BYTES + 32L);

    private final byte[][] pages = new byte[PAGES][];
    private final @Nullable Image[] images = new Image[PAGES];
    private final int[] numbers = new int[PAGES];
    private final long[] lastUses = new long[PAGES];
    private long clock;
    private int latest;

    /** Returns a page's bytes, which are good until the next call. */
    @SuppressWarnings("ReferenceEquality")
    byte[] page(Image image, int number) {
        if (images[latest] != image || numbers[latest] != number) {
            latest = slotFor(image, number);
            lastUses[latest] = ++clock;
        }
        return pages[latest];
    }

    @SuppressWarnings("ReferenceEquality")
    void forget(Image image) {
        for (int slot = 0; slot < PAGES; slot++) {
            images[slot] = images[slot] == image ? null : images[slot];
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private int slotFor(Image image, int number) {
        int oldest = 0;
        for (int slot = 0; slot < PAGES; slot++) {
            if (images[slot] == image && numbers[slot] == number) {
                return slot;
            }
            oldest = lastUses[slot] < lastUses[oldest] ? slot : oldest;
        }
        if (pages[oldest] == null) {
            pages[oldest] = new byte[PagedFile.PAGE_BYTES];
        }
        images[oldest] = null;
        image.readPage(number, pages[oldest]);
        images[oldest] = image;
        numbers[oldest] = number;
        return oldest;
    }
}
