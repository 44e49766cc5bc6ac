package dev.coffer.config;

/** Stands for a subtree that lies in an image. Any number of them may share one. */
final class Stub extends Node {
    private static final int RETIRED = Integer.MIN_VALUE;

    final Image image;
    final int offset;

    private int tagAndFlag;

    Stub(int tag, int serial, Image image, int offset) {
        super(serial);
        this.tagAndFlag = tag;
        this.image = image;
        this.offset = offset;
    }

    @Override
    int tag() {
        return tagAndFlag & ~RETIRED;
    }

    @Override
    void retire() {
        tagAndFlag |= RETIRED;
    }

    @Override
    boolean isRetired() {
        return tagAndFlag < 0;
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
