/** Lists, hash tables and trees whose elements carry the links. */
@NullMarked
package dev.coffer.intrusive;

import org.jspecify.annotations.NullMarked;
