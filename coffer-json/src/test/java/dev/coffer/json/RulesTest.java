package dev.coffer.json;

import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.badlogic.gdx.utils.Json;
import com.google.gson.Gson;
import dev.coffer.Composite;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.ObjectIntMap;
import dev.coffer.hash.ObjectMultiset;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.hash.ObjectObjectMultimap;
import dev.coffer.hash.ObjectSet;
import dev.coffer.intrusive.IntrusiveList;
import dev.coffer.intrusive.ListLink;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.linked.ObjectLinkedList;
import dev.coffer.linked.ObjectNodePool;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.ordered.IntHeap;
import dev.coffer.ordered.IntIntVectorMap;
import dev.coffer.ordered.IntVectorSet;
import dev.coffer.ordered.ObjectHeap;
import dev.coffer.ordered.ObjectObjectTreeMap;
import dev.coffer.ordered.ObjectTreeSet;
import dev.coffer.pool.ObjectPool;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.ObjectDeque;
import dev.coffer.table.Table;
import dev.coffer.text.StringPool;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What JSON has no place for is refused, with what to do instead. */
class RulesTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    static final class World extends Composite<World> {
        public final IntList gold = part(new IntList());
    }

    static final class Empty extends Composite<Empty> {}

    public static final class Disguised {
        public Set<String> names;
    }

    static final class Node {
        final ListLink<Node> link = new ListLink<>(this);
    }

    static void assertRefused(String advice, Executable attempt) {
        String messages = Library.messagesOf(assertThrows(Exception.class, attempt));
        assertTrue(messages.contains(advice), messages);
    }

    @ParameterizedTest
    @EnumSource
    void noRuleIsDropped(Library library) {
        Comparator<String> reversed = Comparator.reverseOrder();
        assertAllRefused(
                library,
                "no place for the comparator",
                new ObjectTreeSet<>(reversed),
                new ObjectObjectTreeMap<>(reversed),
                new ObjectHeap<>(reversed),
                new IntHeap((a, b) -> Integer.compare(b, a)));
        assertAllRefused(
                library,
                "no place for the hashing",
                new ObjectSet<>(Hashing.caseBlind()),
                new ObjectIntMap<>(Hashing.identity()),
                new ObjectObjectMap<>(Hashing.caseBlind()),
                new ObjectMultiset<>(Hashing.caseBlind()),
                new ObjectObjectMultimap<>(Hashing.caseBlind(), PLAIN));
        assertAllRefused(library, "circular", IntDeque.circular(4), ObjectDeque.circular(4));
        assertAllRefused(
                library,
                "equal keys",
                new IntVectorSet(EqualKeys.KEEP, PLAIN),
                new IntIntVectorMap(EqualKeys.KEEP, PLAIN));
    }

    @ParameterizedTest
    @EnumSource
    void whatCannotBeRebuiltSaysWhatToSend(Library library) {
        assertAllRefused(
                library,
                "Saves.toBytes",
                new World(),
                new StringPool(),
                new ObjectPool<>(Object::new, unused -> {}),
                new Table().intColumn("health"));
        assertAllRefused(
                library,
                "its pool",
                new IntLinkedList(new IntNodePool()),
                new ObjectLinkedList<>(new ObjectNodePool<>()),
                new IntNodePool().forest());
        assertAllRefused(library, "link them again", new IntrusiveList<Node>(node -> node.link));
    }

    @ParameterizedTest
    @EnumSource
    void anInterfaceHidesNoRule(Library library) {
        Disguised holder = new Disguised();
        holder.names = new ObjectSet<>(Hashing.caseBlind());
        assertRefused("no place for the hashing", () -> library.write(holder));
    }

    @Test
    void aCompositeIsNeverPartedFromItsParts() {
        assertRefused("a Composite cannot", () -> new Gson().toJson(new Empty()));
        assertRefused("a Composite cannot", () -> new Json().toJson(new Empty()));
    }

    private static void assertAllRefused(Library library, String advice, Object... states) {
        for (Object state : List.of(states)) {
            assertRefused(advice, () -> library.write(state));
        }
    }
}
