package dev.coffer.internal.stream;

import java.util.Comparator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.IntConsumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A spliterator over so many elements of a {@link Feed}, from a position on. It splits by count and
 * not by position, so its halves are equal and exactly sized however the elements lie. It binds to
 * the source at its first use.
 */
abstract class Share<T extends @Nullable Object> implements Spliterator<T> {
    private static final int UNBOUND = -1;

    final Feed feed;
    private long version;
    private long position;
    private int left = UNBOUND;

    Share(Feed feed) {
        this.feed = feed;
    }

    @Override
    public final long estimateSize() {
        return remaining();
    }

    @Override
    public final int characteristics() {
        return feed.characteristics();
    }

    @Override
    @SuppressWarnings("unchecked") // A feed's comparator is that of its own elements.
    public final @Nullable Comparator<? super T> getComparator() {
        if (!hasCharacteristics(SORTED)) {
            throw new IllegalStateException("the source is not sorted: ask hasCharacteristics()");
        }
        return (Comparator<? super T>) feed.comparator();
    }

    final boolean passOne(Object sink) {
        Objects.requireNonNull(sink);
        if (remaining() == 0) {
            return false;
        }
        long current = position;
        if (--left > 0) {
            position = feed.skip(current, 1);
        }
        feed.pass(current, 1, sink);
        return true;
    }

    final void passAll(Object sink) {
        Objects.requireNonNull(sink);
        int count = remaining();
        if (count > 0) {
            left = 0;
            feed.pass(position, count, sink);
            feed.checkVersion(version);
        }
    }

    /** Hands the first half to a new share and returns that, or null if there is no half. */
    final <S extends Share<T>> @Nullable S giveHalfTo(S unbound) {
        int half = remaining() / 2;
        if (half == 0) {
            return null;
        }
        Share<T> prefix = unbound;
        prefix.version = version;
        prefix.position = position;
        prefix.left = half;
        position = feed.skip(position, half);
        left -= half;
        return unbound;
    }

    /** Starts every use: binds to the source, or checks that it is as it was. */
    private int remaining() {
        if (left == UNBOUND) {
            version = feed.version();
            int size = feed.size();
            position = size == 0 ? 0 : feed.first();
            left = size;
        } else {
            feed.checkVersion(version);
        }
        return left;
    }

    static final class Ints extends Share<Integer> implements Spliterator.OfInt {
        Ints(Feed feed) {
            super(feed);
        }

        @Override
        public boolean tryAdvance(IntConsumer action) {
            return passOne(action);
        }

        @Override
        public void forEachRemaining(IntConsumer action) {
            passAll(action);
        }

        @Override
        public @Nullable Ints trySplit() {
            return giveHalfTo(new Ints(feed));
        }
    }

    static final class Longs extends Share<Long> implements Spliterator.OfLong {
        Longs(Feed feed) {
            super(feed);
        }

        @Override
        public boolean tryAdvance(LongConsumer action) {
            return passOne(action);
        }

        @Override
        public void forEachRemaining(LongConsumer action) {
            passAll(action);
        }

        @Override
        public @Nullable Longs trySplit() {
            return giveHalfTo(new Longs(feed));
        }
    }

    static final class Doubles extends Share<Double> implements Spliterator.OfDouble {
        Doubles(Feed feed) {
            super(feed);
        }

        @Override
        public boolean tryAdvance(DoubleConsumer action) {
            return passOne(action);
        }

        @Override
        public void forEachRemaining(DoubleConsumer action) {
            passAll(action);
        }

        @Override
        public @Nullable Doubles trySplit() {
            return giveHalfTo(new Doubles(feed));
        }
    }

    static final class References<T extends @Nullable Object> extends Share<T> {
        References(Feed feed) {
            super(feed);
        }

        @Override
        public boolean tryAdvance(Consumer<? super T> action) {
            return passOne(action);
        }

        @Override
        public void forEachRemaining(Consumer<? super T> action) {
            passAll(action);
        }

        @Override
        public @Nullable Spliterator<T> trySplit() {
            return giveHalfTo(new References<T>(feed));
        }
    }
}
