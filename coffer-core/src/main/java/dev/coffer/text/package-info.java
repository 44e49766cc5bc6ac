/** Text that is built, edited, parsed and looked up with no garbage. */
@NullMarked
package dev.coffer.text;

import org.jspecify.annotations.NullMarked;
