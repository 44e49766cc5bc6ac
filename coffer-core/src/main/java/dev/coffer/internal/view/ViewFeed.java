package dev.coffer.internal.view;

import dev.coffer.internal.storage.ContainerFeed;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Feeds a stream of objects from a view of keys, values or entries. A position is an index. */
final class ViewFeed<T extends @Nullable Object> extends ContainerFeed {
    private final BoxedEntries entries;
    private final IntFunction<T> read;
    private final int characteristics;
    private final @Nullable Comparator<?> comparator;

    ViewFeed(
            BoxedEntries entries,
            IntFunction<T> read,
            int moreCharacteristics,
            @Nullable Comparator<?> comparator) {
        super(entries.container);
        this.entries = entries;
        this.read = read;
        this.characteristics = IN_ORDER | moreCharacteristics;
        this.comparator = comparator;
    }

    @Override
    protected int characteristics() {
        return characteristics;
    }

    @Override
    protected @Nullable Comparator<?> comparator() {
        return comparator;
    }

    @Override
    protected int size() {
        return entries.size();
    }

    @Override
    protected long first() {
        return entries.first();
    }

    @Override
    protected long skip(long position, int count) {
        return entries.after((int) position, count);
    }

    @Override
    @SuppressWarnings("unchecked") // The sink is of the view's own type.
    protected void pass(long position, int count, Object sink) {
        Consumer<T> action = (Consumer<T>) sink;
        long seen = version();
        int index = (int) position;
        for (int left = count; left > 0; left--) {
            action.accept(read.apply(index));
            checkVersion(seen);
            if (left > 1) {
                index = entries.after(index);
            }
        }
    }
}
