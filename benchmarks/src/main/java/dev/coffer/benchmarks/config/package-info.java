/** The config store beside a plain tree, on Wesnoth's core data. */
@NullMarked
package dev.coffer.benchmarks.config;

import org.jspecify.annotations.NullMarked;
