package dev.coffer.internal.stream;

import java.util.Comparator;
import java.util.Spliterator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * What a stream needs of its source: to count, skip and pass on elements. A <em>position</em> is
 * any number by which the feed knows an element. A <em>sink</em> is the consumer of the stream that
 * was asked for, so an {@code IntConsumer} after {@link #ints}. Threads may share a feed.
 */
public abstract class Feed {
    /** The characteristics of every feed. */
    protected static final int IN_ORDER =
            Spliterator.ORDERED | Spliterator.SIZED | Spliterator.SUBSIZED;

    public final IntStream ints() {
        return StreamSupport.intStream(new Share.Ints(readable()), false);
    }

    public final LongStream longs() {
        return StreamSupport.longStream(new Share.Longs(readable()), false);
    }

    public final DoubleStream doubles() {
        return StreamSupport.doubleStream(new Share.Doubles(readable()), false);
    }

    public final <T extends @Nullable Object> Stream<T> objects() {
        return StreamSupport.stream(readable().<T>spliterator(), false);
    }

    public final <T extends @Nullable Object> Spliterator<T> spliterator() {
        return new Share.References<>(this);
    }

    protected int characteristics() {
        return IN_ORDER;
    }

    /** Returns the order of a sorted feed, or null for the natural one. */
    protected @Nullable Comparator<?> comparator() {
        return null;
    }

    protected abstract int size();

    /** Returns a number that changes when elements come or go. */
    protected abstract long version();

    /** Throws unless the version is still the one that was seen. */
    protected abstract void checkVersion(long seen);

    /** Returns the position of the first element. There is one. */
    protected long first() {
        return 0;
    }

    /** Returns the position of the element that comes so many after another. There is one. */
    protected long skip(long position, int count) {
        return position + count;
    }

    /** Passes on one element or more from a position on, and throws if the sink makes a change. */
    protected abstract void pass(long position, int count, Object sink);

    /** A stream reads late, but a source that may not be read should refuse it at once. */
    private Feed readable() {
        checkVersion(version());
        return this;
    }
}
