package dev.coffer.config;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Budget;
import dev.coffer.memory.BudgetExceededException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Seeded mixes of edits and moves, beside a plain tree. Every node that was ever returned is held
 * throughout.
 */
class ConfigModelTest {
    private static final long LIMIT = 200_000;

    @TempDir Path folder;

    private final List<Held> held = new ArrayList<>();
    private final FillingDisk disk = new FillingDisk();
    private boolean diskFills;
    private Random random;
    private int longestValue;

    private record Held(Config node, ModelNode model) {}

    @Test
    void editsAndMovesReadLikeAPlainTree() throws IOException {
        longestValue = 30;
        for (int seed = 0; seed < 40; seed++) {
            run(seed, Budget.root("model"));
        }
    }

    @Test
    void theyDoSoWhileABudgetStepsSubtreesDown() throws IOException {
        longestValue = 9_000;
        for (int seed = 0; seed < 15; seed++) {
            run(seed, Budget.root("model", LIMIT));
        }
    }

    @Test
    void andWhileTheDiskIsOftenFull() throws IOException {
        longestValue = 9_000;
        diskFills = true;
        for (int seed = 0; seed < 15; seed++) {
            run(seed, Budget.root("model", LIMIT / 2));
        }
    }

    private void run(int seed, Budget budget) throws IOException {
        random = new Random(seed);
        held.clear();
        try (ConfigStore store = new ConfigStore(budget, folder, disk)) {
            Held root = new Held(store.newRoot(anyResidence()), new ModelNode(""));
            held.add(root);
            for (int step = 0; step < 400; step++) {
                disk.room =
                        diskFills && random.nextBoolean() ? random.nextInt(9000) : Long.MAX_VALUE;
                try {
                    step(anyLive());
                } catch (BudgetExceededException refused) {
                    root.model.assertReadsLike(root.node);
                } catch (UncheckedIOException full) {
                    assertTrue(disk.room < 0, full.toString());
                    root.model.assertReadsLike(root.node);
                }
                disk.room = Long.MAX_VALUE;
                Held any = held.get(random.nextInt(held.size()));
                assertEquals(any.model.isLive(), any.node.isLive(), "seed " + seed);
                if (any.model.isLive()) {
                    any.model.assertReadsLike(any.node);
                } else {
                    assertThrows(IllegalStateException.class, any.node::childCount);
                }
            }
            root.model.assertReadsLike(root.node);
            assertSurvivesAFile(root);
            root.node.remove();
            assertFalse(root.node.isLive());
            assertEquals(0, store.temporaryFileBytes());
            assertTrue(store.heapBytes() < 25_000, "left: " + store.heapBytes());
        }
        assertEquals(0, budget.bytes());
    }

    private void assertSurvivesAFile(Held root) throws IOException {
        Path file = folder.resolve("saved");
        root.node.save(file);
        try (ConfigStore other = new ConfigStore()) {
            other.keyId("k7");
            Config opened = other.open(file);
            root.model.assertReadsLike(opened);
            assertTrue(opened.contentEquals(root.node));
            opened.moveTo(anyResidence());
            root.model.assertReadsLike(opened);
            opened.set("fresh", 1);
            assertFalse(root.node.contentEquals(opened));
        }
    }

    private void step(Held at) {
        String key = "k" + random.nextInt(12);
        String tag = "t" + random.nextInt(4);
        int count = at.model.children.size();
        switch (random.nextInt(13)) {
            case 0, 1 -> {
                int index = random.nextInt(count + 1);
                held.add(
                        new Held(
                                at.node.addChild(index, tag),
                                at.model.add(index, new ModelNode(tag))));
            }
            case 2 ->
                    held.add(
                            new Held(
                                    at.node.addChild(tag, anyResidence()),
                                    at.model.add(count, new ModelNode(tag))));
            case 3 ->
                    assertEquals(
                            at.node.removeAttribute(key), at.model.attributes.remove(key) != null);
            case 4 -> copyOrRemove(at, tag);
            case 5 -> {
                Residence target = anyResidence();
                at.node.moveTo(target);
                assertEquals(target, at.node.residence());
            }
            case 6 -> holdAChild(at);
            case 7 -> at.node.store().stepDown(random.nextInt(5_000));
            default -> {
                Value value = anyValue();
                at.node.set(key, value);
                at.model.attributes.put(key, value);
            }
        }
    }

    private void holdAChild(Held at) {
        if (!at.model.children.isEmpty()) {
            int index = random.nextInt(at.model.children.size());
            Config child = at.node.child(index);
            assertEquals(at.node, child.parent());
            held.add(new Held(child, at.model.children.get(index)));
        }
    }

    private void copyOrRemove(Held at, String tag) {
        Held source = anyLive();
        if (random.nextInt(3) == 0 && at.model.parent != null) {
            at.node.remove();
            at.model.parent.children.remove(at.model);
            at.model.removed = true;
        } else if (source.model.size() < 20) {
            Config copy = at.node.addCopy(tag, source.node);
            held.add(
                    new Held(
                            copy,
                            at.model.add(at.model.children.size(), source.model.copyAs(tag))));
        }
    }

    private Held anyLive() {
        List<Held> live = held.stream().filter(one -> one.model.isLive()).toList();
        return live.get(random.nextInt(live.size()));
    }

    private Residence anyResidence() {
        return Residence.values()[random.nextInt(Residence.values().length)];
    }

    private Value anyValue() {
        String text = random.nextInt(1000) + "é".repeat(random.nextInt(longestValue / 2));
        return switch (random.nextInt(6)) {
            case 0 -> Value.EMPTY;
            case 1 -> Value.translatable("game", text).plus(null, "!").plus("", "3:x");
            case 2 ->
                    Value.EMPTY.plus(
                            null,
                            new byte[] {(byte) random.nextInt(4), (byte) random.nextInt(), 'a'},
                            0,
                            3);
            default -> Value.of(text);
        };
    }
}
