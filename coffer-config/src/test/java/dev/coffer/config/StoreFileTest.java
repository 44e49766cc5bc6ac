package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.config.wml.Wml;
import dev.coffer.memory.Budget;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoreFileTest {
    /**
     * What {@link #sample} with two units is in format version 1. Every later Coffer must open it.
     */
    private static final String VERSION_1 =
            "89434f460d0a1a0a0000000100000003000000660000004600000058aa9cf86009b05d06"
                    + "01300f01343a67616d65363a556e69742030020000000000010000120000000000020000"
                    + "480001310f01343a67616d65363a556e6974203112000026000028000048000000004300"
                    + "00c001041b000002000038000002000003026964046e616d6504756e6974b001c6fa";

    private static final String JSON =
            "{\"z\":1.50,\"list\":[7,\"7\",null,{\"id\":true},[]],\"\":\"x\",\"id\":1e3}";

    /** What {@link #JSON} is in format version 2. Every later Coffer must open it. */
    private static final String VERSION_2 =
            "89434f460d0a1a0a00000002000000030000009f000000760000008811cb813ac589e6d3"
                    + "0100600100000000000700c1290005012d313a370000000e00002d0001010000001c0000"
                    + "29000474727565010020030000032b00002600002c000000403a00001800000040020000"
                    + "42000097020a0600001400001e00003200003d0000017803316533030020000000030000"
                    + "050000040000030005026300009600d15f00005d0000f3020248000006017a0576616c75"
                    + "65046974656d026964046c697374009dfa5b4d";

    @TempDir Path folder;

    private final FillingDisk disk = new FillingDisk();

    @Test
    void aFileOfVersionTwoOpensAndIsWhatIsWritten() throws IOException {
        try (ConfigStore store = new ConfigStore()) {
            Config opened = store.open(Files.write(folder.resolve("old"), versionTwo()));
            assertEquals(JSON, JsonConfig.toText(opened));
            JsonConfig.parse(JSON, store).save(folder.resolve("new"));
        }
        assertEquals(
                VERSION_2, HexFormat.of().formatHex(Files.readAllBytes(folder.resolve("new"))));
    }

    @Test
    void aFileInsideAJarOpensByItsPathAndAsAResource() throws IOException {
        Path jar = folder.resolve("game.jar");
        Path scratch = Files.createDirectory(folder.resolve("scratch"));
        try (ConfigStore store = new ConfigStore(Budget.root("jar"), scratch)) {
            Config byPath;
            try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
                Path inside = Files.write(zip.getPath("units.store"), saved(5_000));
                assertTrue(ConfigStore.isStoreFile(inside));
                byPath = store.open(inside);
                assertThrows(FileSystemException.class, () -> byPath.save(inside));
            }
            assertTrue(byPath.contentEquals(sample(store, 5_000)));
            try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
                    InputStream in = loader.getResourceAsStream("units.store")) {
                assertTrue(store.open(in, "units").contentEquals(byPath));
                assertThrows(
                        NoSuchFileException.class,
                        () -> store.open(loader.getResourceAsStream("absent"), "absent"));
            }
        }
        try (Stream<Path> left = Files.list(scratch)) {
            assertEquals(0, left.count());
        }
    }

    @Test
    void aStreamThatIsCutOrHasNoEndIsRefused() {
        InputStream zeros =
                new InputStream() {
                    @Override
                    public int read() {
                        return 0;
                    }

                    @Override
                    public int read(byte[] into, int from, int count) {
                        return count;
                    }
                };
        try (ConfigStore store = new ConfigStore()) {
            for (InputStream in :
                    List.of(
                            new SequenceInputStream(new ByteArrayInputStream(versionTwo()), zeros),
                            new ByteArrayInputStream(versionTwo(), 0, 20),
                            zeros)) {
                StoreFileException refusal =
                        assertThrows(StoreFileException.class, () -> store.open(in, "units"));
                assertTrue(String.valueOf(refusal.getMessage()).startsWith("units: "));
            }
        }
    }

    @Test
    void aFileOfVersionOneOpens() throws IOException {
        try (ConfigStore store = new ConfigStore()) {
            Config opened = store.open(Files.write(folder.resolve("old"), versionOne()));
            assertTrue(opened.contentEquals(sample(store, 2)));
            assertEquals(1, opened.child(1).getInt("id", 0));
            assertEquals(ValueKind.STRING, opened.child(1).kindOf("id"));
        }
    }

    @Test
    void everyChangedByteAndEveryCutIsRefused() throws IOException {
        byte[] good = saved(150);
        assertTrue(good.length > PagedFile.PAGE_BYTES);
        for (int at = 0; at < good.length; at += at < 64 ? 1 : 7) {
            byte[] changed = good.clone();
            changed[at] ^= (byte) (1 << at % 8);
            refusalOf(changed);
            assertTrue(refusalOf(Arrays.copyOf(good, at)).contains("truncated"));
        }
    }

    @Test
    void aNewerFileAndOneCopiedAsTextSayWhy() throws IOException {
        byte[] newer = saved(2);
        String asText = new String(newer, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
        assertTrue(refusalOf(asText.getBytes(StandardCharsets.ISO_8859_1)).contains("line ends"));
        newer[11] = 3;
        assertTrue(refusalOf(newer).contains("format version 3"));
    }

    @Test
    void openingReadsOnlyWhatIsAskedFor() throws IOException {
        assertTrue(saved(20_000).length > 700_000);
        try (ConfigStore store = onCountingDisk()) {
            assertEquals(12_345, store.open(folder.resolve("saved")).child(12_345).getInt("id", 0));
            assertTrue(
                    disk.bytesRead > 0 && disk.bytesRead <= 8 * PagedFile.PAGE_BYTES,
                    "read " + disk.bytesRead);
        }
    }

    @Test
    void aFullDiskLosesNeitherTheOldFileNorTheTree() throws IOException {
        byte[] old = saved(2);
        try (ConfigStore store = onCountingDisk()) {
            Config tree = sample(store, 1000);
            tree.child(5).moveTo(Residence.STORED);
            disk.room = 10_000;
            assertThrows(IOException.class, () -> tree.save(folder.resolve("saved")));
            disk.room = 10_000;
            assertThrows(UncheckedIOException.class, () -> tree.moveTo(Residence.STORED));
            assertTrue(tree.contentEquals(sample(store, 1000)));
            disk.room = Long.MAX_VALUE;
            tree.moveTo(Residence.STORED);
            assertTrue(tree.contentEquals(sample(store, 1000)));
        }
        assertArrayEquals(old, Files.readAllBytes(folder.resolve("saved")));
        try (Stream<Path> files = Files.list(folder)) {
            assertEquals(List.of(folder.resolve("saved")), files.toList());
        }
    }

    @Test
    void aPageOfAnotherFileIsRefused() throws IOException {
        Path file = folder.resolve("overwritten");
        Path other = folder.resolve("other");
        try (ConfigStore store = new ConfigStore()) {
            Config tree = sample(store, 1000);
            tree.save(file);
            tree.child(0).set("id", "x");
            tree.save(other);
            Config opened = store.open(file);
            Files.write(file, Files.readAllBytes(other));
            assertThrows(StoreFileException.class, () -> opened.child(0).get("id"));
        }
    }

    @Test
    void damageFoundWhileWritingWmlIsNoFaultOfTheOutput() throws IOException {
        byte[] bytes = saved(1000);
        bytes[100] ^= 1;
        try (ConfigStore store = new ConfigStore()) {
            Config opened = store.open(Files.write(folder.resolve("bad"), bytes));
            assertThrows(
                    StoreFileException.class,
                    () -> Wml.write(opened, OutputStream.nullOutputStream()));
        }
    }

    static byte[] versionOne() {
        return HexFormat.of().parseHex(VERSION_1);
    }

    static byte[] versionTwo() {
        return HexFormat.of().parseHex(VERSION_2);
    }

    private static Config sample(ConfigStore store, int units) {
        Config root = store.newRoot();
        for (int unit = 0; unit < units; unit++) {
            root.addChild("unit")
                    .set("id", unit)
                    .set("name", Value.translatable("game", "Unit " + unit));
        }
        return root;
    }

    private byte[] saved(int units) throws IOException {
        try (ConfigStore store = new ConfigStore()) {
            sample(store, units).save(folder.resolve("saved"));
        }
        return Files.readAllBytes(folder.resolve("saved"));
    }

    private String refusalOf(byte[] bytes) throws IOException {
        Path file = Files.write(folder.resolve("bad"), bytes);
        try (ConfigStore store = new ConfigStore()) {
            return assertThrows(
                            StoreFileException.class,
                            () -> store.open(file).moveTo(Residence.BUILT))
                    .getMessage();
        }
    }

    private ConfigStore onCountingDisk() {
        return new ConfigStore(Budget.root("disk"), folder, disk);
    }
}
