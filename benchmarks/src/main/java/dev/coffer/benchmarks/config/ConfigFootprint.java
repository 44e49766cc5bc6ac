package dev.coffer.benchmarks.config;

import dev.coffer.config.Config;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.JsonConfig;
import dev.coffer.config.Residence;
import dev.coffer.config.wml.Wml;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.openjdk.jol.info.GraphLayout;

/** The heap that a game's data retains, by JOL, once every node has been read. */
public final class ConfigFootprint {
    private ConfigFootprint() {}

    public static Map<String, Long> bytesByForm() {
        Map<String, Long> bytes = new LinkedHashMap<>();
        try (ConfigStore store = new ConfigStore()) {
            Config root = Wml.parse(GameData.coreText(), "core", store);
            for (Residence residence : Residence.values()) {
                root.moveTo(residence);
                Wml.write(root, OutputStream.nullOutputStream());
                bytes.put(
                        "Coffer, " + residence.name().toLowerCase(Locale.ROOT),
                        retainedBy(root, GameData.folder().resolve("data/_main.cfg")));
            }
            bytes.put(
                    "TreeMap",
                    GraphLayout.parseInstance(PlainNode.parse(GameData.coreText())).totalSize());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes;
    }

    public static Map<String, Long> jsonBytesByForm() {
        Map<String, Long> bytes = new LinkedHashMap<>();
        Path folder = JsonData.folder();
        try {
            for (Residence residence : Residence.values()) {
                try (ConfigStore store = new ConfigStore()) {
                    Config root = JsonConfig.read(folder, store, residence);
                    JsonConfig.write(root, OutputStream.nullOutputStream());
                    bytes.put(
                            "Coffer, " + residence.name().toLowerCase(Locale.ROOT),
                            retainedBy(root, folder.resolve("version.json")));
                }
            }
            bytes.put(
                    "Jackson", GraphLayout.parseInstance(JsonData.jacksonTree(folder)).totalSize());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return bytes;
    }

    /** Any open file leads to the JVM's own list of cleaners, which a tree does not retain. */
    private static long retainedBy(Config root, Path anyFile) throws IOException {
        try (RandomAccessFile other = new RandomAccessFile(anyFile.toFile(), "r")) {
            return GraphLayout.parseInstance(root, other).totalSize()
                    - GraphLayout.parseInstance(other).totalSize();
        }
    }
}
