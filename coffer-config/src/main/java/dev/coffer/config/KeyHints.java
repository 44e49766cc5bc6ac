package dev.coffer.config;

/**
 * Guesses where a key is among a node's attributes, from where it last was in a node like that one.
 * A reader checks each guess, so any will do, and readers may write them with no lock.
 */
final class KeyHints {
    private static final int FEWEST = 32;
    private static final int MOST = 4096;

    private KeyHints() {}

    static int lengthFor(int nameCount) {
        return Math.min(Math.max(8 * Integer.highestOneBit(nameCount), FEWEST), MOST);
    }

    /** The likeness is any number that nodes with the same keys mostly share. */
    static int slotFor(char[] hints, int key, int likeness) {
        return (key + ((likeness * 0x9E3779B9) >>> 16)) & (hints.length - 1);
    }
}
