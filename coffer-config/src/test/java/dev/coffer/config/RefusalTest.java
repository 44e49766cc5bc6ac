package dev.coffer.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.config.wml.Wml;
import dev.coffer.config.wml.WmlException;
import dev.coffer.config.wml.WmlOptions;
import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** What is refused or fails leaves nothing in a store, and harms no other tree. */
class RefusalTest {
    private static final int LIMIT = 300_000;
    private static final String HUGE = "x".repeat(2 * LIMIT);
    private static final String LARGE = "x".repeat(LIMIT / 10);

    @TempDir Path folder;

    private final Budget budget = Budget.root("small", LIMIT);
    private final FillingDisk disk = new FillingDisk();
    private ConfigStore store;
    private Config settings;

    @BeforeEach
    void open() {
        store = new ConfigStore(budget, folder, disk);
        settings = store.newRoot().set("volume", 5);
    }

    @AfterEach
    void close() {
        store.close();
        assertEquals(0, budget.bytes());
    }

    @Test
    void aRefusedOpenOrCopy() throws IOException {
        Config source = Wml.parse(keys(30_000).getBytes(UTF_8), "keys", new ConfigStore());
        source.save(folder.resolve("keys"));
        leavesNothing(BudgetExceededException.class, () -> store.open(folder.resolve("keys")));
        leavesNothing(BudgetExceededException.class, () -> store.copyOf(source));
        leavesNothing(BudgetExceededException.class, () -> settings.addCopy("copy", source));
    }

    @Test
    void aFileThatIsDamagedAmongItsNames() throws IOException {
        Path file = folder.resolve("keys");
        Wml.parse(keys(3000).getBytes(UTF_8), "keys", new ConfigStore()).save(file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 10] ^= 1;
        leavesNothing(StoreFileException.class, () -> store.open(Files.write(file, bytes)));
    }

    @Test
    void aRefusedWrite() {
        leavesNothing(BudgetExceededException.class, () -> settings.set(HUGE, 1));
        leavesNothing(BudgetExceededException.class, () -> settings.set(LARGE, HUGE));
        leavesNothing(BudgetExceededException.class, () -> settings.addChild(HUGE));
        leavesNothing(BudgetExceededException.class, () -> store.keyId(HUGE));
        leavesNothing(IndexOutOfBoundsException.class, () -> settings.addChild(9, LARGE));
        Config removed = settings.addChild("u");
        removed.remove();
        leavesNothing(IllegalStateException.class, () -> removed.set(LARGE, 1));
        leavesNothing(IllegalStateException.class, () -> settings.addCopy(LARGE, removed));
        disk.room = 0;
        leavesNothing(UncheckedIOException.class, () -> settings.addChild(LARGE, Residence.STORED));
    }

    @Test
    void aRefusalUnderABudgetTooSmallForPages() throws IOException {
        budget.setLimit(30_000);
        new ConfigStore().newRoot().save(folder.resolve("empty"));
        Config other = store.newRoot().set("a", 1);
        leavesNothing(BudgetExceededException.class, () -> other.set("a", HUGE));
        leavesNothing(BudgetExceededException.class, () -> store.open(folder.resolve("empty")));
    }

    @Test
    void aFailedRead() throws IOException {
        byte[] unclosed = (keys(2000) + "[open]").getBytes(UTF_8);
        leavesNothing(WmlException.class, () -> Wml.parse(unclosed, "bad", store));
        Path good = Files.writeString(folder.resolve("good.cfg"), keys(2000));
        disk.room = 0;
        leavesNothing(
                UncheckedIOException.class,
                () -> Wml.read(good, WmlOptions.defaults(), store, Residence.STORED));
    }

    @Test
    void namesThatOthersUseOutliveAFailure() {
        byte[] names = "abc".getBytes(UTF_8);
        ConfigBuilder dropped = store.builder();
        ConfigBuilder finished = store.builder();
        for (int name = 0; name < 3; name++) {
            dropped.attribute(names, name, name + 1, names, 0, 1);
        }
        settings.set("a", 1);
        finished.attribute(names, 1, 2, names, 0, 3);
        int c = store.keyId("c");
        dropped.close();
        assertThrows(BudgetExceededException.class, () -> settings.set(HUGE, 1));
        settings.set("d", 4).set("c", 3);
        assertEquals("the root {b=abc} and 0 children", finished.finish().toString());
        assertEquals("the root {a=1, c=3, d=4, volume=5} and 0 children", settings.toString());
        assertEquals(3, settings.getInt(c, 0));
    }

    @Test
    void aFileThatIsOverwrittenStopsNoOtherTree() throws IOException {
        Path file = folder.resolve("mod");
        fill(new ConfigStore().newRoot(), 10).save(file);
        Config mod = store.open(file).set("enabled", true);
        Files.write(file, new byte[(int) Files.size(file)]);
        assertEquals(2500, fill(store.newRoot(), 50).query("group/u").size());
        assertTrue(mod.getBoolean("enabled", false));
        assertThrows(StoreFileException.class, () -> mod.query("//u[name]"));
        mod.remove();
    }

    @Test
    void norDoesDamageThatOnlyPackingFinds() throws IOException {
        Path file = folder.resolve("mod");
        fill(new ConfigStore().newRoot(), 1).save(file);
        byte[] bytes = Files.readAllBytes(file);
        bytes[100] ^= 1;
        Config mod = store.open(Files.write(file, bytes)).set("enabled", true);
        Config sound = mod.addChild("sound").set("text", LARGE);
        fill(store.newRoot(), 50);
        store.stepDown(Long.MAX_VALUE);
        assertEquals(Residence.BUILT, mod.residence());
        assertEquals(Residence.STORED, sound.residence());
    }

    @Test
    void anotherStoresKeyIdIsRefused() {
        Config other = new ConfigStore().newRoot().set("speed", 9);
        int speed = other.store().keyId("speed");
        int volume = store.keyId("volume");
        assertThrows(IllegalArgumentException.class, () -> settings.getInt(speed, 0));
        assertThrows(IllegalArgumentException.class, () -> other.has(volume));
        assertThrows(IllegalArgumentException.class, () -> settings.get(1));
        assertEquals(volume, new ConfigStore().keyId("volume"), "every run gives the same id");
    }

    private void leavesNothing(Class<? extends Throwable> failure, Executable change) {
        long before = store.heapBytes();
        assertThrows(failure, change);
        // This also builds the settings again, if they have stepped down.
        assertEquals(6, settings.set("volume", 6).getInt("volume", 0));
        assertTrue(store.heapBytes() <= before + 200, before + " became " + store.heapBytes());
        assertTrue(store.heapBytes() <= budget.bytes() && budget.bytes() < LIMIT / 4);
        assertFalse(settings.has("line_1"));
    }

    private static String keys(int count) {
        return IntStream.range(0, count)
                .mapToObj(key -> "line_" + key + "=x\n")
                .collect(Collectors.joining());
    }

    private static Config fill(Config root, int groups) {
        for (int group = 0; group < groups; group++) {
            Config parent = root.addChild("group");
            for (int unit = 0; unit < 50; unit++) {
                parent.addChild("u").set("name", (group + " unit " + unit).repeat(20));
            }
        }
        return root;
    }
}
