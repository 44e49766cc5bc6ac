/** What checksums of objects share with the codecs. */
@NullMarked
package dev.coffer.internal.sums;

import org.jspecify.annotations.NullMarked;
