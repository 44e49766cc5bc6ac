package dev.coffer.config;

import dev.coffer.sequence.IntList;

/** Reads JSON straight into a stream of records, with no object for any node. */
final class PackedTarget implements JsonTarget {
    /** The budget hears of new names and of the open nodes' growth after so many members. */
    private static final int MEMBERS_PER_CHARGE = 64;

    private final Forest forest;
    private final Residence residence;
    private final Spool spool;
    private final RecordStream stream;
    private final NodeWriter writer;
    private final IntList openTags = new IntList();
    private int members;
    private int root;

    PackedTarget(Forest forest, Residence residence, int width) {
        long window = forest.housekeeping.window();
        this.forest = forest;
        this.residence = residence;
        this.spool = new Spool(forest.images, window / 4);
        this.stream = new RecordStream(spool, width, window - window / 4);
        this.writer = new NodeWriter(stream);
    }

    @Override
    public void open(int tag, NodeKind kind) {
        chargeIfDue();
        openTags.add(tag);
        writer.open(kind);
    }

    @Override
    public void attribute(int key, byte[] code, int length) {
        chargeIfDue();
        writer.attribute(key, code, length);
    }

    @Override
    public void scalar(int tag, int key, byte[] code, int length) {
        chargeIfDue();
        writer.scalar(tag, key, code, length);
    }

    @Override
    public void closeNode() {
        root = writer.close(openTags.removeLast());
    }

    @Override
    public Position finish() {
        int length = stream.length();
        long rootBytes = forest.built(forest.top).growthBytes();
        long bytes = rootBytes + Image.BYTES + Node.BYTES + length;
        if (residence == Residence.PACKED && forest.housekeeping.makesRoomFor(bytes)) {
            forest.housekeeping.admit(bytes, forest.top);
            byte[] memory = spool.toArray(Image.PADDING);
            return forest.addRoot(
                    forest.images.inMemory(memory, stream.width, (int) writer.lastWeight()), root);
        }
        forest.housekeeping.admit(rootBytes + forest.images.bytesToStore(), forest.top);
        Image image =
                forest.images.inSpill(
                        length,
                        out -> {
                            spool.copyTo(out);
                            return new Image(length, stream.width);
                        });
        return forest.addRoot(image, root);
    }

    @Override
    public void close() {
        spool.close();
    }

    private void chargeIfDue() {
        if (++members % MEMBERS_PER_CHARGE == 0) {
            forest.housekeeping.admit(writer.heapBytes(), forest.top);
        }
    }
}
