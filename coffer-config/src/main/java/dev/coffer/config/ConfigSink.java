package dev.coffer.config;

/**
 * Takes a tree one piece at a time, starting inside its root. A parser writes into one, and a
 * writer is one.
 *
 * <p>Text comes as ranges of bytes, UTF-8 by convention but not checked. An array may be reused as
 * soon as the call returns.
 */
public interface ConfigSink {
    /** Appends a child to the current node, and enters it. */
    void openChild(byte[] tag, int from, int to);

    /** Enters the current node's last child with a tag, or appends one if there is none. */
    void reopenChild(byte[] tag, int from, int to);

    /** Goes back to the current node's parent. */
    void closeChild();

    /** Sets an attribute of the current node to plain text, in place of any earlier value. */
    void attribute(byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo);

    /** Sets an attribute of the current node to a value with a translatable part. */
    void attribute(byte[] key, int keyFrom, int keyTo, Value value);
}
