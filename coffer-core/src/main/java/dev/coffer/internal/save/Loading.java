package dev.coffer.internal.save;

import dev.coffer.Restorable;
import dev.coffer.save.LoadOptions;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One load under way: its options, the memory that it may still take, and where it has got to. */
public final class Loading implements AutoCloseable {
    /** What an object of unknown size counts as. */
    public static final int OBJECT_BYTES = 48;

    public final LoadOptions options;
    final States states;

    /** The objects that another serializer has read, if cells hold indexes into them. */
    final @Nullable List<Object> outside;

    private long left;

    /** Not unwound by an exception, so that it then says where that arose. */
    private final List<String> path = new ArrayList<>();

    /** Elements that hold storage, and that only a load which succeeds hands over. */
    private final List<Restorable<?>> elements = new ArrayList<>();

    public Loading(LoadOptions options, States states) {
        this(options, states, null);
    }

    public Loading(LoadOptions options, States states, @Nullable List<Object> outside) {
        this.outside = outside;
        this.options = options;
        this.states = states;
        this.left = options.limit();
    }

    /** Counts bytes before they are allocated, or their worth in wasted work. */
    public void claim(long bytes) {
        if (bytes > left) {
            throw new Refusal(
                    "it needs more than the "
                            + options.limit()
                            + " bytes that a load may take. If you trust it, pass a higher"
                            + " LoadOptions.limit");
        }
        left -= bytes;
    }

    /** Counts comparisons among keys with equal hash codes, which crafted input could pile up. */
    public void claimComparisons(long count) {
        claim(count * 2 * Long.BYTES);
    }

    public void enter(String name) {
        path.add(name);
    }

    public void leave() {
        path.remove(path.size() - 1);
    }

    /** Returns the start of a message, such as {@code "in world.units, "}. */
    public String where() {
        return path.isEmpty() ? "" : "in " + String.join(".", path) + ", ";
    }

    /** Ends a load that has succeeded. */
    public void keep() {
        elements.clear();
    }

    @Override
    public void close() {
        elements.forEach(Restorable::release);
    }

    long left() {
        return left;
    }

    void made(Restorable<?> element) {
        elements.add(element);
        claim(element.storageBytes());
    }
}
