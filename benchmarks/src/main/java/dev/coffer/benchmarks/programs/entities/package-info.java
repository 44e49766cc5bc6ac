/** An entity tick with pooled components and a spatial hash, written for each library. */
@NullMarked
package dev.coffer.benchmarks.programs.entities;

import org.jspecify.annotations.NullMarked;
