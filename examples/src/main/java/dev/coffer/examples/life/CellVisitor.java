package dev.coffer.examples.life;

/** Receives live cells one by one. */
@FunctionalInterface
public interface CellVisitor {
    /** Receives one cell. {@code x} grows to the right and {@code y} downwards. */
    void visit(int x, int y);
}
