package dev.coffer.text;

/**
 * Chaining in which a string that is interned again moves to the front of its chain, so that the
 * common ones are compared first.
 *
 * <p>The cells are links: a head for each chain, then one for each id. A link holds an id plus one,
 * or zero at the end. A candidate's place is the link that leads to it.
 */
final class MoveToFrontIndex extends StringIndex {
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
    boolean promote(long hash, long candidate) {
        int head = head(hash);
        if (placeOf(candidate) == head) {
            return false;
        }
        setId(placeOf(candidate), idAt(linkOf((int) candidate)));
        push(head, (int) candidate);
        return true;
    }

    /** Reports a cube of the length, so that one long chain cannot hide among many short ones. */
    @Override
    int add(long hash, int id) {
        long length = 0;
        for (long c = first(hash); c != NONE; c = next(hash, c)) {
            length++;
        }
        push(head(hash), id);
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

    private void push(int head, int id) {
        setId(linkOf(id), idAt(head));
        setId(head, id + 1);
    }
}
