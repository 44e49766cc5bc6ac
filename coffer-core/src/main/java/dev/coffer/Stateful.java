package dev.coffer;

/**
 * What {@code Saves} takes: any {@link Restorable}, or a {@code History}, which stands for all its
 * parts. To make a class of your own one, extend {@link Composite} or implement {@code Savable}.
 */
public interface Stateful {}
