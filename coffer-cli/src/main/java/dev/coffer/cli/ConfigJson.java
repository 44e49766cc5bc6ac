package dev.coffer.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import dev.coffer.config.Config;
import dev.coffer.config.ConfigSink;
import dev.coffer.config.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Writes trees as JSON. A value is its untranslated text. */
final class ConfigJson implements ConfigSink {
    /** Output that an error has cut short must not be closed into valid JSON. */
    static final JsonFactory FACTORY =
            JsonFactory.builder()
                    .disable(
                            StreamWriteFeature.AUTO_CLOSE_TARGET,
                            StreamWriteFeature.AUTO_CLOSE_CONTENT)
                    .streamWriteConstraints(
                            StreamWriteConstraints.builder()
                                    .maxNestingDepth(Integer.MAX_VALUE)
                                    .build())
                    .build();

    private final JsonGenerator json;

    private ConfigJson(JsonGenerator json) {
        this.json = json;
    }

    static void writeTree(Config root, OutputStream out) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            ConfigJson sink = new ConfigJson(json);
            sink.startNode(root.tag());
            root.writeTo(sink);
            sink.closeChild();
            json.writeRaw('\n');
        }
    }

    @Override
    public void openChild(byte[] tag, int from, int to) {
        ConfigOutputFailure.wrap(
                () -> {
                    endAttributes();
                    startNode(text(tag, from, to));
                });
    }

    @Override
    public void reopenChild(byte[] tag, int from, int to) {
        throw new UnsupportedOperationException("a finished tree reopens nothing");
    }

    @Override
    public void closeChild() {
        ConfigOutputFailure.wrap(
                () -> {
                    endAttributes();
                    json.writeEndArray();
                    json.writeEndObject();
                });
    }

    @Override
    public void attribute(
            byte[] key, int keyFrom, int keyTo, byte[] text, int textFrom, int textTo) {
        ConfigOutputFailure.wrap(
                () ->
                        json.writeStringField(
                                text(key, keyFrom, keyTo), text(text, textFrom, textTo)));
    }

    @Override
    public void attribute(byte[] key, int keyFrom, int keyTo, Value value) {
        ConfigOutputFailure.wrap(
                () -> json.writeStringField(text(key, keyFrom, keyTo), value.text()));
    }

    private void startNode(String tag) throws IOException {
        json.writeStartObject();
        json.writeStringField("tag", tag);
        json.writeObjectFieldStart("attributes");
    }

    private void endAttributes() throws IOException {
        if (json.getOutputContext().inObject()) {
            json.writeEndObject();
            json.writeArrayFieldStart("children");
        }
    }

    private static String text(byte[] bytes, int from, int to) {
        return new String(bytes, from, to - from, StandardCharsets.UTF_8);
    }
}
