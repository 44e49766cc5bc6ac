package dev.coffer.config;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.coffer.config.JsonSource.Document;
import dev.coffer.config.JsonSource.Folder;
import dev.coffer.memory.BudgetExceededException;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Turns the tokens of Jackson's parser into a tree. */
final class JsonReader {
    private static final JsonFactory FACTORY =
            JsonFactory.builder()
                    .enable(
                            JsonReadFeature.ALLOW_JAVA_COMMENTS,
                            JsonReadFeature.ALLOW_YAML_COMMENTS,
                            JsonReadFeature.ALLOW_TRAILING_COMMA,
                            JsonReadFeature.ALLOW_SINGLE_QUOTES,
                            JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
                    .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
                    .streamReadConstraints(
                            StreamReadConstraints.builder()
                                    .maxNestingDepth(JsonLimits.DEPTH)
                                    .maxDocumentLength(JsonLimits.TEXT_BYTES)
                                    .maxStringLength(JsonLimits.STRING_LENGTH)
                                    .maxNameLength(JsonLimits.KEY_LENGTH)
                                    .maxNumberLength(JsonLimits.NUMBER_LENGTH)
                                    .build())
                    .build();

    /** More text than this seldom fits a stream with narrow numbers, so none is tried. */
    private static final int MOST_TEXT_FOR_NARROW = 32 << 20;

    private static final int NO_KEY = -1;
    private static final byte[] NULL = Codes.ofNull();

    private final Names names;
    private final JsonTarget target;
    private final OpenKeys openKeys = new OpenKeys();
    private final CharsetEncoder encoder = StandardCharsets.UTF_8.newEncoder();
    private final int itemTag;
    private final int valueKey;

    private byte[] text = new byte[256];
    private int values;

    /** The key of the value that comes next, if it is in an object. */
    private int key = NO_KEY;

    private int depth;

    private JsonReader(Names names, JsonTarget target) {
        this.names = names;
        this.target = target;
        this.itemTag = names.keep(Names.encode(NodeKind.ITEM, false));
        this.valueKey = names.keep(Names.encode(NodeKind.VALUE, false));
    }

    /** Adds a root, or throws and leaves nothing in the store. */
    static Position read(Forest forest, JsonSource source, Residence residence) throws IOException {
        if (residence == Residence.BUILT) {
            try {
                return read(forest, source, new BuiltTarget(forest));
            } catch (BudgetExceededException tooWide) {
                // An open node cannot step down, and takes far less room in a stream.
                return read(forest, source, Residence.PACKED);
            }
        }
        if (source.bytes() <= MOST_TEXT_FOR_NARROW) {
            try {
                return read(forest, source, new PackedTarget(forest, residence, 3));
            } catch (RecordStream.TooLong tooLong) {
                // Only the stream can tell how much of the text repeats.
            }
        }
        return read(forest, source, new PackedTarget(forest, residence, 4));
    }

    private static Position read(Forest forest, JsonSource source, JsonTarget target)
            throws IOException {
        return forest.addingNames(
                () -> {
                    try (target) {
                        int known = forest.names.pool.size();
                        new JsonReader(forest.names, target).read(source);
                        forest.names.trimIfGrownSince(known);
                        return target.finish();
                    }
                });
    }

    private void read(JsonSource source) throws IOException {
        if (source instanceof Document document) {
            read(document);
            return;
        }
        open(NodeKind.OBJECT);
        for (Map.Entry<String, JsonSource> member : ((Folder) source).members().entrySet()) {
            key = names.keep(Names.encode(member.getKey(), false));
            read(member.getValue());
        }
        closeNode();
    }

    private void read(Document document) throws IOException {
        try (InputStream in = document.opener().open();
                JsonParser parser = FACTORY.createParser(in)) {
            try {
                readOnlyValue(parser);
            } catch (JsonProcessingException fault) {
                throw JsonFaults.of(fault, parser, document);
            }
        } catch (CharConversionException fault) {
            throw new JsonConfigException(document.name(), "this is no UTF-8 text");
        }
    }

    private void readOnlyValue(JsonParser parser) throws IOException {
        JsonToken token = parser.nextToken();
        if (token == null) {
            throw new JsonParseException(parser, JsonFaults.NO_JSON);
        }
        int outside = depth;
        take(token, parser);
        while (depth > outside) {
            take(parser.nextToken(), parser);
        }
        if (parser.nextToken() != null) {
            throw fault(parser, "a second value starts here; put the two into one array or object");
        }
    }

    private void take(JsonToken token, JsonParser parser) throws IOException {
        if (token == JsonToken.FIELD_NAME) {
            takeKey(parser);
        } else if (token.isStructEnd()) {
            if (token == JsonToken.END_OBJECT) {
                openKeys.closeObject();
            }
            closeNode();
        } else if (++values > JsonLimits.VALUES) {
            throw fault(parser, "one read takes at most " + JsonLimits.VALUES + " values");
        } else if (token == JsonToken.START_OBJECT) {
            openKeys.openObject();
            open(NodeKind.OBJECT);
        } else if (token == JsonToken.START_ARRAY) {
            open(NodeKind.ARRAY);
        } else {
            takeScalar(token, parser);
        }
    }

    private void takeKey(JsonParser parser) throws IOException {
        int length = encodeText(parser);
        key = names.keep(text, length);
        if (!openKeys.add(key)) {
            String name = Attributes.shown(parser.currentName());
            throw fault(parser, "this object already has the key \"" + name + "\"");
        }
    }

    private void takeScalar(JsonToken token, JsonParser parser) throws IOException {
        int length = token == JsonToken.VALUE_NULL ? NULL.length : encodeText(parser);
        byte[] code = token == JsonToken.VALUE_NULL ? NULL : text;
        if (token == JsonToken.VALUE_STRING && Codes.needsQuoting(code, length)) {
            code = Codes.quoted(code, length);
            length = code.length;
        }
        if (key != NO_KEY) {
            target.attribute(key, code, length);
            key = NO_KEY;
        } else if (depth > 0) {
            target.scalar(itemTag, valueKey, code, length);
        } else {
            open(NodeKind.SCALAR);
            target.attribute(valueKey, code, length);
            closeNode();
        }
    }

    private void open(NodeKind kind) {
        target.open(key != NO_KEY ? key : depth > 0 ? itemTag : 0, kind);
        key = NO_KEY;
        depth++;
    }

    private void closeNode() {
        target.closeNode();
        depth--;
    }

    /** Puts the token's text into {@link #text} as UTF-8, and returns its length there. */
    private int encodeText(JsonParser parser) throws IOException {
        char[] chars = parser.getTextCharacters();
        int from = parser.getTextOffset();
        int length = parser.getTextLength();
        if (text.length < length) {
            text = new byte[length];
        }
        // Most text is short and ASCII, and an encoder costs more to start than this does to
        // finish.
        int allBits = 0;
        for (int index = 0; index < length; index++) {
            allBits |= chars[from + index];
            text[index] = (byte) chars[from + index];
        }
        if (allBits < 0x80) {
            return length;
        }
        try {
            ByteBuffer encoded = encoder.encode(CharBuffer.wrap(chars, from, length));
            text = encoded.limit() > text.length ? new byte[encoded.limit()] : text;
            encoded.get(text, 0, encoded.limit());
            return encoded.limit();
        } catch (CharacterCodingException half) {
            throw fault(parser, "this text has half of a surrogate pair, which is no character");
        }
    }

    private static JsonParseException fault(JsonParser parser, String reason) {
        return new JsonParseException(parser, reason, parser.currentTokenLocation());
    }
}
