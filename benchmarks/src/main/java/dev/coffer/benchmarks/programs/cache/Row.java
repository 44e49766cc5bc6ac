package dev.coffer.benchmarks.programs.cache;

/** What the cache holds: a row of a database. */
record Row(int version) {}
