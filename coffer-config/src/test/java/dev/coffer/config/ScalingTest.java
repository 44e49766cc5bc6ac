package dev.coffer.config;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Each takes about a second at most, and would take minutes if its cost were quadratic. */
@Timeout(value = 20, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ScalingTest {
    private final ConfigStore store = new ConfigStore();

    @Test
    void buildingADeepTree() {
        Config root = store.newRoot();
        Config deepest = root;
        for (int depth = 0; depth < 100_000; depth++) {
            Config parent = deepest;
            deepest = parent.addChild("deep");
            parent.addChild("leaf");
        }
        root.moveTo(Residence.PACKED);
        deepest.set("end", 1);
        root.moveTo(Residence.BUILT);
        assertEquals(Residence.BUILT, root.child("leaf").residence());
    }

    @Test
    void buildingChildrenOneByOne() {
        Config root = wide(100_000);
        root.moveTo(Residence.PACKED);
        root.children().forEach(child -> child.moveTo(Residence.BUILT));
        assertEquals(Residence.BUILT, root.child(99_999).residence());
    }

    @Test
    void storingChildrenOneByOne() {
        Config root = wide(100_000);
        root.children().forEach(child -> child.moveTo(Residence.STORED));
        assertEquals(99_999, root.child(99_999).getInt("id", 0));
        store.close();
    }

    @Test
    void readingHeldChildrenAfterTheyHaveMovedFar() {
        Config root = wide(300_000);
        List<Config> children = root.children();
        for (int time = 0; time < 2000; time++) {
            root.addChild(0, "first");
        }
        root.moveTo(Residence.STORED);
        for (int index = 0; index < children.size(); index++) {
            assertEquals(index, children.get(index).getInt("id", -1));
        }
        store.close();
    }

    @Test
    void reopeningAnEarlyChild() {
        byte[] tags = "ab".getBytes(UTF_8);
        try (ConfigBuilder builder = store.builder()) {
            for (int index = 0; index < 200_000; index++) {
                builder.reopenChild(tags, 0, 1);
                builder.closeChild();
                builder.openChild(tags, 1, 2);
                builder.closeChild();
            }
            builder.reopenChild(tags, 1, 2);
            builder.attribute(tags, 0, 1, tags, 1, 2);
            builder.closeChild();
            Config root = builder.finish();
            assertEquals(200_001, root.childCount());
            assertEquals("b", root.child(200_000).get("a"));
        }
    }

    private Config wide(int children) {
        Config root = store.newRoot();
        for (int index = 0; index < children; index++) {
            root.addChild("item").set("id", index);
        }
        return root;
    }
}
