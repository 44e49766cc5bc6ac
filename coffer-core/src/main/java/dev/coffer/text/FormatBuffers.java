package dev.coffer.text;

import java.util.function.Supplier;

/**
 * One thread's two buffers for one format. They take turns, so that arguments which were kept after
 * their use throw instead of joining the next use. A buffer that is in use is never handed out.
 */
final class FormatBuffers {
    private final Supplier<FormatArguments> factory;
    private final FormatArguments[] buffers;

    /** The buffer that was handed out last. */
    private int latest;

    FormatBuffers(Supplier<FormatArguments> factory) {
        this.factory = factory;
        buffers = new FormatArguments[] {factory.get(), factory.get()};
    }

    FormatArguments start() {
        int next = latest ^ 1;
        if (buffers[next].isInUse()) {
            if (buffers[latest].isInUse()) {
                // An abandoned use looks like one that will go on, so its holder keeps the buffer.
                buffers[next] = factory.get();
            } else {
                next = latest;
            }
        }
        latest = next;
        return buffers[next].restart();
    }
}
