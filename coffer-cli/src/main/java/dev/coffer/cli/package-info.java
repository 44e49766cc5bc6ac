/** The {@code coffer} command, with one class for each subcommand. */
@NullMarked
package dev.coffer.cli;

import org.jspecify.annotations.NullMarked;
