package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class JsonReadingTest {
    @TempDir Path folder;

    private final ConfigStore store = new ConfigStore();

    @ParameterizedTest
    @EnumSource
    void nothingIsLost(Residence residence) {
        for (String text :
                List.of(
                        "{\"z\":1,\"list\":[],\"a\":{},\"\":{\"\":\"\"},\"n\":null,\"b\":\"null\"}",
                        "[0,-0,-0.0,1.50,1e3,1E+3,0.0000001,0.00000001,-65536,-65537,458751,458752]",
                        "[123456789012345678901234567890,-0.5,6.5535,45.8751,1.0000000]",
                        "[true,\"true\",false,\"5\",\"-1.5e3\",\"05\",\"1.\",null,[[],[null]]]",
                        "{\"😀é\":\"\\u0001\",\"k\":\"\\u0002x\\n"
                                + "\\\"\\\\😀\",\"\\u0000\":\"\\u0001-1:5\"}",
                        "{\"item\":[{\"value\":1}],\"value\":{\"item\":2}}",
                        "5",
                        "\"5\"",
                        "null")) {
            Config root = parse(text, residence);
            assertEquals(residence, root.residence());
            assertEquals(text, JsonConfig.toText(root));
            for (Residence next : Residence.values()) {
                root.moveTo(next);
                assertEquals(text, JsonConfig.toText(root));
                assertEquals(text, JsonConfig.toText(new ConfigStore().copyOf(root)));
            }
        }
    }

    @Test
    void whatPeopleSaveReadsLikeCleanText() {
        String clean = "{\"a\":[1,2],\"b\":\"😀\"}";
        for (String text :
                List.of(
                        "\uFEFF" + clean,
                        "\r\n\r\n{\r\n\"a\": [1,\r\n2], \"b\": \"\\ud83d\\ude00\"}\r\n",
                        "// units\n{/* two */ a: [1, 2,], # one more\n 'b': '😀',} // end")) {
            assertEquals(clean, JsonConfig.toText(JsonConfig.parse(text, store)));
        }
        byte[] wide = clean.getBytes(StandardCharsets.UTF_16);
        assertEquals(clean, JsonConfig.toText(JsonConfig.parse(wide, "wide", store)));
    }

    @ParameterizedTest
    @EnumSource
    void anErrorGivesItsPlaceAndLeavesNothing(Residence residence) {
        assertError(
                "x.json:3:2: this object already has the key \"a\"",
                "{a: 1,\nb: {a: 2},\n a: {}}",
                residence);
        assertError(
                "x.json:1:10: this object already has the key \"жж\"",
                "\uFEFF{\"жж\": 1,\"жж\":2}",
                residence);
        assertError("x.json:2:8: Unexpected character ('\"'", "{\r\n\"é\": 1 \"b\": 2}", residence);
        assertError(
                "x.json:2:2: Unexpected end-of-input: expected close marker for Array (start marker"
                        + " at line 1)",
                "[\n1",
                residence);
        assertError("x.json:1:4: a second value starts here", "{} {}", residence);
        assertError("x.json:2:1: there is no JSON here", "// nothing\n", residence);
        assertError(
                "x.json:1:2: this text has half of a surrogate pair", "[\"\\ud800\"]", residence);
        assertError("x.json:1:5: Non-standard token 'NaN'", "[NaN]", residence);
        assertEquals(0, store.forest.top.childCount());
        assertEquals(1, store.forest.names.pool.size());
    }

    @Test
    void textInAnotherEncodingIsNamedAsSuch() {
        byte[] latin = "[\"caf\u00e9\"]".getBytes(StandardCharsets.ISO_8859_1);
        assertTrue(
                assertThrows(JsonConfigException.class, () -> JsonConfig.parse(latin, "x", store))
                        .reason()
                        .contains("saved as UTF-8"));
    }

    @Test
    void theLimitsAreExact() throws IOException {
        String deepest = "[".repeat(1_000) + "]".repeat(1_000);
        assertEquals(deepest, JsonConfig.toText(JsonConfig.parse(deepest, store)));
        assertError(
                "x.json:1:1002: Document nesting depth (1001) exceeds the maximum allowed (1000)",
                "[".repeat(100_000),
                Residence.PACKED);
        assertError("x.json:1:", "[" + "1".repeat(1_001) + "]", Residence.PACKED);
        assertError("x.json:1:", "{\"" + "k".repeat(50_001) + "\":1}", Residence.PACKED);
        Path huge = folder.resolve("huge.json");
        try (RandomAccessFile file = new RandomAccessFile(huge.toFile(), "rw")) {
            file.setLength((256 << 20) + 1);
        }
        assertTrue(refusalOf(folder).contains("at most 256 MiB"));
    }

    @Test
    void aFolderIsAnObjectWithAMemberForEachFile() throws IOException {
        write("b.json", "[1]");
        write("A.JSON", "2");
        write("sheep.json", "{}");
        write("sheep/black.jsonc", "{wool: 1}");
        write("empty/notes.txt", "");
        write(".git/config.json", "broken");
        assertEquals(
                "{\"A\":2,\"b\":[1],\"sheep\":{\"black\":{\"wool\":1}},\"sheep.json\":{}}",
                JsonConfig.toText(JsonConfig.read(folder)));
        assertTrue(refusalOf(folder.resolve("empty")).contains("no .json files"));
    }

    @Test
    void aModsFileFindsTheBasesBesideAFolderOfItsName() throws IOException {
        write("base/loot/sheep.json", "{hp: 1, speed: 2}");
        write("base/loot/sheep/white.json", "{wool: 1}");
        write("base/loot/cow.json", "{hp: 3}");
        write("file/loot/sheep.jsonc", "{hp: 9}");
        write("folder/loot/sheep/white.json", "{wool: 9}");
        write("both/loot/cow.json", "{hp: 9}");
        write("both/loot/cow/brown.json", "{}");
        Config base = JsonConfig.read(folder.resolve("base"));
        String plain = JsonConfig.toText(base);

        assertEquals(plain.replace("\"hp\":1", "\"hp\":9"), overlaid(base, "file"));
        assertEquals(plain.replace("\"wool\":1", "\"wool\":9"), overlaid(base, "folder"));
        JsonConfigException unclear =
                assertThrows(JsonConfigException.class, () -> overlaid(base, "both"));
        assertTrue(String.valueOf(unclear.getMessage()).contains("both change the base's cow"));
    }

    private String overlaid(Config base, String mod) throws IOException {
        return JsonConfig.toText(base.overlaidWith(JsonConfig.readMod(folder.resolve(mod), base)));
    }

    @Test
    void aFileOfAByteOrderMarkAloneHasNoJson() throws IOException {
        for (String encoding : new String[] {"UTF-8", "UTF-16LE", "UTF-16BE"}) {
            Path file = Files.write(folder.resolve("empty.json"), "\uFEFF".getBytes(encoding));
            assertTrue(refusalOf(file).contains("there is no JSON here"), encoding);
        }
    }

    @Test
    void aLinkOutOfTheFolderOrInACircleIsRefused() throws IOException {
        write("secret.json", "1");
        write("mod/own.json", "2");
        Path link = folder.resolve("mod/link.json");
        SymbolicLinks.createOrSkip(link, folder.resolve("secret.json"));
        assertTrue(refusalOf(folder.resolve("mod")).contains("leads out of"));
        Files.delete(link);
        SymbolicLinks.createOrSkip(link, folder.resolve("mod"));
        assertTrue(refusalOf(folder.resolve("mod")).contains("a folder above it"));
    }

    private Config parse(String text, Residence residence) {
        return JsonConfig.parse(text.getBytes(StandardCharsets.UTF_8), "x.json", store, residence);
    }

    private void assertError(String start, String text, Residence residence) {
        String message =
                String.valueOf(
                        assertThrows(JsonConfigException.class, () -> parse(text, residence))
                                .getMessage());
        assertTrue(message.startsWith(start) && !message.contains("`"), message);
    }

    private String refusalOf(Path path) {
        return assertThrows(JsonConfigException.class, () -> JsonConfig.read(path, store)).reason();
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
