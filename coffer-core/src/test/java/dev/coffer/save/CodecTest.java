package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Composite;
import dev.coffer.contract.Crafting;
import dev.coffer.hash.IntObjectMap;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.pool.ObjectPool;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.History;
import dev.coffer.table.Table;
import dev.coffer.testing.Garbage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class CodecTest {
    private static final Codec<Bullet> BULLETS =
            Codec.of(Bullet.class, CodecTest::write, CodecTest::read);

    private enum Side {
        RED,
        BLUE
    }

    private record Unit(String name, Side side, short level, double speed, List<Unit> escort) {}

    private record Shot(Bullet bullet, int[] hits, boolean[] seen) {}

    private record Positive(int value) {
        Positive {
            if (value <= 0) {
                throw new IllegalArgumentException("not positive");
            }
        }
    }

    private record Signed(int value) {}

    private static final class Bullet {
        float x;
        @Nullable Bullet follows;
    }

    private static final class Range extends Composite<Range> {
        final ObjectPool<Bullet> pool =
                part(new ObjectPool<Bullet>(Bullet::new, bullet -> bullet.x = 0).setCodec(BULLETS));
        final ObjectList<Bullet> flying = part(new ObjectList<Bullet>().setCodec(BULLETS));
    }

    @Test
    void aRecordNeedsOneLineAndKeepsItsChecksum() throws IOException {
        Unit page = new Unit("page", Side.BLUE, (short) -1, -0.0, List.of());
        ObjectList<Unit> units =
                ObjectList.of(new Unit("king", Side.RED, (short) 9, 1.5, List.of(page)), null);
        long checksum = units.checksum();

        ObjectList<Unit> loaded = copyThroughASave(units.setCodec(Codec.of(Unit.class)));

        assertEquals(units, loaded);
        assertEquals(List.of(checksum, checksum), List.of(units.checksum(), loaded.checksum()));
    }

    @Test
    void aCodecServesChecksumsAlsoInAHistoryAndInsideARecord() throws IOException {
        Shot shot = new Shot(new Bullet(), new int[] {4, 5}, new boolean[] {true, false});
        ObjectList<Shot> shots = ObjectList.of(shot).setCodec(Codec.of(Shot.class, BULLETS));
        History history = new History(1);
        history.track(shots);
        history.save(0);
        long before = shots.checksum();

        shot.bullet.x = 2;

        assertNotEquals(before, shots.checksum());
        assertEquals(history.checksum(), history.checksum(0));
        ObjectList<Shot> loaded = copyThroughASave(shots);
        assertEquals(shots.checksum(), loaded.checksum());
        assertArrayEquals(shot.hits, loaded.get(0).hits);
        assertArrayEquals(shot.seen, loaded.get(0).seen);
        ByteBuffer buffer = ByteBuffer.allocate(1000);
        Garbage.assertNone(() -> shots::checksum);
        Garbage.assertNone(() -> () -> Saves.write(shots, buffer.clear()));
    }

    @Test
    void aMissingCodecNamesTheTypeAndTheLineToAdd() {
        ObjectObjectMap<Side, Bullet> map = new ObjectObjectMap<>();
        map.put(Side.RED, new Bullet());
        IntObjectMap<IntList> routes = new IntObjectMap<>();
        routes.put(1, new IntList());
        Table table = new Table();
        table.stage().insert();
        table.objectColumn("side").set(table.row(0), Side.RED);

        assertFails(".setKeyCodec(Codec.of(Side.class))", () -> Saves.toBytes(map));
        map.setKeyCodec(Codec.of(Side.class));
        assertFails(".setValueCodec(Codec.of(Bullet.class, (value, out)", () -> Saves.toBytes(map));
        assertFails(".setCodec(Codec.ofContainer(IntList::new))", () -> Saves.toBytes(routes));
        assertFails(
                "the column side of Table holds a " + Side.class.getName(),
                () -> Saves.toBytes(table));
        assertFails("Bullet needs a codec of its own", () -> Codec.of(Shot.class));
    }

    @Test
    void theTargetsCodecDecidesWhatMayBeLoaded() {
        byte[] signed =
                Saves.toBytes(ObjectList.of(new Signed(-1)).setCodec(Codec.of(Signed.class)));
        ObjectList<Positive> positive =
                new ObjectList<Positive>().setCodec(Codec.of(Positive.class));
        ObjectList<String> names = new ObjectList<String>().setCodec(Codec.of(String.class));

        assertFails("Positive refuses a saved value", () -> Saves.read(signed, positive));
        assertFails("has no codec", () -> Saves.read(signed, new ObjectList<Signed>()));
        assertFails(
                "codec is for java.lang.String",
                () -> Saves.read(Saves.toBytes(ObjectList.of(1)), names));
    }

    @Test
    void anObjectInTwoPlacesIsOneObjectAfterALoad() throws IOException {
        Range range = new Range();
        range.flying.add(range.pool.acquire());
        range.flying.add(range.pool.acquire());
        range.flying.get(0).follows = range.flying.get(1);
        Range loaded = new Range();

        Saves.read(Saves.toBytes(range), loaded);

        assertSame(loaded.flying.get(1), loaded.flying.get(0).follows);
        loaded.flying.forEach(loaded.pool::free);
        assertEquals(0, loaded.pool.size());
    }

    @Test
    void aCircleIsRefusedAndWhateverIsSavedCanBeLoaded() throws IOException {
        ObjectList<Bullet> chain = ObjectList.of(new Bullet()).setCodec(BULLETS);
        while (chain.size() < 199) {
            Bullet next = new Bullet();
            next.follows = chain.getLast();
            chain.add(next);
        }
        assertEquals(chain.checksum(), copyThroughASave(chain).checksum());

        chain.get(0).follows = new Bullet();
        assertFails("over 200 deep", () -> Saves.toBytes(chain));
        chain.get(0).follows = chain.get(0);
        assertFails("circle", () -> Saves.toBytes(chain));
        assertFails("cycle", chain::checksum);
    }

    @Test
    void nestedContainersGoOnTheirBudgetOnlyIfTheLoadSucceeds() throws IOException {
        Budget budget = Budget.root("routes");
        IntObjectMap<IntList> routes =
                new IntObjectMap<IntList>().setCodec(Codec.ofContainer(IntList::new));
        routes.put(1, IntList.of(4, 5));
        routes.put(2, IntList.of(6));
        byte[] save = Saves.toBytes(routes);
        Codec<IntList> counted = Codec.ofContainer(() -> new IntList(budget));
        Budget tight = Budget.root("tight", IntList.bytesFor(8));

        assertThrows(
                IllegalStateException.class,
                () ->
                        Saves.read(
                                save,
                                new IntObjectMap<IntList>()
                                        .setCodec(Codec.ofContainer(() -> new IntList(tight)))));
        IntObjectMap<IntList> loaded = new IntObjectMap<IntList>().setCodec(counted);
        Saves.read(save, loaded);

        assertEquals(0, tight.bytes());
        assertEquals(routes, loaded);
        assertEquals(loaded.get(1).storageBytes() + loaded.get(2).storageBytes(), budget.bytes());
    }

    @Test
    void craftedObjectsAreRefusedOrOfTheRightType() {
        Bullet bullet = new Bullet();
        Shot shot = new Shot(bullet, new int[] {1}, new boolean[] {true});
        ObjectList<Shot> shots = ObjectList.of(shot, shot).setCodec(Codec.of(Shot.class, BULLETS));
        byte[] save = Saves.toBytes(shots);
        Random random = new Random(3);
        int loads = 0;
        for (int turn = 0; turn < 5000; turn++) {
            try {
                Saves.read(Crafting.mutated(save, random), shots);
                Saves.toBytes(shots);
                loads++;
            } catch (IOException refused) {
                assertTrue(refused instanceof SaveException);
            }
        }
        assertTrue(loads > 100 && loads < 4900, "loaded " + loads);
    }

    private static void write(Bullet bullet, SaveWriter out) {
        out.putFloat("x", bullet.x).put("follows", bullet.follows, BULLETS);
    }

    private static Bullet read(SaveReader in) {
        Bullet bullet = new Bullet();
        bullet.x = in.getFloat("x");
        bullet.follows = in.getOrNull("follows", BULLETS);
        return bullet;
    }

    private static <C extends Container<C>> C copyThroughASave(C container) throws IOException {
        C copy = container.emptyCopy();
        Saves.read(Saves.toBytes(container), copy);
        return copy;
    }

    private static void assertFails(String cause, Executable work) {
        String message = assertThrows(Exception.class, work).getMessage();
        assertTrue(message.contains(cause), message);
    }

    record Traits(List<String> names) {}

    @Test
    void aListKeepsItsChecksumThoughItsClassChanges() throws IOException {
        ObjectList<Traits> saved = ObjectList.of(new Traits(ObjectList.of("quick", "strong")));
        ObjectList<Traits> loaded = saved.setCodec(Codec.of(Traits.class)).emptyCopy();
        Saves.read(Saves.toBytes(saved), loaded);
        assertEquals(saved.checksum(), loaded.checksum());
    }
}
