package dev.coffer.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.coffer.config.Config;
import dev.coffer.config.ConfigPath;
import dev.coffer.config.JsonConfig;
import dev.coffer.config.NodeKind;
import dev.coffer.config.ValueKind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes a query's matches as they are found, with some keys or, for null, all. With no query, the
 * root is the match.
 */
record ConfigMatches(@Nullable ConfigPath query, Config root, @Nullable List<String> keys) {
    private interface MatchWriter {
        void write(Config node, String path) throws IOException;
    }

    /** Returns the number of matches. */
    long writeLines(OutputStream out) throws IOException {
        long count =
                writeEach(
                        (node, path) ->
                                out.write(lineFor(node, path).getBytes(StandardCharsets.UTF_8)));
        out.flush();
        return count;
    }

    /** Returns the number of matches. */
    long writeJson(OutputStream out) throws IOException {
        try (JsonGenerator json = ConfigJson.FACTORY.createGenerator(out)) {
            json.writeStartArray();
            long count = writeEach((node, path) -> writeObject(node, path, json));
            json.writeEndArray();
            json.writeRaw('\n');
            return count;
        }
    }

    private long writeEach(MatchWriter writer) {
        if (query == null) {
            ConfigOutputFailure.wrap(() -> writer.write(root, "."));
            return 1;
        }
        long[] count = {0};
        query.forEachMatchWithPath(
                root,
                (node, path) -> {
                    ConfigOutputFailure.wrap(() -> writer.write(node, path));
                    count[0]++;
                });
        return count[0];
    }

    private String lineFor(Config node, String path) {
        return keysOf(node).stream()
                .map(key -> "\t" + ConfigText.escaped(key + "=" + textOf(node, key)))
                .collect(Collectors.joining("", ConfigText.escaped(path), "\n"));
    }

    private void writeObject(Config node, String path, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("path", path);
        json.writeObjectFieldStart("attributes");
        for (String key : keysOf(node)) {
            json.writeFieldName(key);
            if (node.has(key) && node.kindOf(key) == ValueKind.STRING) {
                json.writeString(node.get(key));
            } else {
                json.writeRawValue(textOf(node, key));
            }
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private static String textOf(Config node, String key) {
        return node.has(key) ? node.getOrDefault(key, "null") : JsonConfig.toText(node.child(key));
    }

    private static boolean hasMember(Config node, String key) {
        return node.has(key) || (node.kind() == NodeKind.OBJECT && node.childOrNull(key) != null);
    }

    private List<String> keysOf(Config node) {
        return keys == null
                ? node.keys()
                : keys.stream()
                        .map(String::strip)
                        .distinct()
                        .filter(key -> hasMember(node, key))
                        .toList();
    }
}
