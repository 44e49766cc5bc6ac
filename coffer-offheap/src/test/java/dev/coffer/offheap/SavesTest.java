package dev.coffer.offheap;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.hash.LongIntMap;
import dev.coffer.memory.Budget;
import dev.coffer.save.LoadOptions;
import dev.coffer.save.Saves;
import java.io.IOException;
import java.io.NotSerializableException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.StructLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SavesTest {
    /** Every later version must read it. Core keeps such a file for the other kinds. */
    private static final Path KEPT = Path.of("src/test/resources/saves/struct-list-1.save");

    private static final StructLayout VERTEX =
            MemoryLayout.structLayout(
                    JAVA_BYTE.withName("layer"),
                    MemoryLayout.paddingLayout(3),
                    JAVA_FLOAT.withName("x"));

    @Test
    void aTwinAndItsHeapFormReadEachOthersSaves() throws IOException {
        LongIntMap map = new LongIntMap();
        new Random(1).longs(3000).forEach(key -> map.put(key, (int) key));
        try (LinearAllocator memory = new LinearAllocator(Budget.root("test"), 1 << 20)) {
            OffHeapLongIntMap twin = new OffHeapLongIntMap(memory);

            Saves.read(Saves.toBytes(map), twin);

            assertEquals(map.checksum(), twin.checksum());
            assertArrayEquals(Saves.toBytes(map), Saves.toBytes(twin));
        }
    }

    @Test
    void theKeptFileLoadsByMemberAndHoldsNoPadding() throws IOException {
        StructLayout later =
                MemoryLayout.structLayout(
                        JAVA_LONG.withName("id"),
                        JAVA_FLOAT.withName("x"),
                        JAVA_INT.withName("rgba"));
        try (LinearAllocator memory = new LinearAllocator(Budget.root("test"), 1 << 20)) {
            StructList vertices = new StructList(VERTEX, memory);
            vertices.append(2);
            vertices.set(1, FloatField.of(VERTEX, "x"), 0.5f);
            vertices.segment().set(JAVA_BYTE, 2, (byte) 0x77);
            if (Boolean.getBoolean("saves.write") && !Files.exists(KEPT)) {
                Saves.save(vertices, KEPT);
            }
            StructList loaded = new StructList(VERTEX, memory);
            StructList changed = new StructList(later, memory);

            Saves.load(KEPT, loaded);
            Saves.load(KEPT, changed, LoadOptions.STRICT.allowNew().allowDropped());

            assertEquals(vertices, loaded);
            assertArrayEquals(Saves.toBytes(vertices), Saves.toBytes(loaded));
            assertEquals("[{id=0, x=0.0, rgba=0}, {id=0, x=0.5, rgba=0}]", changed.toString());
        }
    }

    @Test
    void javaSerializationSaysToUseSaves() throws IOException {
        try (PageAllocator pages = new PageAllocator(Budget.root("test"));
                ObjectOutputStream out = new ObjectOutputStream(OutputStream.nullOutputStream())) {
            Exception refusal =
                    assertThrows(
                            NotSerializableException.class,
                            () -> out.writeObject(new OffHeapIntList(pages)));
            assertTrue(refusal.getMessage().contains("Saves.toBytes"), refusal.getMessage());
        }
    }
}
