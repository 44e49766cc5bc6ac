package dev.coffer.json;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.utils.Json;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.gson.Gson;
import com.google.gson.reflect.TypeToken;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import java.io.IOException;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Finds each public container of core, so that a new one cannot be written as nonsense. */
class EveryContainerTest {
    private static final String REFUSED =
            ".*(AddressableHeap|LruCache|NodePool)|SlotMap|IndexAllocator|Table|ObjectPool";
    private static final List<Class<?>> PLAIN = new ArrayList<>();
    private static final List<Class<?>> OTHERS = new ArrayList<>();

    @BeforeAll
    static void findContainers() throws Exception {
        Path core =
                Path.of(
                        Container.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toURI());
        try (FileSystem jar = Files.isDirectory(core) ? null : FileSystems.newFileSystem(core)) {
            for (String file : classFilesIn(jar == null ? core : jar.getPath("/"))) {
                Class<?> type = Class.forName(file.replace(".class", "").replace('/', '.'));
                int wanted = Modifier.PUBLIC | Modifier.FINAL;
                if (Container.class.isAssignableFrom(type)
                        && (type.getModifiers() & wanted) == wanted) {
                    (type.getSimpleName().matches(REFUSED) ? OTHERS : PLAIN).add(type);
                }
            }
        }
        assertTrue(PLAIN.size() > 80 && OTHERS.size() > 10, PLAIN.size() + " and " + OTHERS.size());
    }

    private static List<String> classFilesIn(Path top) throws IOException {
        try (Stream<Path> files = Files.walk(top)) {
            return files.map(file -> top.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.matches("dev/coffer/\\w+/\\w+\\.class"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @EnumSource
    void contentsComeBackWithoutTheirBudget(Library library) throws IOException {
        for (Class<?> type : PLAIN) {
            Container<?> original = sampleOn(Budget.root("secret"), type);
            String json = library.write(original, typeOf(type));
            Container<?> copy = (Container<?>) library.read(json, typeOf(type));

            assertEquals(type, copy.getClass());
            assertEquals(original.checksum(), copy.checksum(), type + " " + json);
            assertSame(ArrayAllocator.plain(), copy.allocator());
            String empty = library.write(original.emptyCopy(), typeOf(type));
            assertEquals(0, ((Container<?>) library.read(empty, typeOf(type))).size(), empty);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"JACKSON_2", "JACKSON_3", "GSON"})
    void theJsonIsThatOfAnArrayOrAMap(Library library) throws IOException {
        ObjectMapper trees = new ObjectMapper();
        for (Class<?> type : PLAIN) {
            // Each library has its own way with byte[] and char[].
            if (!type.getSimpleName().matches("(Byte|Char).*")) {
                String json = library.write(sampleOn(ArrayAllocator.plain(), type), typeOf(type));
                assertEquals(trees.readTree(jsonFor(type)), trees.readTree(json), type.getName());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void anObjectOfSettingsIsNoContainer(Library library) {
        for (Class<?> type : PLAIN) {
            if (!jsonFor(type).startsWith("{")) {
                assertThrows(
                        Exception.class,
                        () -> library.read("{\"capacity\":9,\"empty\":false}", typeOf(type)),
                        type.getName());
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void handlesAndBoundsAreNeverDropped(Library library) throws Exception {
        for (Class<?> type : OTHERS) {
            if (!type.getSimpleName().equals("ObjectPool")) {
                Object container = type.getConstructor().newInstance();
                RulesTest.assertRefused("Saves.toBytes", () -> library.write(container));
                RulesTest.assertRefused("Saves.toBytes", () -> library.read("{}", type));
                RulesTest.assertRefused("Saves.toBytes", () -> new Gson().toJson(container));
            }
        }
    }

    @Test
    void gsonAndLibGdxAloneSayWhatToAdd() throws IOException {
        for (Class<?> type : PLAIN) {
            if (!Collection.class.isAssignableFrom(type) && !Map.class.isAssignableFrom(type)) {
                for (ArrayAllocator allocator :
                        List.of(Budget.root("secret"), ArrayAllocator.plain())) {
                    Container<?> container = sampleOn(allocator, type);
                    RulesTest.assertRefused(
                            "CofferTypeAdapterFactory", () -> new Gson().toJson(container));
                    RulesTest.assertRefused("CofferJson", () -> new Json().toJson(container));
                }
            }
        }
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private static Container<?> sampleOn(ArrayAllocator allocator, Class<?> type)
            throws IOException {
        Container source = (Container) Library.JACKSON_2.read(jsonFor(type), typeOf(type));
        Container sample = source.emptyCopy(allocator);
        sample.copyFrom(source);
        assertTrue(sample.size() >= 2, type.getName());
        return sample;
    }

    private static Type typeOf(Class<?> type) {
        Type[] strings = new Type[type.getTypeParameters().length];
        Arrays.fill(strings, String.class);
        return strings.length == 0 ? type : TypeToken.getParameterized(type, strings).getType();
    }

    private static String jsonFor(Class<?> type) {
        String name = type.getSimpleName();
        String[] words = name.split("(?=[A-Z])", -1);
        if (name.matches("Bits|.*Text")) {
            return "\"0100\"";
        } else if (name.equals("LongPairSet")) {
            return "[\"%s\",\"%s\"]".formatted(new UUID(1, 2), new UUID(3, -4));
        } else if (name.startsWith("LongPair")) {
            return "{\"%s\":%s,\"%s\":%s}"
                    .formatted(
                            new UUID(1, 2),
                            value(words[2], 3),
                            new UUID(3, -4),
                            value(words[2], 4));
        } else if (name.endsWith("Multiset")) {
            return "{\"1\":3,\"2\":1}";
        } else if (name.endsWith("Multimap")) {
            return "{\"1\":[%2$s,%1$s],\"2\":[%1$s]}"
                    .formatted(value(words[1], 1), value(words[1], 2));
        } else if (name.endsWith("Map")) {
            return "{\"1\":%s,\"2\":%s}".formatted(value(words[1], 3), value(words[1], 4));
        }
        return "[%s,%s]".formatted(value(words[0], 1), value(words[0], 2));
    }

    private static String value(String type, int number) {
        return switch (type) {
            case "Object", "Listener", "Char" -> "\"" + number + "\"";
            case "Float", "Double" -> number + ".5";
            default -> Integer.toString(number);
        };
    }
}
