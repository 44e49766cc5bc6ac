package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.coffer.memory.Budget;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Makes the same random edits to a config and to Jackson's tree, and compares their texts. */
class JsonModelTest {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final List<String> TEXTS = List.of("", "5", "null", "true", "é", "a b", "1e3");

    @TempDir Path folder;

    private final Random random = new Random(20);

    @Test
    void editsAndMovesKeepTheTextOfTheModel() throws IOException {
        for (int round = 0; round < 30; round++) {
            // Every third root is too wide for a node's plain arrays.
            JsonNode model = object(3, round % 3 == 0 ? 700 : 8);
            Budget budget = Budget.root("json", round % 2 == 0 ? 1 << 30 : 300_000);
            try (ConfigStore store = new ConfigStore(budget, folder)) {
                byte[] text = model.toString().getBytes(StandardCharsets.UTF_8);
                Config root = JsonConfig.parse(text, "model", store, residence());
                for (int step = 0; step < 150; step++) {
                    editSomewhere(root, model);
                }
                assertEquals(model.toString(), JsonConfig.toText(root));
                root.save(folder.resolve("saved"));
                assertEquals(
                        model.toString(), JsonConfig.toText(store.open(folder.resolve("saved"))));
            }
            assertEquals(0, budget.bytes());
        }
    }

    private void editSomewhere(Config node, JsonNode model) {
        if (node.childCount() > 0 && random.nextInt(3) > 0) {
            int index = random.nextInt(node.childCount());
            Config child = node.child(index);
            JsonNode twin = model.isArray() ? model.get(index) : model.get(child.tag());
            if (twin.isContainerNode()) {
                editSomewhere(child, twin);
                return;
            }
        }
        if (random.nextInt(5) == 0) {
            node.moveTo(random.nextBoolean() ? Residence.PACKED : Residence.STORED);
        } else if (model instanceof ObjectNode object) {
            edit(node, object);
        } else {
            edit(node, (ArrayNode) model);
        }
    }

    private void edit(Config node, ObjectNode model) {
        String key = key(model.size() + 3);
        JsonNode value = value(2);
        if (model.has(key) && (model.get(key).isContainerNode() || value.isContainerNode())) {
            if (!node.removeAttribute(key)) {
                node.child(key).remove();
            }
            model.remove(key);
        } else if (value.isContainerNode()) {
            insertOrAppend(node, model, key, value);
        } else {
            set(node, key, value);
            model.set(key, value);
        }
    }

    private void insertOrAppend(Config node, ObjectNode model, String key, JsonNode value) {
        if (node.childCount() == 0 || random.nextBoolean()) {
            node.addCopy(key, JsonConfig.parse(value.toString(), new ConfigStore()));
            model.set(key, value);
            return;
        }
        int index = random.nextInt(node.childCount());
        String next = node.child(index).tag();
        node.addChild(index, key);
        ObjectNode old = NODES.objectNode().setAll(model);
        model.removeAll();
        old.forEachEntry(
                (name, member) -> {
                    if (name.equals(next)) {
                        model.putObject(key);
                    }
                    model.set(name, member);
                });
    }

    private void edit(Config node, ArrayNode model) {
        int index = random.nextInt(model.size() + 1);
        switch (random.nextInt(4)) {
            case 0 -> {
                node.addChild(index, "item");
                model.insertObject(index);
            }
            case 1 -> {
                node.addArray("item");
                model.addArray();
            }
            case 2 -> {
                JsonNode value = value(0);
                set(node.addScalar(), "value", value);
                model.add(value);
            }
            default -> {
                if (model.remove(index) != null) {
                    node.child(index).remove();
                }
            }
        }
    }

    private static void set(Config node, String key, JsonNode value) {
        switch (value.getNodeType()) {
            case NULL -> node.setNull(key);
            case BOOLEAN -> node.set(key, value.booleanValue());
            case STRING -> node.set(key, value.textValue());
            default -> node.set(key, value.longValue());
        }
    }

    private JsonNode value(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 6)) {
            case 0 -> NODES.nullNode();
            case 1 -> NODES.booleanNode(random.nextBoolean());
            case 2 -> NODES.textNode(TEXTS.get(random.nextInt(TEXTS.size())));
            case 3 -> NODES.numberNode(random.nextLong() >> random.nextInt(64));
            case 4 -> object(depth - 1, random.nextInt(6));
            default -> {
                ArrayNode array = NODES.arrayNode();
                random.ints(random.nextInt(6)).forEach(unused -> array.add(value(depth - 1)));
                yield array;
            }
        };
    }

    private ObjectNode object(int depth, int members) {
        ObjectNode object = NODES.objectNode();
        for (int member = 0; member < members; member++) {
            object.set(key(2 * members), value(depth));
        }
        return object;
    }

    private String key(int choices) {
        int number = random.nextInt(choices);
        return number == 0 ? "" : "k" + number;
    }

    private Residence residence() {
        return Residence.values()[random.nextInt(Residence.values().length)];
    }
}
