package dev.coffer.config;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import dev.coffer.config.JsonSource.Document;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Objects;

/** Words the errors of Jackson's parser for someone who has the file but not the program. */
final class JsonFaults {
    static final String NO_JSON = "there is no JSON here; write {} for no data";

    private JsonFaults() {}

    static JsonConfigException of(JsonProcessingException fault, JsonParser parser, Document text)
            throws IOException {
        if (isOnlyAMark(text)) {
            return new JsonConfigException(text.name(), 1, 1, NO_JSON);
        }
        JsonLocation at = Objects.requireNonNullElse(fault.getLocation(), parser.currentLocation());
        String reason =
                fault.getOriginalMessage()
                        .replaceAll("\\[Source: .*?; line: (\\d+), column: \\d+]", "line $1")
                        .replaceAll(", from `StreamReadConstraints.*?`|: enable `.*", "")
                        .replaceFirst(
                                "end-of-input in (FIELD_NAME|VALUE_STRING)",
                                "end-of-input in a key or a string")
                        .replaceFirst(
                                "^Invalid UTF-8", "this file must be saved as UTF-8: invalid");
        return new JsonConfigException(text.name(), at.getLineNr(), columnOf(at, text), reason);
    }

    /** The parser knows a byte order mark only in a text of four bytes or more. */
    private static boolean isOnlyAMark(Document text) throws IOException {
        try (InputStream in = text.opener().open()) {
            return HexFormat.of().formatHex(in.readNBytes(4)).matches("efbbbf|fffe|feff");
        }
    }

    /** In UTF-8 the parser counts bytes, and a byte order mark too. An editor counts characters. */
    private static int columnOf(JsonLocation at, Document text) throws IOException {
        int before = at.getColumnNr() - 1;
        if (before <= 0 || at.getByteOffset() < before) {
            return Math.max(at.getColumnNr(), 1);
        }
        try (InputStream in = text.opener().open()) {
            in.skipNBytes(Math.min(at.getByteOffset() - before, text.bytes()));
            String line = new String(in.readNBytes(before), StandardCharsets.UTF_8);
            return line.codePointCount(0, line.length()) + (line.startsWith("\uFEFF") ? 0 : 1);
        }
    }
}
