package dev.coffer.benchmarks.programs.voxels;

/**
 * A cube of 16 blocks a side. Each block is a byte, which its chunk's palette turns into a state.
 */
final class Chunk {
    static final int BLOCKS = 16 * 16 * 16;

    final byte[] light = new byte[BLOCKS];

    private final byte[] blocks = new byte[BLOCKS];
    private final Palette palette;

    Chunk(Palette palette) {
        this.palette = palette;
    }

    int state(int index) {
        return palette.stateOf(Byte.toUnsignedInt(blocks[index]));
    }

    void setState(int index, int state) {
        blocks[index] = (byte) palette.codeOf(state);
    }
}
