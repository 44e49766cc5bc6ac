package dev.coffer.config.wml;

import dev.coffer.config.Config;
import dev.coffer.config.ConfigBuilder;
import dev.coffer.config.ConfigStore;
import dev.coffer.config.Residence;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.Consumer;

/**
 * Reads WML into a {@link Config}, and writes one as the game does. A read that throws adds nothing
 * to its store.
 */
public final class Wml {
    private Wml() {}

    /**
     * Preprocesses and parses a file or a folder into a new store with no limit. The tree is built.
     */
    public static Config read(Path path) throws IOException {
        return read(path, WmlOptions.defaults());
    }

    /** Does {@link #read(Path)} with roots, defines or other options. */
    public static Config read(Path path, WmlOptions options) throws IOException {
        return read(path, options, new ConfigStore());
    }

    /** Reads into a store. The tree is built, as far as the store's budget allows. */
    public static Config read(Path path, WmlOptions options, ConfigStore store) throws IOException {
        try (ConfigBuilder builder = store.builder()) {
            WmlReader.read(path, options, builder);
            return builder.finish();
        }
    }

    /** Reads into a store, and leaves the tree in a state. */
    public static Config read(Path path, WmlOptions options, ConfigStore store, Residence residence)
            throws IOException {
        try (ConfigBuilder builder = store.builder()) {
            WmlReader.read(path, options, builder);
            return builder.finish(residence);
        }
    }

    /**
     * Parses a file with no preprocessing: a saved game, plain or compressed, or what {@link
     * #write} wrote.
     */
    public static Config parse(Path file) throws IOException {
        return read(file, WmlOptions.defaults().withRaw(true));
    }

    /** Parses text into a store, with no preprocessing. The name is for errors. */
    public static Config parse(byte[] text, String name, ConfigStore store) {
        try (ConfigBuilder builder = store.builder()) {
            WmlReader.parse(text, name, builder);
            return builder.finish();
        }
    }

    /** Writes a node's contents, without its own tag. It flushes the stream, and leaves it open. */
    public static void write(Config node, OutputStream out) throws IOException {
        write(node, out, warning -> {});
    }

    /** Does the same, and tells a consumer of whatever WML cannot express or will not read back. */
    public static void write(Config node, OutputStream out, Consumer<String> warnings)
            throws IOException {
        WmlWriter writer = new WmlWriter(out, warnings);
        try {
            node.writeTo(writer);
        } catch (WmlWriter.OutputFailure failure) {
            throw failure.getCause();
        }
        writer.flush();
    }
}
