package dev.coffer.internal.ordered;

import dev.coffer.internal.storage.ContainerFeed;
import java.util.Comparator;
import java.util.Spliterator;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a stream from the keys or the values of an {@link OrderedTable}, a run at a time. A
 * position is an index.
 */
final class OrderedFeed extends ContainerFeed {
    private final OrderedTable<?> table;
    private final boolean ofValues;

    OrderedFeed(OrderedTable<?> table, boolean ofValues) {
        super(table);
        this.table = table;
        this.ofValues = ofValues;
    }

    /** Object keys that an order tells apart may still be equal, so they are not distinct. */
    @Override
    protected int characteristics() {
        if (ofValues) {
            return IN_ORDER;
        }
        boolean mayRepeat = table.keepsEqualKeys() || table.keyArray() instanceof Object[];
        return IN_ORDER | Spliterator.SORTED | (mayRepeat ? 0 : Spliterator.DISTINCT);
    }

    @Override
    protected @Nullable Comparator<?> comparator() {
        return table.order();
    }

    @Override
    protected long first() {
        return table.firstIndex();
    }

    @Override
    protected long skip(long position, int count) {
        int index = (int) position;
        if (count == 1) {
            return table.indexAfter(index);
        }
        BTree tree = table.tree();
        return tree == null ? index + count : tree.indexOfRank(tree.rankOf(index) + count);
    }

    @Override
    protected void pass(long position, int count, Object sink) {
        int index = (int) position;
        int left = count;
        for (int end = table.runEnd(index); left > end - index; end = table.runEnd(index)) {
            table.passRun(index, end, ofValues, sink);
            left -= end - index;
            index = table.indexAtGap(end);
        }
        table.passRun(index, index + left, ofValues, sink);
    }
}
