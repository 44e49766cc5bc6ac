package dev.coffer.internal.sequence;

import dev.coffer.internal.storage.ContainerFeed;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Feeds a stream of objects from a {@link ListView}. A position is an index of the whole list. */
final class ListFeed extends ContainerFeed {
    private final IndexedSequence<?> list;
    private final List<?> view;
    private final int offset;

    ListFeed(IndexedSequence<?> list, List<?> view, int offset) {
        super(list);
        this.list = list;
        this.view = view;
        this.offset = offset;
    }

    @Override
    protected int size() {
        return view.size();
    }

    @Override
    protected long first() {
        return offset;
    }

    @Override
    @SuppressWarnings("unchecked") // The sink is of the view's own type.
    protected void pass(long position, int count, Object sink) {
        Consumer<@Nullable Object> action = (Consumer<@Nullable Object>) sink;
        long seen = version();
        for (int index = (int) position, end = index + count; index < end; index++) {
            action.accept(list.getBoxed(index));
            checkVersion(seen);
        }
    }
}
