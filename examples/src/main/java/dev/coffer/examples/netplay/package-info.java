/** Two peers that play one game with rollback, of which one joins late. */
@NullMarked
package dev.coffer.examples.netplay;

import org.jspecify.annotations.NullMarked;
