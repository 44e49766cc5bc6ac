/** Voxel chunks with palettes, and light spreading through them, written for each library. */
@NullMarked
package dev.coffer.benchmarks.programs.voxels;

import org.jspecify.annotations.NullMarked;
