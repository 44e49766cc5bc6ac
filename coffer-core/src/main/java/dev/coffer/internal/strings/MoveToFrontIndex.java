package dev.coffer.internal.strings;

/**
 * Chains in which a string that is interned again moves to the front, so that the common ones are
 * compared first. Threads may intern known strings at once, so such a use only leaves a hint, and
 * the next add does the moving.
 *
 * <p>The cells are links: a head for each chain, then one for each id. A link holds an id plus one,
 * or zero at the end. A candidate's place is the link that leads to it.
 */
final class MoveToFrontIndex extends StringIndex {
    /** Wider ids get fewer chains, so that the heads cost the same at every size. */
    private static final int HEAD_BYTES_PER_ID = 2;

    private int chains;

    /**
     * An id that was found behind another, or {@link #NO_HINT}. Any id is as safe as any other, so
     * readers may race to write it. They do so only while it is unset, and so do not contend.
     */
    private int hint = NO_HINT;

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
    void noteUse(long candidate) {
        if (placeOf(candidate) >= linkOf(0) && hint == NO_HINT) {
            hint = (int) candidate;
        }
    }

    @Override
    int takeHint() {
        int id = hint;
        hint = NO_HINT;
        return id;
    }

    @Override
    void promote(long hash, int id) {
        long candidate = first(hash);
        while ((int) candidate != id) {
            candidate = next(hash, candidate);
        }
        setId(placeOf(candidate), idAt(linkOf(id)));
        setId(linkOf(id), idAt(head(hash)));
        setId(head(hash), id + 1);
    }

    @Override
    void erase(long hash) {
        setId(head(hash), 0);
    }

    /**
     * Adds at the back, as the common strings tend to arrive first. It reports a cube of the
     * length, so that one long chain cannot hide among many short ones.
     */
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

    /** An id of -1 fills the high half too, which gives {@link #NONE}. */
    private long follow(int link) {
        return candidate(link, idAt(link) - 1);
    }
}
