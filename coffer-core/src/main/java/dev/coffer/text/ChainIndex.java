package dev.coffer.text;

/**
 * Chains in order of arrival. In text where a few strings are far more common than the rest, those
 * tend to arrive first, so they are compared first though no search reorders anything.
 *
 * <p>The cells are links: a head for each chain, then one for each id. A link holds an id plus one,
 * or zero at the end.
 */
final class ChainIndex extends StringIndex {
    /** Wider ids get fewer chains, so that the heads cost the same at every size. */
    private static final int HEAD_BYTES_PER_ID = 2;

    private int chains;

    @Override
    int cellsFor(int capacity) {
        return (chainsFor(capacity) + capacity) * idBytesFor(capacity) + PADDING;
    }

    @Override
    void shape(int capacity) {
        super.shape(capacity);
        chains = chainsFor(capacity);
    }

    @Override
    long first(long hash) {
        return follow(head(hash));
    }

    @Override
    long next(long hash, long candidate) {
        return follow(linkOf((int) candidate));
    }

    @Override
    void erase(long hash) {
        setId(head(hash), 0);
    }

    /** Reports a cube of the length, so that one long chain cannot hide among many short ones. */
    @Override
    int add(long hash, int id) {
        long length = 0;
        int link = head(hash);
        for (; idAt(link) != 0; link = linkOf(idAt(link) - 1)) {
            length++;
        }
        setId(link, id + 1);
        setId(linkOf(id), 0);
        return (int) Math.min(length * length * length / 4, FAILED);
    }

    private static int chainsFor(int capacity) {
        int idBytes = idBytesFor(capacity);
        return (capacity * HEAD_BYTES_PER_ID + idBytes - 1) / idBytes;
    }

    private int head(long hash) {
        return scale(hash, chains) * idBytes;
    }

    private int linkOf(int id) {
        return (chains + id) * idBytes;
    }

    /** The zero that ends a chain gives {@link #NONE}. */
    private long follow(int link) {
        return idAt(link) - 1L;
    }
}
