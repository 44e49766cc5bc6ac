package dev.coffer.exhaustion;

import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * Some state, and an operation on it that needs room on the heap.
 *
 * @param state validates, checks the budget, and returns a checksum that a failed operation must
 *     not change. It runs on the full heap, so it must not allocate
 * @param ending uses the state further, releases it, checks that nothing stays charged, and returns
 *     what it saw. That must equal what it sees where the heap was never full
 */
public record Scene(Runnable operation, LongSupplier state, Supplier<Object> ending) {}
