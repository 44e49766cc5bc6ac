/** What a side can do. Each kind has one check and one execution, for all who use it. */
@NullMarked
package dev.coffer.examples.skirmish.action;

import org.jspecify.annotations.NullMarked;
