package dev.coffer.benchmarks.config;

import dev.coffer.config.Config;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.Residence;
import dev.coffer.config.wml.Wml;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jol.info.GraphLayout;

/** The heap that the core data retains, by JOL, once every node has been read. */
public final class ConfigFootprint {
    private ConfigFootprint() {}

    public static Map<String, Long> bytesByForm() {
        Map<String, Long> bytes = new LinkedHashMap<>();
        try (ConfigStore store = new ConfigStore()) {
            Config root = Wml.parse(GameData.coreText(), "core", store);
            for (Residence residence : Residence.values()) {
                root.moveTo(residence);
                Wml.write(root, OutputStream.nullOutputStream());
                bytes.put("Coffer, " + residence.name().toLowerCase(Locale.ROOT), retainedBy(root));
            }
            bytes.put(
                    "TreeMap",
                    GraphLayout.parseInstance(PlainNode.parse(GameData.coreText())).totalSize());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes;
    }

    /** Any open file leads to the JVM's own list of cleaners, which a tree does not retain. */
    private static long retainedBy(Config root) throws IOException {
        try (RandomAccessFile other =
                new RandomAccessFile(GameData.folder().resolve("data/_main.cfg").toFile(), "r")) {
            return GraphLayout.parseInstance(root, other).totalSize()
                    - GraphLayout.parseInstance(other).totalSize();
        }
    }
}
