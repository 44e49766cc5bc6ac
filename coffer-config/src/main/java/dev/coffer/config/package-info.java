/**
 * A compact tree of named nodes with attributes, for data that is large, repetitive and mostly
 * unread.
 */
@NullMarked
package dev.coffer.config;

import org.jspecify.annotations.NullMarked;
