/**
 * Lets Gson and libGDX's {@code Json} write and read Coffer's containers. Jackson needs no help.
 */
@NullMarked
package dev.coffer.json;

import org.jspecify.annotations.NullMarked;
