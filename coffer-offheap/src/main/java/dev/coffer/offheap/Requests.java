package dev.coffer.offheap;

/** What may be asked of an allocator. */
final class Requests {
    static final long MAX_SIZE = 1L << 46;
    static final long MAX_ALIGNMENT = 1L << 30;

    private Requests() {}

    static void check(long size, long alignment, long alignmentOffset) {
        long badBits =
                ((size | alignmentOffset) & -MAX_SIZE)
                        | ((alignment - 1) & (alignment | -MAX_ALIGNMENT));
        if (badBits != 0) {
            throw badRequest(size, alignment, alignmentOffset);
        }
    }

    static long checkedSize(long bytes, String what) {
        if (bytes < 1 || bytes >= MAX_SIZE) {
            throw new IllegalArgumentException(
                    what
                            + " must be from 1 to below 2^46 bytes, not "
                            + bytes
                            + "; past 2 GiB, compute in long, as in 3L << 30");
        }
        return bytes;
    }

    private static IllegalArgumentException badRequest(
            long size, long alignment, long alignmentOffset) {
        return new IllegalArgumentException(
                "a block needs a size and an alignment offset from 0 to below 2^46, and an"
                        + " alignment that is a power of two up to 2^30; not "
                        + size
                        + ", "
                        + alignmentOffset
                        + " and "
                        + alignment);
    }
}
