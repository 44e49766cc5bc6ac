package dev.coffer.benchmarks;

/** A sum that a callback can add to. */
public final class Total {
    public long value;
}
