/** One Spark job, written with Coffer and with fastutil. */
@NullMarked
package dev.coffer.spark;

import org.jspecify.annotations.NullMarked;
