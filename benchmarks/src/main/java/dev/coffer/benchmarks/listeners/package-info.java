/** Sends events to listeners that come and go, beside libGDX's {@code SnapshotArray}. */
@NullMarked
package dev.coffer.benchmarks.listeners;

import org.jspecify.annotations.NullMarked;
