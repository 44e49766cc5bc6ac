package dev.coffer.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.coffer.internal.difference.Wording;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A save as JSON: a node is an object, and rows are an array. */
final class SaveJson {
    private static final String KIND = "@kind";

    private final JsonGenerator json;
    private final boolean withArrangement;

    private SaveJson(JsonGenerator json, boolean withArrangement) {
        this.json = json;
        this.withArrangement = withArrangement;
    }

    static void print(SavedNode save, boolean withArrangement, PrintWriter out) throws IOException {
        JsonMapper mapper =
                JsonMapper.builder()
                        .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                        .disable(SerializationFeature.FLUSH_AFTER_WRITE_VALUE)
                        .build();
        JsonGenerator json = mapper.createGenerator(out).useDefaultPrettyPrinter();
        new SaveJson(json, withArrangement).write(save);
        json.writeRaw('\n');
        json.flush();
    }

    private void write(@Nullable Object value) throws IOException {
        if (value instanceof SavedNode node) {
            json.writeStartObject();
            json.writeStringField(KIND, node.kind);
            List<String> labels = Wording.labelsOf(node, KIND);
            for (int field = 0; field < labels.size(); field++) {
                if (withArrangement || !node.isArrangement(field)) {
                    json.writeFieldName(labels.get(field));
                    write(node.valueAt(field));
                }
            }
            json.writeEndObject();
        } else if (value instanceof SavedRows rows) {
            json.writeStartArray();
            for (int row = 0; row < rows.count; row++) {
                writeRow(rows.columns(), row);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    private void writeRow(List<SavedColumn> columns, int row) throws IOException {
        if (columns.size() == 1) {
            write(columns.getFirst().valueAt(row));
            return;
        }
        json.writeStartObject();
        for (SavedColumn column : columns) {
            json.writeFieldName(column.name);
            write(column.valueAt(row));
        }
        json.writeEndObject();
    }
}
