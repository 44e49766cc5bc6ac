package dev.coffer.config;

/** Stands for a subtree that lies in an image. Any number of them may share one. */
final class Stub extends Node {
    final Image image;
    final int offset;

    private final int tag;

    Stub(int tag, int serial, Image image, int offset) {
        super(serial);
        this.tag = tag;
        this.image = image;
        this.offset = offset;
    }

    @Override
    int tag() {
        return tag;
    }

    @Override
    Node renamed(int newTag, int newSerial) {
        Stub stub = new Stub(newTag, newSerial, image, offset);
        stub.lastUse = lastUse;
        return stub;
    }

    @Override
    long bytes() {
        return BYTES;
    }
}
