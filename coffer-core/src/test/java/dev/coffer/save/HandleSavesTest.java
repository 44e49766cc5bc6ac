package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Crafting;
import dev.coffer.internal.Handles;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.linked.IntSinglyLinkedList;
import dev.coffer.pool.SlotMap;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The states of handles and lists that the contract suite's subjects never reach. */
class HandleSavesTest {
    private static final class Lists {
        final IntNodePool pool = new IntNodePool();
        final IntLinkedList line = new IntLinkedList(pool);
        final IntLinkedList ring = IntLinkedList.circular(pool);
        final IntSinglyLinkedList stack = new IntSinglyLinkedList(pool);

        Lists play(long seed, int steps) {
            Random random = new Random(seed);
            for (int step = 0; step < steps; step++) {
                switch (random.nextInt(12)) {
                    case 0 -> line.moveAll(ring, ring.head());
                    case 1 -> ring.removeIf(value -> value % 3 != 0);
                    case 2 -> stack.removeIf(value -> value % 2 == 0);
                    case 3 -> ring.rotate();
                    case 4 -> dropLine();
                    case 5, 6 -> stack.addFirst(step);
                    case 7 -> pool.addLast(pool.newList(), step);
                    default -> line.addLast(step);
                }
            }
            return this;
        }

        void dropLine() {
            if (!line.isEmpty()) {
                line.removeRangeUnchecked(line.first(), line.last(), line.size());
            }
        }
    }

    @Test
    void listsOfEveryKindGoOnAlike() throws IOException {
        for (int seed = 0; seed < 20; seed++) {
            Lists saved = new Lists().play(seed, 150);
            saved.dropLine();
            Lists loaded = new Lists().play(-seed, 40);

            Saves.read(Saves.toBytes(saved.pool), loaded.pool);

            assertEquals(saved.play(99, 150).pool.checksum(), loaded.play(99, 150).pool.checksum());
            assertEquals(saved.ring, loaded.ring);
        }
    }

    @Test
    void craftedListsAreRefusedOrSound() {
        byte[] save = Saves.toBytes(new Lists().play(1, 40).pool);
        Random random = new Random(2);
        int loads = 0;
        for (int turn = 0; turn < 4000; turn++) {
            IntNodePool pool = new IntNodePool();
            try {
                Saves.read(Crafting.mutated(save, random), pool);
                pool.addLast(pool.newList(), 1);
                pool.validate();
                loads++;
            } catch (IOException refused) {
                assertTrue(refused instanceof SaveException && pool.isEmpty());
            }
        }
        assertTrue(loads > 100 && loads < 3900, "loaded " + loads);
    }

    @Test
    void aRetiredSlotStaysRetired() throws IOException {
        SlotMap<String> map = new SlotMap<>();
        map.add("stays");
        long young = map.add("wears out");
        long last = Handles.of(Handles.slot(young), Handles.LAST_GENERATION);
        ByteBuffer body =
                ByteBuffer.wrap(Crafting.bodyOf(Saves.toBytes(map))).order(ByteOrder.LITTLE_ENDIAN);
        int at = 0;
        while (body.getLong(at) != young) {
            at++;
        }
        Saves.read(Crafting.withBody(body.putLong(at, last).array()), map);
        map.remove(last);
        map.add("retires it");
        SlotMap<String> loaded = new SlotMap<>();

        Saves.read(Saves.toBytes(map), loaded);

        long next = loaded.add("next");
        assertEquals(map.add("next"), next);
        assertNotEquals(Handles.slot(last), Handles.slot(next));
    }
}
