package dev.coffer.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteConstraints;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.core.util.Separators.Spacing;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayDeque;

/** Writes a tree of JSON as text. It does not recurse, so depth does not matter. */
final class JsonWriter {
    /** Output that an error has cut short must not be closed into valid JSON. */
    private static final JsonFactory FACTORY =
            JsonFactory.builder()
                    .disable(
                            StreamWriteFeature.AUTO_CLOSE_TARGET,
                            StreamWriteFeature.AUTO_CLOSE_CONTENT)
                    .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                    .streamWriteConstraints(
                            StreamWriteConstraints.builder()
                                    .maxNestingDepth(Integer.MAX_VALUE)
                                    .build())
                    .build();

    private static final DefaultIndenter LINES = new DefaultIndenter("  ", "\n");
    private static final DefaultPrettyPrinter LAYOUT =
            new DefaultPrettyPrinter(
                            Separators.createDefaultInstance()
                                    .withObjectFieldValueSpacing(Spacing.AFTER)
                                    .withObjectEmptySeparator("")
                                    .withArrayEmptySeparator(""))
                    .withObjectIndenter(LINES)
                    .withArrayIndenter(LINES);

    private final JsonGenerator json;
    private final ArrayDeque<Open> path = new ArrayDeque<>();

    /** An object or an array whose members are being written. */
    private static final class Open {
        final Position node;
        final int[] members;
        int done;

        Open(Position node) {
            this.node = node;
            this.members = node.members(false);
        }
    }

    private JsonWriter(JsonGenerator json) {
        this.json = json;
    }

    static void write(Position top, OutputStream out, boolean indented) throws IOException {
        try (JsonGenerator json = FACTORY.createGenerator(out)) {
            if (indented) {
                json.setPrettyPrinter(LAYOUT.createInstance());
            }
            JsonWriter writer = new JsonWriter(json);
            writer.start(top);
            while (!writer.path.isEmpty()) {
                writer.goOn(writer.path.getLast());
            }
            json.writeRaw(indented ? "\n" : "");
        }
    }

    private void start(Position node) throws IOException {
        node.check();
        switch (node.kind()) {
            case TAG ->
                    throw JsonRules.refusal(
                            new Config(node),
                            "is no JSON: start such a tree with JsonConfig.parse(\"{}\", store)");
            case SCALAR -> writeValue(node, 0);
            case OBJECT -> {
                json.writeStartObject();
                path.addLast(new Open(node));
            }
            case ARRAY -> {
                json.writeStartArray();
                path.addLast(new Open(node));
            }
        }
    }

    private void goOn(Open open) throws IOException {
        boolean inObject = json.getOutputContext().inObject();
        if (open.done == open.members.length) {
            path.removeLast();
            if (inObject) {
                json.writeEndObject();
            } else {
                json.writeEndArray();
            }
            return;
        }
        int member = open.members[open.done++];
        if (inObject) {
            json.writeFieldName(open.node.forest.names.get(open.node.nameOf(member)));
        }
        if (member < 0) {
            start(open.node.child(~member));
        } else {
            writeValue(open.node, member);
        }
    }

    private void writeValue(Position node, int attribute) throws IOException {
        byte[] code = node.codeAt(attribute);
        String text = Values.decode(code).text();
        switch (Literals.kindOf(code, 0, code.length)) {
            case STRING -> json.writeString(text);
            case NUMBER -> json.writeNumber(text);
            case BOOLEAN -> json.writeBoolean(Boolean.parseBoolean(text));
            case NULL -> json.writeNull();
        }
    }
}
