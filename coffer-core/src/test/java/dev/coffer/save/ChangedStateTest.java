package dev.coffer.save;

import static dev.coffer.save.LoadOptions.STRICT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Composite;
import dev.coffer.Stateful;
import dev.coffer.contract.Crafting;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.ObjectSet;
import dev.coffer.ordered.ObjectTreeSet;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.HashIndex;
import dev.coffer.table.IntColumn;
import dev.coffer.table.LongColumn;
import dev.coffer.table.OrderedIndex;
import dev.coffer.table.Table;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** Saves from one version of a game, or of Coffer, in the next. */
class ChangedStateTest {
    private enum Old {
        ELF
    }

    private enum Race {
        ORC,
        ELVEN
    }

    private record Before(int hp, Old race, long unused) {}

    private record After(@Nullable String title, Race race, int health, double luck) {}

    /** Has a list for each name, or an unnamed one for null, which starts with its place. */
    private static final class Lists extends Composite<Lists> {
        final List<IntList> all = new ArrayList<>();

        Lists(int first, @Nullable String... names) {
            for (String name : names) {
                IntList list = IntList.of(first + all.size());
                all.add(name == null ? part(list) : part(name, list));
            }
        }
    }

    @Test
    void partsGoByName() throws IOException {
        byte[] save = Saves.toBytes(new Lists(10, "gold", "wood", "ore"));
        Lists target = new Lists(0, "iron", "gems", "gold");

        assertRefused("the part \"wood\", which the target lacks", save, target, STRICT);
        assertRefused(
                "the part \"iron\", which the save lacks", save, target, STRICT.allowDropped());
        Saves.read(save, target, STRICT.allowDropped().allowNew().renamed("ore", "iron"));

        assertEquals(List.of(IntList.of(12), IntList.of(1), IntList.of(10)), target.all);
    }

    @Test
    void unnamedPartsAreNeverGuessedAt() {
        byte[] save = Saves.toBytes(new Lists(10, null, null, null));

        assertRefused("give each a name", save, new Lists(0, null, null), STRICT.allowDropped());
    }

    @Test
    void columnsAndIndexesGoByNameAndKeepTheOrderOfTies() throws IOException {
        Table old = new Table();
        IntColumn hp = old.intColumn("hp");
        old.hashIndex(old.intColumn("morale"));
        old.orderedIndex(hp);
        long first = old.stage().set(hp, 1).insert();
        long second = old.stage().set(hp, 5).insert();
        hp.set(first, 5);
        byte[] save = Saves.toBytes(old);
        Table table = new Table();
        LongColumn gold = table.longColumn("gold");
        IntColumn health = table.intColumn("health");
        HashIndex byGold = table.hashIndex(gold);
        OrderedIndex byHealth = table.orderedIndex(health);
        LoadOptions options = STRICT.renamed("hp", "health").allowNew();

        assertRefused("the column \"morale\"", save, table, options);
        Saves.read(save, table, options.allowDropped());

        assertEquals(
                List.of(5, 0L, 2), List.of(health.get(first), gold.get(first), byGold.count(0)));
        assertEquals(List.of(second, first), List.of(byHealth.row(0), byHealth.row(1)));
    }

    @Test
    void aNewUniqueIndexMayRefuseTheRows() {
        Table old = new Table();
        old.intColumn("id");
        old.stage().insert();
        old.stage().insert();
        Table table = new Table();
        table.uniqueHashIndex(table.intColumn("id"));

        assertRefused("has the key (id=0) already", Saves.toBytes(old), table, STRICT.allowNew());
        assertEquals(0, table.size());
    }

    @Test
    void componentsAndConstantsGoByName() throws IOException {
        byte[] save =
                Saves.toBytes(
                        ObjectList.of(new Before(7, Old.ELF, 1)).setCodec(Codec.of(Before.class)));
        ObjectList<After> units = new ObjectList<After>().setCodec(Codec.of(After.class));
        LoadOptions options = STRICT.allowNew().allowDropped().renamed("hp", "health");

        assertRefused("the component \"hp\"", save, units, STRICT);
        assertRefused("Race has no \"ELF\"", save, units, options);
        Saves.read(save, units, options.renamed("ELF", "ELVEN"));

        assertEquals(List.of(new After(null, Race.ELVEN, 7, 0)), units);
    }

    @Test
    void otherRulesAreRefusedUnlessAllowedAndTheElementsSuitThem() throws IOException {
        ObjectSet<String> blind = new ObjectSet<>(Hashing.caseBlind());
        blind.add("Elf");
        ObjectTreeSet<String> sorted = new ObjectTreeSet<>();
        sorted.addAll(List.of("a", "b"));
        ObjectTreeSet<String> reversed = new ObjectTreeSet<>(Comparator.<String>reverseOrder());
        IntDeque ring = IntDeque.circular(9);

        assertRefused(
                "is case-blind, but the target's is natural",
                Saves.toBytes(blind),
                new ObjectSet<>(),
                STRICT);
        assertRefused("\"ring size\" is 4", Saves.toBytes(IntDeque.circular(4)), ring, STRICT);
        assertRefused("\"order\" is natural", Saves.toBytes(sorted), reversed, STRICT);
        assertRefused(
                "does not come after", Saves.toBytes(sorted), reversed, STRICT.allowOtherRules());
        Saves.read(Saves.toBytes(IntDeque.of(1, 2)), ring, STRICT.allowOtherRules());

        assertEquals(IntDeque.of(1, 2), ring);
    }

    @Test
    void theContentsLoadWithoutAnArrangementOfAKnownLayout() throws IOException {
        LongLongMap map = new LongLongMap();
        new Random(1).longs(5000).forEach(key -> map.put(key, ~key));
        ObjectSet<String> set = new ObjectSet<>();
        set.addAll(List.of("a", "b", "c"));
        set.remove("a");
        LongLongMap loadedMap = new LongLongMap();
        ObjectSet<String> loadedSet = new ObjectSet<>();

        Saves.read(replaced(Saves.toBytes(map), "seats 1", "seats 0"), loadedMap);
        Saves.read(replaced(Saves.toBytes(set), "holes 1", "holes 0"), loadedSet);

        assertEquals(List.of(map, set), List.of(loadedMap, loadedSet));
    }

    private static byte[] replaced(byte[] save, String name, String other) {
        String body = new String(Crafting.bodyOf(save), StandardCharsets.ISO_8859_1);
        assertTrue(body.contains(name));
        return Crafting.withBody(body.replace(name, other).getBytes(StandardCharsets.ISO_8859_1));
    }

    private static void assertRefused(
            String cause, byte[] save, Stateful target, LoadOptions options) {
        String message =
                assertThrows(SaveException.class, () -> Saves.read(save, target, options))
                        .getMessage();
        assertTrue(message.contains(cause), message);
    }

    static final class PartsOnly extends Composite<PartsOnly> {
        final IntList gold = part("gold", new IntList());
    }

    static class Careless<T extends Careless<T>> extends Composite<T> implements Savable<T> {
        final IntList gold = part("gold", new IntList());
        int turn;

        @Override
        public void save(SaveWriter out) {
            out.putInt("turn", turn);
        }

        @Override
        @SuppressWarnings("unchecked")
        public T loadCopy(SaveReader in) {
            WithTurn copy = new WithTurn();
            copy.turn = in.has("turn") ? in.getInt("turn") : 1;
            return (T) copy;
        }
    }

    static final class WithTurn extends Careless<WithTurn> {
        @Override
        public void copyFrom(WithTurn source) {
            super.copyFrom(source);
            turn = source.turn;
        }
    }

    @Test
    void aCompositeMayGainItsFirstPlainFieldOrLoseItsLast() throws IOException {
        PartsOnly before = new PartsOnly();
        before.gold.add(5);
        WithTurn after = new WithTurn();
        byte[] old = Saves.toBytes(before);
        assertThrows(SaveException.class, () -> Saves.read(old, after));

        Saves.read(old, after, LoadOptions.STRICT.allowNew());
        assertEquals("[5] 1", after.gold + " " + after.turn);

        after.gold.add(6);
        byte[] newer = Saves.toBytes(after);
        assertThrows(SaveException.class, () -> Saves.read(newer, before));
        Saves.read(newer, before, LoadOptions.STRICT.allowDropped());
        assertEquals(IntList.of(5, 6), before.gold);
    }

    @Test
    void aCompositeThatSavesFieldsMustCopyThem() {
        Exception refusal =
                assertThrows(
                        IllegalArgumentException.class,
                        () -> Saves.toBytes(new Careless<WithTurn>()));
        assertTrue(refusal.getMessage().contains("Override copyFrom"), refusal.getMessage());
    }

    @Test
    void renamesFollowOneAnotherAndNeverGoRound() {
        LoadOptions twice = LoadOptions.STRICT.renamed("hp", "health").renamed("health", "life");
        assertEquals("life", twice.newNameOf("hp"));
        assertThrows(IllegalArgumentException.class, () -> twice.renamed("life", "hp"));
    }
}
