package dev.coffer.internal.history;

import dev.coffer.Composite;

/** Where a composite has a part. Its past is the same part of the composite's past. */
record InnerPart(Composite<?> owner, int number) {}
