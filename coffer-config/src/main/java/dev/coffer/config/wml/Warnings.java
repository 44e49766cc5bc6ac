package dev.coffer.config.wml;

import java.util.function.Consumer;
import java.util.function.Supplier;

/** Passes warnings on, up to a limit, past which they are not even composed. */
final class Warnings {
    private final Consumer<String> consumer;
    private int count;

    Warnings(Consumer<String> consumer) {
        this.consumer = consumer;
    }

    void add(Supplier<String> warning) {
        if (count < Limits.WARNINGS) {
            count++;
            consumer.accept(warning.get());
        } else if (count == Limits.WARNINGS) {
            count++;
            consumer.accept("more than " + Limits.WARNINGS + " warnings; the rest are left out");
        }
    }
}
