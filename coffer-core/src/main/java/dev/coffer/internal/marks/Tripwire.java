package dev.coffer.internal.marks;

import java.util.AbstractCollection;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * The value of a field that stops any serializer which copies an object field by field. Such a copy
 * would take a budget along, or part a composite from its parts. Those serializers offer no hook,
 * but they all walk a collection.
 */
public final class Tripwire extends AbstractCollection<Object> {
    private final String message;

    /** Kryo's copy makes an empty collection before it walks the original. */
    public Tripwire() {
        this("this is a copy of a tripwire");
    }

    public Tripwire(String message) {
        this.message = message;
    }

    @Override
    public Iterator<Object> iterator() {
        throw new UnsupportedOperationException(message);
    }

    @Override
    public int size() {
        throw new UnsupportedOperationException(message);
    }

    /** libGDX skips a field that equals a new object's. */
    @Override
    public boolean equals(@Nullable Object other) {
        return false;
    }

    @Override
    public int hashCode() {
        return 0;
    }

    @Override
    public String toString() {
        return "Tripwire";
    }
}
