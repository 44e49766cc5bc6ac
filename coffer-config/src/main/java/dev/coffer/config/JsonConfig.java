package dev.coffer.config;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;

/**
 * Reads JSON into a {@link Config} tree, writes it back, and binds it to records. {@link NodeKind}
 * says how the tree holds it.
 *
 * <p>The text may have a byte order mark, comments, trailing commas, single quotes and unquoted
 * keys. A fault in it, or more of it than the limits allow, throws {@link JsonConfigException}. A
 * read that throws leaves nothing in the store.
 */
public final class JsonConfig {
    private JsonConfig() {}

    /**
     * Reads a file or a folder into a new store with no limit. The tree is packed. A folder becomes
     * an object, with a member for each JSON file in it and for each folder that has some.
     */
    public static Config read(Path path) throws IOException {
        return read(path, new ConfigStore());
    }

    /** Reads into a store. The tree is packed, or stored if the budget has no room for that. */
    public static Config read(Path path, ConfigStore store) throws IOException {
        return read(path, store, Residence.PACKED);
    }

    /**
     * Reads straight into a state. What the budget has no room for in that state steps down as it
     * is read.
     */
    public static Config read(Path path, ConfigStore store, Residence residence)
            throws IOException {
        return read(JsonSource.of(path, null), path.toString(), store, residence);
    }

    /**
     * Reads a file or a folder that is to be {@linkplain Config#overlaidWith(Config) laid over} a
     * base, into the base's store. Each file of a folder gets the key that the base's file has.
     */
    public static Config readMod(Path mod, Config base) throws IOException {
        return read(JsonSource.of(mod, base), mod.toString(), base.store(), Residence.PACKED);
    }

    /** Does {@link #read(Path, ConfigStore)} for a file's bytes. The name is for errors. */
    public static Config parse(byte[] text, String name, ConfigStore store) {
        return parse(text, name, store, Residence.PACKED);
    }

    /** Does {@link #read(Path, ConfigStore, Residence)} for a file's bytes. */
    public static Config parse(byte[] text, String name, ConfigStore store, Residence residence) {
        try {
            return read(JsonSource.Document.of(text, name), name, store, residence);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Reads a string into a store. The tree is packed. */
    public static Config parse(String text, ConfigStore store) {
        Value.checkEncodable(text);
        return parse(text.getBytes(StandardCharsets.UTF_8), "the text", store);
    }

    /** Returns whether a file is named as those that a read of a folder takes. */
    public static boolean isJsonFile(Path file) {
        return JsonFolders.isJsonName(file);
    }

    /**
     * Writes a node as indented JSON in UTF-8. It flushes the stream, and leaves it open.
     *
     * @throws IllegalArgumentException if the node is a {@link NodeKind#TAG}
     */
    public static void write(Config node, OutputStream out) throws IOException {
        JsonWriter.write(node.position, out, true);
    }

    /** Returns a node as JSON on one line, with no spaces. */
    public static String toText(Config node) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            JsonWriter.write(node.position, out, false);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return out.toString(StandardCharsets.UTF_8);
    }

    /**
     * Makes a record of a node of JSON, or an array of records of a JSON array. Each component
     * takes the key of its name, and must have a value unless it is an {@code Optional} or marked
     * {@code @Nullable}. Other keys are ignored. Jackson's annotations apply.
     *
     * @throws BindingException if a value is missing or of the wrong kind, or a constructor throws
     */
    public static <T> T bind(Config node, Class<T> type) {
        return JsonBinder.bind(node, type);
    }

    private static Config read(
            JsonSource source, String name, ConfigStore store, Residence residence)
            throws IOException {
        Objects.requireNonNull(residence, "residence");
        JsonLimits.checkTextBytes(source.bytes(), name);
        return new Config(JsonReader.read(store.forest, source, residence));
    }
}
