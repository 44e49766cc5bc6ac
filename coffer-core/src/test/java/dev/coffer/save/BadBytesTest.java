package dev.coffer.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Stateful;
import dev.coffer.contract.Crafting;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.ObjectSet;
import dev.coffer.pool.SparseIntSet;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Each way in which bytes can be of no use has a message, and leaves the target alone. */
class BadBytesTest {
    private static final byte[] SAVE = Saves.toBytes(IntList.of(1, 10, 3));

    private final IntList target = IntList.of(7);

    private record Point(int x, int y) {}

    @Test
    void everyPrefixIsCutShort() {
        assertRefused("is empty", new byte[0]);
        for (int length = 1; length < SAVE.length; length++) {
            assertRefused("cut short", Arrays.copyOf(SAVE, length));
        }
    }

    @Test
    void everyFlippedBitIsNoticed() {
        for (int bit = 0; bit < SAVE.length * 8; bit++) {
            byte[] damaged = SAVE.clone();
            damaged[bit / 8] ^= (byte) (1 << (bit % 8));
            assertRefused("cannot load the bytes", damaged);
        }
    }

    @Test
    void foreignNewerAndConvertedFilesAreNamed() {
        byte[] newer = SAVE.clone();
        newer[8] = 2;
        String text = new String(SAVE, ISO_8859_1);

        assertRefused("not a Coffer save", "{\"units\": []}".getBytes(ISO_8859_1));
        assertRefused("newer Coffer: its format is version 2", newer);
        assertRefused("line ends", text.replace("\n", "\r\n").getBytes(ISO_8859_1));
        assertRefused("line ends", text.replace("\r\n", "\n").getBytes(ISO_8859_1));
        assertRefused("more bytes follow", Arrays.copyOf(SAVE, SAVE.length + 1));
    }

    @Test
    void anotherKindOrTypeIsNamed() {
        assertRefused(
                "\"hash map\", but the target's is \"list\"", Saves.toBytes(new LongLongMap()));
        assertRefused("saved as object, but the target has int", Saves.toBytes(ObjectList.of("a")));
    }

    @Test
    void anEndlessStreamEndsAtTheLimit() {
        InputStream endless =
                new InputStream() {
                    private final ByteBuffer blocks =
                            ByteBuffer.wrap(Crafting.withBody(new byte[1 << 22]));

                    @Override
                    public int read() {
                        assertTrue(blocks.position() < 1 << 21, "it read far past the limit");
                        return blocks.get() & 0xff;
                    }
                };
        LoadOptions options = LoadOptions.STRICT.limit(1 << 18);

        assertTrue(
                assertThrows(SaveException.class, () -> Saves.read(endless, target, options))
                        .getMessage()
                        .contains("more than the 262144 bytes"));
    }

    @Test
    void aFewBytesCannotAskForAHugeContainer() {
        SparseIntSet set = new SparseIntSet();
        set.add(1);
        byte[] body = Crafting.bodyOf(Saves.toBytes(set));
        ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN).putInt(body.length - 5, 1 << 30);

        assertRefused("LoadOptions.limit", Crafting.withBody(body), set, LoadOptions.STRICT);
        Arrays.fill(body, body.length - 5, body.length - 2, (byte) -1);
        body[body.length - 2] = Byte.MAX_VALUE;
        assertRefused(
                "no container is that large", Crafting.withBody(body), set, LoadOptions.STRICT);
    }

    @Test
    void keysWithOneHashCodeCountAgainstTheLimit() throws IOException {
        ObjectSet<Point> points = new ObjectSet<Point>().setCodec(Codec.of(Point.class));
        for (int x = 0; x < 1000; x++) {
            points.add(new Point(x, -31 * x));
        }
        byte[] save = Saves.toBytes(points);
        ObjectSet<Point> loaded = points.emptyCopy();

        assertRefused("LoadOptions.limit", save, loaded, LoadOptions.STRICT.limit(2_000_000));
        Saves.read(save, loaded);
        assertEquals(points, loaded);
    }

    @Test
    void aTableWhoseKeysAreAllFarFromHomeCountsAgainstTheLimit() throws IOException {
        LongLongMap map = new LongLongMap();
        new Random(1).longs(20_000).forEach(key -> map.put(key, 0));
        byte[] body = Crafting.bodyOf(Saves.toBytes(map));
        // The rows of the 3,840 groups come last. With all overflow bits set, no key is ever lost.
        for (int group = 0; group < 3840; group++) {
            body[body.length - 3 - 2 * group] = -1;
        }
        byte[] crowded = Crafting.withBody(body);
        LoadOptions options = LoadOptions.STRICT.limit(150_000_000);
        // The multiplier's lowest digits follow its name and its tag. This changes a high one.
        body[new String(body, ISO_8859_1).indexOf("multiplier") + "multiplier".length() + 5] ^= 1;

        Saves.read(crowded, new LongLongMap(), options);
        assertRefused("LoadOptions.limit", crowded, new LongLongMap(), options.limit(4_000_000));
        assertRefused("LoadOptions.limit", Crafting.withBody(body), new LongLongMap(), options);
    }

    @Test
    void nodesMayNotNestWithoutEnd() {
        byte[] body = new byte[30_000];
        for (int at = 0; at < body.length; at += 3) {
            System.arraycopy(new byte[] {14, 2, 2}, 0, body, at, 3);
        }
        System.arraycopy(new byte[] {14, 1, 2, 'a', 'b', 2}, 0, body, 0, 6);

        assertRefused("nest too deep", Crafting.withBody(body));
    }

    private void assertRefused(String cause, byte[] bytes) {
        assertRefused(cause, bytes, target, LoadOptions.STRICT);
        assertEquals(IntList.of(7), target);
    }

    private static void assertRefused(
            String cause, byte[] bytes, Stateful into, LoadOptions options) {
        String message =
                assertThrows(SaveException.class, () -> Saves.read(bytes, into, options))
                        .getMessage();
        assertTrue(message.contains(cause), message);
    }
}
