/** What texts need that touches no text's state: scans, UTF-8, and numbers' digits. No API. */
@NullMarked
package dev.coffer.internal.text;

import org.jspecify.annotations.NullMarked;
