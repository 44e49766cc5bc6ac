package dev.coffer.internal.platform;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Excuses code from the build's check against Android's API. Its callers test for Android first.
 */
@Target({ElementType.TYPE, ElementType.METHOD})
@interface JvmOnly {}
