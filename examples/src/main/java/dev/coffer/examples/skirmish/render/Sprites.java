package dev.coffer.examples.skirmish.render;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.coffer.examples.skirmish.world.Hex;
import dev.coffer.offheap.FloatField;
import dev.coffer.offheap.IntField;
import dev.coffer.offheap.StructList;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;

/** The vertex format: a point sprite. Lengths are in heights of a hex. */
final class Sprites {
    static final StructLayout VERTEX =
            MemoryLayout.structLayout(
                    JAVA_FLOAT.withName("x"),
                    JAVA_FLOAT.withName("y"),
                    JAVA_FLOAT.withName("size"),
                    JAVA_INT.withName("rgb"));
    static final FloatField X = FloatField.of(VERTEX, "x");
    static final FloatField Y = FloatField.of(VERTEX, "y");
    static final FloatField SIZE = FloatField.of(VERTEX, "size");
    static final IntField RGB = IntField.of(VERTEX, "rgb");

    static final float COLUMN_WIDTH = 0.866f;

    private Sprites() {}

    static void add(StructList sprites, int hex, float size, int rgb) {
        int vertex = sprites.appendUnfilled(1);
        sprites.set(vertex, X, Hex.x(hex) * COLUMN_WIDTH);
        sprites.set(vertex, Y, Hex.y(hex) + (Hex.x(hex) & 1) * 0.5f);
        sprites.set(vertex, SIZE, size);
        sprites.set(vertex, RGB, rgb);
    }
}
