package dev.coffer.table;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Checksum;
import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.save.Codec;
import dev.coffer.save.Savable;
import dev.coffer.save.SaveReader;
import dev.coffer.save.SaveWriter;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.text.StringPool;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How a report leads down through composites, elements and users' classes. */
class DesyncPathTest {
    private final History history = new History(4);

    static final class Dice implements Restorable<Dice> {
        long state;

        @Override
        public void copyFrom(Dice source) {
            state = source.state;
        }

        @Override
        public long checksum() {
            return state;
        }

        @Override
        public String toString() {
            throw new AssertionError("a report must not call this");
        }
    }

    static final class Army extends Composite<Army> implements Savable<Army> {
        final IntList ranks = part(new IntList());
        final Dice dice = part("dice", new Dice());
        int morale;
        boolean refusesSaves;

        @Override
        public void copyFrom(Army source) {
            super.copyFrom(source);
            morale = source.morale;
        }

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), morale);
        }

        @Override
        public void save(SaveWriter out) {
            if (refusesSaves) {
                throw new IllegalStateException("not now");
            }
            out.putInt("morale", morale);
        }

        @Override
        public Army loadCopy(SaveReader in) {
            Army copy = new Army();
            copy.morale = in.getInt("morale");
            return copy;
        }
    }

    static final class World extends Composite<World> {
        final Army guard = part("guard", new Army());
        final IntObjectMap<Army> armies = part("armies", new IntObjectMap<Army>());
        final StringPool words = part(new StringPool());
        int turn;

        @Override
        public void copyFrom(World source) {
            super.copyFrom(source);
            turn = source.turn;
        }

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), turn);
        }
    }

    /** It reads a part in its checksum, so its snapshots are whole copies. */
    static final class Nosy extends Composite<Nosy> {
        final ObjectList<IntList> paths = part("paths", new ObjectList<IntList>());

        @Override
        public long checksum() {
            return Checksum.add(super.checksum(), paths.size());
        }
    }

    static final class Spot {
        int x;
    }

    enum Side {
        RED,
        BLUE
    }

    record Cell(int x, int y) {}

    record Order(Side side, Cell target, List<Integer> way) {}

    @Test
    void thePathLeadsThroughCompositesAndElements() {
        World world = history.track(new World(), World::new);
        Army army = new Army();
        army.ranks.add(3);
        world.armies.put(7, army);
        world.guard.ranks.add(1);
        history.save(1);
        assertNull(history.describeDifference(1));

        world.turn++;
        assertTrue(report().startsWith("part 0 (World), plain fields: checksum "), report());
        world.words.intern("elf");
        assertTrue(report().startsWith("part 0 (World), part 2 (StringPool), id 0: "), report());
        army.morale = 2;
        assertEquals(
                "part 0 (World), part armies, key 7, field morale: 0 in frame 1, and 2 now",
                report());
        army.ranks.set(0, 4);
        history.save(2);
        assertEquals(
                "part 0 (World), part armies, key 7, part 0 (IntList), index 0: 3 in frame 1, and 4"
                        + " now",
                report());
        world.guard.dice.state = 255;
        assertEquals(
                "part 0 (World), part guard, part dice: (Dice) with checksum 0 in frame 1, and"
                        + " (Dice) with checksum ff now",
                report());
        world.guard.ranks.set(0, 2);
        assertEquals(
                "part 0 (World), part guard, part 0 (IntList), index 0: 1 in frame 1, and 2 now",
                report());
    }

    @Test
    void aCompositeThatIsCopiedWholeIsSeenInsideToo() {
        Nosy nosy = history.track(new Nosy(), Nosy::new);
        nosy.paths.add(IntList.of(1));
        history.save(1);

        nosy.paths.get(0).set(0, 2);
        assertEquals(
                "part 0 (Nosy), part paths, index 0, index 0: 1 in frame 1, and 2 now", report());
        nosy.paths.set(0, IntList.of(3));
        assertEquals(
                "part 0 (Nosy), part paths, index 0, index 0: 1 in frame 1, and 3 now", report());
    }

    @Test
    void recordsNeedNoCodecAndReadTheSameWithOne() {
        for (boolean hasCodec : new boolean[] {false, true}) {
            History own = new History(1);
            ObjectList<Order> orders = own.track(new ObjectList<Order>());
            if (hasCodec) {
                orders.setCodec(Codec.of(Order.class));
            }
            orders.add(new Order(Side.RED, new Cell(1, 2), List.of(5)));
            own.save(1);

            orders.set(0, new Order(Side.RED, new Cell(1, 3), List.of(5)));
            assertEnds("index 0, field target, field y: 2 in frame 1, and 3 now", own);
            orders.set(0, new Order(Side.BLUE, new Cell(1, 2), List.of(5)));
            assertEnds("index 0, field side: RED in frame 1, and BLUE now", own);
            orders.set(0, new Order(Side.RED, new Cell(1, 2), List.of(6)));
            assertEnds("index 0, field way, index 0: 5 in frame 1, and 6 now", own);
        }
    }

    @Test
    void aRecordIsAKeyByItsComponents() {
        ObjectIntMap<Cell> heights = history.track(new ObjectIntMap<Cell>());
        heights.put(new Cell(1, 2), 5);
        history.save(1);
        heights.put(new Cell(1, 2), 6);

        assertEnds("key Cell[x=1, y=2]: 5 in frame 1, and 6 now", history);
    }

    @Test
    void aCodecNamesTheFieldsOfAMutableElement() {
        Table units = history.track(new Table());
        ObjectColumn<Spot> spots = units.objectColumn("spot");
        spots.setCodec(
                Codec.of(Spot.class, (spot, out) -> out.putInt("x", spot.x), in -> new Spot()));
        history.trackObjects(Spot.class, Spot::new, (target, source) -> target.x = source.x);
        Spot spot = new Spot();
        units.stage().set(spots, spot).insert();
        history.save(1);
        spot.x = 4;

        assertEnds("column spot, field x: 0 in frame 1, and 4 now", history);
    }

    @Test
    void arraysMapsAndNullsAreSeenInside() {
        ObjectList<Object> things = history.track(new ObjectList<Object>());
        things.add(new int[] {1, 2});
        things.add(Map.of("a", 1));
        history.save(1);

        things.set(1, Map.of("a", 2));
        assertEnds("index 1, key \"a\": 1 in frame 1, and 2 now", history);
        things.set(0, new int[] {1, 3});
        assertEnds("index 0, index 1: 2 in frame 1, and 3 now", history);
        things.set(0, null);
        assertEnds("index 0: (int[]) in frame 1, and null now", history);
    }

    @Test
    void aSaveThatThrowsLeavesTheChecksums() {
        Army army = history.track(new Army(), Army::new);
        history.save(1);
        army.morale = 1;
        army.refusesSaves = true;

        assertTrue(report().matches("part 0 \\(Army\\): .* failed: .*not now"), report());
    }

    private String report() {
        return String.valueOf(history.describeDifference(1));
    }

    private static void assertEnds(String expected, History history) {
        String report = String.valueOf(history.describeDifference(1));
        assertTrue(report.endsWith("), " + expected), report);
    }
}
