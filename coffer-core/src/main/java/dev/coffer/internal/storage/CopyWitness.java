package dev.coffer.internal.storage;

import dev.coffer.memory.MemorySource;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells a history which containers a user's {@code copyFrom} copies, since it cannot look inside.
 */
public final class CopyWitness {
    private static final ThreadLocal<@Nullable BiConsumer<AbstractContainer<?>, MemorySource>>
            CURRENT = new ThreadLocal<>();

    /** Spares all other copies the look-up. */
    private static final AtomicInteger OPEN = new AtomicInteger();

    private CopyWitness() {}

    /** Runs a copy, and passes on each container that it reads, with the allocator of its copy. */
    public static void watch(
            Runnable copy, BiConsumer<AbstractContainer<?>, MemorySource> witness) {
        var outer = CURRENT.get();
        CURRENT.set(witness);
        OPEN.incrementAndGet();
        try {
            copy.run();
        } finally {
            OPEN.decrementAndGet();
            CURRENT.set(outer);
        }
    }

    static void note(AbstractContainer<?> target, AbstractContainer<?> source) {
        var witness = OPEN.get() == 0 ? null : CURRENT.get();
        if (witness != null) {
            witness.accept(source, target.allocator());
        }
    }
}
