package dev.coffer.config;

/** Makes a tree of what a {@link JsonReader} finds. Closing it unfinished leaves no trace. */
interface JsonTarget extends AutoCloseable {
    /** Starts the root, which has the tag 0, or a child of the innermost open node. */
    void open(int tag, NodeKind kind);

    void attribute(int key, byte[] code, int length);

    /** Adds a whole scalar to an array. */
    void scalar(int tag, int key, byte[] code, int length);

    void closeNode();

    /** Returns the root, once that is closed. */
    Position finish();

    @Override
    void close();
}
