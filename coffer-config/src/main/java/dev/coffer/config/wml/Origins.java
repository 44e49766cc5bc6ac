package dev.coffer.config.wml;

import org.jspecify.annotations.Nullable;

/** Says what the numbers in the preprocessor's {@link Marker}s stand for. */
interface Origins {
    /** Returns a textdomain's name, or null if there is none with the number. */
    @Nullable String domain(int number);

    /** Returns where the text was written that comes some lines after a marker. It is slow. */
    Place place(int serial, int linesAfter);
}
