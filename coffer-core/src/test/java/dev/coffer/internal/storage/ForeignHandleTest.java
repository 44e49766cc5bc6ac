package dev.coffer.internal.storage;

import static dev.coffer.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.internal.Handles;
import dev.coffer.linked.IntNodePool;
import dev.coffer.linked.ObjectNodePool;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.ordered.IntAddressableHeap;
import dev.coffer.ordered.LongAddressableHeap;
import dev.coffer.pool.SlotMap;
import dev.coffer.table.History;
import dev.coffer.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What sets one container's handles apart from another's, and that every peer repeats it. */
class ForeignHandleTest {
    private record Filled(HandleContainer<?> container, List<Long> handles) {
        Filled(HandleContainer<?> container, LongSupplier add) {
            this(container, LongStream.generate(add).limit(100).boxed().toList());
        }
    }

    private static final class Pair<C extends HandleContainer<C>> extends Composite<Pair<C>> {
        final List<C> members;

        Pair(Function<ArrayAllocator, C> factory) {
            ArrayAllocator plain = ArrayAllocator.plain();
            members = List.of(part(factory.apply(plain)), part(factory.apply(plain)));
        }
    }

    private static final class World<C extends HandleContainer<C>> extends Composite<World<C>> {
        final List<C> members = new ArrayList<>();

        World(Function<ArrayAllocator, C> factory) {
            members.addAll(part(new Pair<>(factory)).members);
            members.addAll(part(new Pair<>(factory)).members);
        }
    }

    private static final class Holder implements Restorable<Holder> {
        final SlotMap<String> units = new SlotMap<>();

        @Override
        public void copyFrom(Holder source) {
            units.copyFrom(source.units);
        }

        @Override
        public long checksum() {
            return units.checksum();
        }

        @Override
        public void placedAt(int level, int place) {
            units.placedAt(level, place);
        }
    }

    @Test
    void kindNameBudgetAndPlaceEachSetHandlesApart() {
        List<Filled> all = peer();
        for (Filled giver : all) {
            for (Filled taker : all) {
                for (long handle : giver.handles) {
                    assertEquals(giver == taker, taker.container.isLive(handle));
                }
            }
        }
    }

    @Test
    void peersThatAreSetUpAlikeGetTheSameHandles() {
        assertEquals(
                peer().stream().map(Filled::handles).toList(),
                peer().stream().map(Filled::handles).toList());
    }

    @Test
    void aForeignHandleIsCalledForeignWhicheverWayItsNumberLies() {
        SlotMap<String> units = named("units");
        SlotMap<String> items = named("items");
        long unit = units.add("elf");
        long item = items.add("bow");
        assertRefused(IllegalArgumentException.class, "another container", () -> items.get(unit));
        assertRefused(IllegalArgumentException.class, "another container", () -> units.get(item));
    }

    @Test
    void generationsDifferTooSinceLargeContainersShareSlotNumbers() {
        assertNotEquals(
                Handles.generation(named("units").add("elf")),
                Handles.generation(named("items").add("bow")));
    }

    @Test
    void nothingMovesTheHandlesOnceOneIsGivenOut() {
        SlotMap<String> map = new SlotMap<>();
        SlotMap<String> untouched = new SlotMap<>();
        long first = map.add("a");
        untouched.add("a");
        map.setName("late");
        new History(1).track(map);
        assertTrue(map.isLive(first));
        map.release();
        untouched.release();
        map.setAllocator(Budget.root("late"));
        assertEquals(untouched.add("b"), map.add("b"));
        assertFalse(map.isLive(first));
        assertRefused(IllegalStateException.class, "before the first", () -> map.seedHandles(1));
    }

    @Test
    void aSecondHistoryOnOnePeerChangesNoHandle() {
        World<SlotMap<String>> host = new History(1).track(world(), ForeignHandleTest::world);
        World<SlotMap<String>> guest = new History(1).track(world(), ForeignHandleTest::world);
        History search = new History(1);
        search.track(host.members.get(1));
        search.track(host, ForeignHandleTest::world);
        assertEquals(guest.members.get(1).add("a"), host.members.get(1).add("a"));
    }

    @Test
    void aSeedGivesUnlikePeersTheSameHandles() {
        SlotMap<String> server = new SlotMap<>(Budget.root("match 17"));
        SlotMap<String> client = named("units");
        SlotMap<String> other = named("units");
        server.seedHandles(1);
        client.seedHandles(1);
        other.seedHandles(2);
        new History(1).track(client);
        long handle = server.add("elf");
        assertEquals(handle, client.add("elf"));
        assertNotEquals(handle, other.add("elf"));
    }

    @Test
    void aCopyOrARollbackFromBeforeTheFirstHandleGivesTheSameOnes() {
        History history = new History(1, Budget.root("history"));
        SlotMap<String> live = history.track(named("units"));
        SlotMap<String> copy = named("copy");
        copy.copyFrom(live);
        history.save(0);
        long handle = live.add("elf");
        history.restore(0);
        assertEquals(handle, live.add("elf"));
        assertEquals(handle, copy.add("elf"));
    }

    @Test
    void aHolderThatPassesItsPlaceOnSetsItsContainerApart() {
        History history = new History(1);
        Holder red = history.track(new Holder(), Holder::new);
        Holder blue = history.track(new Holder(), Holder::new);
        blue.units.add("orc");
        assertFalse(blue.units.isLive(red.units.add("elf")));
    }

    private static World<SlotMap<String>> world() {
        return new World<SlotMap<String>>(SlotMap::new);
    }

    private static SlotMap<String> named(String name) {
        SlotMap<String> map = new SlotMap<>();
        map.setName(name);
        return map;
    }

    private static List<Filled> peer() {
        List<Filled> all = new ArrayList<>();
        ForeignHandleTest.<SlotMap<String>>addVariants(all, SlotMap::new, map -> map.add(""));
        addVariants(all, IntAddressableHeap::new, heap -> heap.add(1, 1));
        addVariants(all, LongAddressableHeap::new, heap -> heap.add(1, 1));
        addVariants(all, IntNodePool::new, pool -> pool.forest().addRoot(1));
        ForeignHandleTest.<ObjectNodePool<String>>addVariants(
                all, ObjectNodePool::new, pool -> pool.forest().addRoot(""));
        for (String column : List.of("hp", "gold")) {
            addVariants(
                    all,
                    allocator -> new Table(allocator).intColumn(column).table(),
                    table -> table.stage().insert());
        }
        return all;
    }

    private static <C extends HandleContainer<C>> void addVariants(
            List<Filled> all, Function<ArrayAllocator, C> factory, ToLongFunction<C> add) {
        List<C> variants = new ArrayList<>(List.of(factory.apply(ArrayAllocator.plain())));
        History history = new History(1);
        History worlds = new History(1);
        for (String side : List.of("red", "blue")) {
            variants.add(factory.apply(Budget.root(side).child("units")));
            variants.add(factory.apply(ArrayAllocator.plain()));
            variants.get(variants.size() - 1).setName(side);
            variants.add(factory.apply(ArrayAllocator.plain()));
            variants.get(variants.size() - 1).setAllocator(new ArrayPool(Budget.root(side)));
            variants.add(history.track(factory.apply(ArrayAllocator.plain())));
            variants.addAll(worlds.track(new World<>(factory), () -> new World<>(factory)).members);
        }
        variants.addAll(new World<>(factory).members);
        variants.forEach(variant -> all.add(new Filled(variant, () -> add.applyAsLong(variant))));
    }
}
