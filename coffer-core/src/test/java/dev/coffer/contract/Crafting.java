package dev.coffer.contract;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;

/** Changes saves as a hostile peer would, with checksums that are right. */
public final class Crafting {
    private static final int HEADER_BYTES = 12;
    private static final int BLOCK_BYTES = 1 << 16;
    private static final byte[] HEADER = {(byte) 0x89, 'C', 'F', 'S', 13, 10, 26, 10, 1, 0, 0, 0};
    private static final byte[] EXTREMES = {0, 1, 2, 0x7f, (byte) 0x80, (byte) 0xff};

    private Crafting() {}

    public static byte[] bodyOf(byte[] save) {
        ByteBuffer in = ByteBuffer.wrap(save).order(ByteOrder.LITTLE_ENDIAN).position(HEADER_BYTES);
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        while (in.hasRemaining()) {
            int length = in.getInt() & Integer.MAX_VALUE;
            body.write(save, in.position(), length);
            in.position(in.position() + length + Integer.BYTES);
        }
        return body.toByteArray();
    }

    public static byte[] withBody(byte[] body) {
        return withBody(body, BLOCK_BYTES);
    }

    public static byte[] withBody(byte[] body, int blockBytes) {
        int blocks = (body.length + blockBytes - 1) / blockBytes;
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + body.length + 8 * blocks);
        out.order(ByteOrder.LITTLE_ENDIAN).put(HEADER);
        CRC32 crc = new CRC32();
        int summed = 0;
        for (int from = 0; from < body.length; from += blockBytes) {
            int length = Math.min(blockBytes, body.length - from);
            out.putInt(length | (from + length == body.length ? Integer.MIN_VALUE : 0));
            out.put(body, from, length);
            crc.update(out.array(), summed, out.position() - summed);
            summed = out.putInt((int) crc.getValue()).position();
        }
        return out.array();
    }

    /** Returns a save with a few bytes changed, repeated or left out. */
    public static byte[] mutated(byte[] save, Random random) {
        byte[] body = bodyOf(save);
        do {
            int at = random.nextInt(body.length);
            int other = random.nextInt(body.length);
            int run = Math.min(1 << random.nextInt(5), body.length - Math.max(at, other));
            switch (random.nextInt(6)) {
                case 0 -> body[at] = EXTREMES[random.nextInt(EXTREMES.length)];
                case 1 -> body[at] = (byte) (body[at] + random.nextInt(5) - 2);
                case 2 -> System.arraycopy(body, other, body, at, run);
                case 3 ->
                        body =
                                spliced(
                                        body,
                                        at,
                                        at + (random.nextBoolean() ? run : -Math.min(run, at)));
                default -> body[at] = (byte) (body[at] ^ 1 << random.nextInt(8));
            }
        } while (body.length > 0 && random.nextInt(4) == 0);
        return withBody(body);
    }

    private static byte[] spliced(byte[] body, int end, int resume) {
        byte[] joined = Arrays.copyOf(body, end + body.length - resume);
        System.arraycopy(body, resume, joined, end, body.length - resume);
        return joined;
    }
}
