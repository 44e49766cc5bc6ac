package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

/**
 * Changes a store file and then mends its checksums, so that the reader's other checks are all that
 * is left.
 */
class StoreFileFuzzTest {
    private static final int HEADER = StoreFile.HEADER_BYTES;

    /**
     * Each two bytes are a place and its new value. With {@code JAZZER_FUZZ=1}, Jazzer looks for
     * more.
     */
    @FuzzTest(maxDuration = "1m")
    void changedFile(byte[] changes) throws IOException {
        opens(changes);
        opens(StoreFileTest.versionTwo(), changes);
    }

    @Test
    void seededChangesAreReadWholeOrRefused() throws IOException {
        Random random = new Random(1);
        int opened = 0;
        for (int round = 0; round < 1500; round++) {
            byte[] changes = new byte[2 + 2 * random.nextInt(2)];
            random.nextBytes(changes);
            changes[1] = (byte) (changes[1] >> random.nextInt(8));
            byte[] file = round % 2 == 0 ? StoreFileTest.versionOne() : StoreFileTest.versionTwo();
            opened += opens(file, changes) ? 1 : 0;
        }
        assertTrue(opened > 100 && opened < 1400, opened + " opened");
    }

    @Test
    void aWidenedValueThatIsNoUtf8IsRefused() throws IOException {
        // The first name's code starts after the string "0" and its own length.
        byte code = (byte) (HEADER + 3);
        assertFalse(opens(new byte[] {code, 2, (byte) (code + 1), (byte) 0xff}));
    }

    @Test
    void aChangedValueIsStillAValue() throws IOException {
        assertTrue(opens(new byte[] {(byte) (HEADER + 1), 'x'}));
    }

    private static boolean opens(byte[] changes) throws IOException {
        return opens(StoreFileTest.versionOne(), changes);
    }

    private static boolean opens(byte[] good, byte[] changes) throws IOException {
        Path file = Files.createTempFile("fuzz", ".store");
        try (ConfigStore store = new ConfigStore()) {
            write(file, good, changes);
            Config root = store.open(file);
            int nodes = root.query("//*[id!=x]").size() + root.query("//*[id=x]").size();
            ConfigProfile profile = ConfigProfile.of(root, 1);
            assertEquals(nodes + 1, profile.nodes());
            String json = jsonOf(root);
            root.moveTo(Residence.BUILT);
            root.moveTo(Residence.PACKED);
            assertEquals(json, jsonOf(root));
            assertEquals(profile, ConfigProfile.of(root, 1));
            return true;
        } catch (StoreFileException refused) {
            return false;
        } finally {
            Files.delete(file);
        }
    }

    private static String jsonOf(Config root) {
        return root.kind() == NodeKind.TAG ? "" : JsonConfig.toText(root);
    }

    private static void write(Path file, byte[] bytes, byte[] changes) throws IOException {
        for (int at = 0; at + 1 < changes.length; at += 2) {
            bytes[Byte.toUnsignedInt(changes[at]) % bytes.length] = changes[at + 1];
        }
        try (RandomAccessFile raw = new RandomAccessFile(file.toFile(), "rw")) {
            PagedFile paged = new PagedFile("fuzz", new PlainFile(raw));
            paged.write(0, bytes, HEADER - Integer.BYTES);
            paged.fingerprint = ByteBuffer.wrap(bytes).getInt(HEADER - 2 * Integer.BYTES);
            paged.write(
                    HEADER,
                    Arrays.copyOfRange(bytes, HEADER, bytes.length),
                    bytes.length - HEADER - Integer.BYTES);
        }
    }
}
