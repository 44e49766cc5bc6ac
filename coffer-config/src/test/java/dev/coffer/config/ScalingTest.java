package dev.coffer.config;

import static dev.coffer.testing.Steps.assertConstant;
import static dev.coffer.testing.Steps.assertLinear;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coffer.memory.Budget;
import dev.coffer.testing.Steps;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Counts the steps of the public methods on trees of each shape, in each state. */
class ScalingTest {
    private static final int N = 400;

    /** The ways in which a tree can be large. */
    enum Shape {
        WIDE,
        DEEP,
        MANY_KEYS;

        Config make(int n, Residence residence) {
            Config root = new ConfigStore().newRoot();
            Config at = root;
            for (int index = 0; index < n; index++) {
                switch (this) {
                    case WIDE -> root.addChild("u").set("id", index);
                    case DEEP -> at = at.addChild("u").set("id", index);
                    case MANY_KEYS -> root.set("key" + (n - index), index);
                }
            }
            root.moveTo(residence);
            return root;
        }
    }

    enum WholeTree {
        COPY_TO_ANOTHER_STORE(root -> new ConfigStore().copyOf(root)),
        COPY_BENEATH_ITSELF(root -> root.addCopy("copy", root)),
        COMPARE(root -> root.contentEquals(root)),
        QUERY(root -> root.query("//*[id>=0]")),
        PROFILE(root -> ConfigProfile.of(root, 3)),
        DESCRIBE(Config::toString),
        BUILD(root -> root.moveTo(Residence.BUILT)),
        PACK(root -> root.moveTo(Residence.PACKED)),
        STEP_DOWN(root -> root.store().stepDown(Long.MAX_VALUE)),
        REMOVE(Config::remove);

        @SuppressWarnings("ImmutableEnumChecker") // These lambdas have no state.
        final Consumer<Config> work;

        WholeTree(Consumer<Config> work) {
            this.work = work;
        }
    }

    @ParameterizedTest
    @EnumSource
    void workOnAWholeTree(WholeTree job) {
        for (Shape shape : Shape.values()) {
            for (Residence residence : List.of(Residence.BUILT, Residence.STORED)) {
                assertLinear(
                        job + " of " + shape + ", " + residence,
                        N,
                        n -> closing(shape.make(n, residence), job.work));
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void makingSavingAndOpening(Shape shape, @TempDir Path folder) {
        String file = folder.resolve("saved").toString();
        assertLinear(
                "saving and opening",
                N,
                n ->
                        () ->
                                closing(
                                                reopened(shape.make(n, Residence.PACKED), file),
                                                WholeTree.BUILD.work)
                                        .run());
    }

    @ParameterizedTest
    @EnumSource
    void writingAtEachLevel(Residence residence) {
        assertLinear(
                "writing at each level",
                N,
                n ->
                        closing(
                                Shape.DEEP.make(n, residence),
                                root -> {
                                    for (Config at = root; at.childCount() > 0; at = at.child(0)) {
                                        at.set("a", 1);
                                    }
                                }));
    }

    @ParameterizedTest
    @EnumSource
    void askingHeldChildrenAfterHalfAreRemoved(Residence residence) {
        assertLinear(
                "isLive",
                N,
                n -> {
                    Config root = Shape.WIDE.make(2 * n, Residence.BUILT);
                    List<Config> held = shuffled(root.children());
                    held.subList(0, n).forEach(Config::remove);
                    root.moveTo(residence);
                    return closing(
                            root,
                            same -> assertEquals(n, held.stream().filter(Config::isLive).count()));
                });
    }

    @Test
    void askingEachLevelOfARemovedChain() {
        assertLinear(
                "isLive",
                N,
                n -> {
                    Config root = Shape.DEEP.make(n, Residence.PACKED);
                    List<Config> held = root.query("//u");
                    root.remove();
                    return () -> assertEquals(0, held.stream().filter(Config::isLive).count());
                });
    }

    @Test
    void readingADeepNodeWhileOtherTreesComeAndGo() {
        assertLinear(
                "reading",
                N,
                n -> {
                    Config deepest = Shape.DEEP.make(n, Residence.PACKED).query("//u").get(n - 1);
                    return () -> {
                        for (int time = 0; time < n; time++) {
                            deepest.store().newRoot().remove();
                            assertEquals(n - 1, deepest.getInt("id", 0));
                        }
                    };
                });
    }

    @Test
    void editingChildrenAnywhere() {
        assertLinear(
                "inserting and removing",
                1000,
                n ->
                        () -> {
                            Config root = new ConfigStore().newRoot();
                            Random random = new Random(1);
                            for (int index = 0; index < n; index++) {
                                root.addChild(random.nextInt(index + 1), "u");
                            }
                            shuffled(root.children()).forEach(Config::remove);
                        });
        assertLinear(
                "a queue",
                1000,
                n -> {
                    Config root = Shape.WIDE.make(n, Residence.PACKED);
                    return () -> {
                        for (int time = 0; time < 2 * n; time++) {
                            root.child(0).remove();
                            root.addChild("u");
                        }
                    };
                });
    }

    @ParameterizedTest
    @EnumSource
    void movingChildrenOneByOne(Residence target) {
        Residence from = target == Residence.BUILT ? Residence.PACKED : Residence.BUILT;
        assertLinear(
                "moving",
                N,
                n ->
                        closing(
                                Shape.WIDE.make(n, from),
                                root -> root.children().forEach(child -> child.moveTo(target))));
    }

    @Test
    void editingKeysInAnyOrder() {
        assertLinear(
                "setting and removing",
                1000,
                n -> {
                    Config root = Shape.MANY_KEYS.make(n, Residence.BUILT);
                    List<String> keys = shuffled(root.keys());
                    return () -> {
                        Config other = root.addChild("other");
                        keys.forEach(key -> other.set(key, root.get(root.store().keyId(key))));
                        keys.forEach(root::removeAttribute);
                    };
                });
    }

    @Test
    void manyRootsAndBuilders() {
        assertLinear(
                "roots",
                1000,
                n ->
                        () -> {
                            ConfigStore store = new ConfigStore();
                            List<ConfigBuilder> builders =
                                    IntStream.range(0, n).mapToObj(at -> store.builder()).toList();
                            List<Config> roots =
                                    builders.stream().map(ConfigBuilder::finish).toList();
                            roots.forEach(root -> store.copyOf(root.set("a", 1)));
                            shuffled(roots).forEach(Config::remove);
                            for (int time = 0; time < n; time++) {
                                store.stepDown(Long.MAX_VALUE);
                            }
                            store.close();
                        });
    }

    @Test
    void fillingAStoreAtItsLimit() {
        assertLinear(
                "filling",
                2000,
                n ->
                        () -> {
                            try (ConfigStore store = new ConfigStore(Budget.root("b", 200_000))) {
                                Config root = store.newRoot();
                                Config group = root;
                                for (int index = 0; index < n; index++) {
                                    group = index % 100 == 0 ? root.addChild("group") : group;
                                    group.addChild("u").set("text", index + "x".repeat(300));
                                }
                            }
                        });
    }

    @Test
    void openingAFileBesideManyNames(@TempDir Path folder) throws IOException {
        String file = folder.resolve("small").toString();
        new ConfigStore().newRoot().set("own", 1).save(Path.of(file));
        assertConstant(
                "opening",
                1000,
                n -> {
                    ConfigStore store = Shape.MANY_KEYS.make(n, Residence.BUILT).store();
                    store.keyId("own");
                    return () -> opened(store, file).remove();
                });
        assertLinear(
                "many open files",
                40,
                n ->
                        closing(
                                new ConfigStore().newRoot(),
                                root -> {
                                    for (int index = 0; index < n; index++) {
                                        root.addCopy("file", opened(root.store(), file));
                                    }
                                    root.store().stepDown(Long.MAX_VALUE);
                                }));
    }

    @Test
    void reopeningAChildAgainAndAgain() {
        byte[] tags = "ab".getBytes(UTF_8);
        assertLinear(
                "reopening",
                1000,
                n ->
                        () -> {
                            ConfigBuilder builder = new ConfigStore().builder();
                            for (int index = 0; index < n; index++) {
                                byte[] key = ("key" + index).getBytes(UTF_8);
                                builder.reopenChild(tags, 0, 1);
                                builder.attribute(key, 0, key.length, tags, 0, 1);
                                builder.openChild(tags, 1, 2);
                                builder.closeChild();
                                builder.closeChild();
                                builder.openChild(tags, 1, 2);
                                builder.closeChild();
                            }
                            Config root = builder.finish();
                            assertEquals(n + 1, root.childCount());
                            assertEquals(n, root.child(0).attributeCount());
                        });
    }

    @Test
    void reopeningEachLevelOfAChainThatHasSteppedDown() {
        byte[] tag = {'u'};
        assertLinear(
                "reopening",
                1000,
                n -> {
                    ConfigStore store = new ConfigStore();
                    ConfigBuilder builder = store.builder();
                    Shape.DEEP.make(n, Residence.BUILT).writeTo(builder);
                    store.stepDown(Long.MAX_VALUE);
                    return () -> {
                        for (int depth = 0; depth < n; depth++) {
                            builder.reopenChild(tag, 0, 1);
                        }
                        store.close();
                    };
                });
    }

    @Test
    void readingALongPath() {
        assertLinear("parsing", N, n -> () -> ConfigPath.parse("u" + "[a=1]".repeat(n)));
        assertLinear(
                "paths of matches",
                N,
                n ->
                        closing(
                                Shape.WIDE.make(n, Residence.PACKED),
                                root ->
                                        ConfigPath.parse("u")
                                                .forEachMatchWithPath(root, (node, path) -> {})));
    }

    @ParameterizedTest
    @EnumSource(names = {"WIDE", "DEEP"})
    void wordingAnException(Shape shape) {
        Steps.Job failing =
                n -> {
                    Config last = shape.make(n, Residence.PACKED).query("//u").get(n - 1);
                    return () -> {
                        assertThrows(NoSuchElementException.class, () -> last.get("absent"));
                        assertThrows(NoSuchElementException.class, () -> last.child("absent"));
                        assertThrows(
                                NumberFormatException.class, () -> last.getBoolean("id", true));
                    };
                };
        assertConstant("wording", N, failing);
    }

    private static Runnable closing(Config root, Consumer<Config> work) {
        return () -> {
            work.accept(root);
            root.store().close();
        };
    }

    private static <T> List<T> shuffled(List<T> items) {
        List<T> copy = new ArrayList<>(items);
        Collections.shuffle(copy, new Random(7));
        return copy;
    }

    private static Config reopened(Config root, String file) {
        try {
            root.save(Path.of(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return opened(root.store(), file);
    }

    private static Config opened(ConfigStore store, String file) {
        try {
            return store.open(Path.of(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
