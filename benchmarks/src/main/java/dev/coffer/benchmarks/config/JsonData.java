package dev.coffer.benchmarks.config;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Finds a folder of real JSON, which is no part of Coffer, and reads it as Jackson's tree. */
public final class JsonData {
    /** Names the folder {@code pc/1.21.4} of the npm package {@code minecraft-data}. */
    public static final String VARIABLE = "COFFER_MINECRAFT_DATA";

    private static final ObjectMapper MAPPER = new ObjectMapper();

    private JsonData() {}

    static Path folder() {
        String folder = System.getenv(VARIABLE);
        if (folder == null) {
            throw new IllegalStateException("set " + VARIABLE + " to a folder of JSON files");
        }
        return Path.of(folder);
    }

    /** Returns an object with a member for each file, as Coffer does. */
    static JsonNode jacksonTree(Path folder) throws IOException {
        ObjectNode tree = MAPPER.createObjectNode();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                String name = String.valueOf(file.getFileName());
                if (name.endsWith(".json")) {
                    tree.set(name.replaceFirst("\\.json$", ""), MAPPER.readTree(file.toFile()));
                }
            }
        }
        return tree;
    }
}
