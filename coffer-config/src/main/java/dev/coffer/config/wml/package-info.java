/** Reads and writes WML, the markup language of the Battle for Wesnoth, as version 1.16 does. */
@NullMarked
package dev.coffer.config.wml;

import org.jspecify.annotations.NullMarked;
