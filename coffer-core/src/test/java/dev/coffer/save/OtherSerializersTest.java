package dev.coffer.save;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import dev.coffer.Composite;
import dev.coffer.contract.Saved;
import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.function.IntComparator;
import dev.coffer.hash.Hashing;
import dev.coffer.hash.LongLongMap;
import dev.coffer.hash.ObjectLruCache;
import dev.coffer.hash.ObjectObjectMap;
import dev.coffer.hash.ObjectObjectMultimap;
import dev.coffer.hash.ObjectSet;
import dev.coffer.linked.IntLinkedList;
import dev.coffer.linked.IntNodePool;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.Container;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.ordered.EqualKeys;
import dev.coffer.ordered.IntHeap;
import dev.coffer.ordered.ObjectHeap;
import dev.coffer.ordered.ObjectTreeSet;
import dev.coffer.ordered.ObjectVectorSet;
import dev.coffer.pool.ObjectPool;
import dev.coffer.sequence.IntDeque;
import dev.coffer.sequence.IntList;
import dev.coffer.sequence.IntSegmentedList;
import dev.coffer.sequence.ObjectList;
import dev.coffer.table.Table;
import dev.coffer.text.StringPool;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.io.Serializable;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Java serialization and Kryo. The JSON libraries are tested in coffer-json. */
class OtherSerializersTest {
    private static final ArrayAllocator PLAIN = ArrayAllocator.plain();

    enum Rule implements IntComparator, Hashing<String> {
        OWN;

        @Override
        public int compare(int a, int b) {
            return Integer.compare(b, a);
        }

        @Override
        public int hash(String key) {
            return key.length();
        }

        @Override
        public boolean equal(String a, String b) {
            return a.length() == b.length();
        }
    }

    @SuppressWarnings("serial")
    static final class Member implements Serializable, Comparable<Member> {
        String name;
        Object squad;

        @Override
        public boolean equals(Object other) {
            return other instanceof Member that && name.equals(that.name);
        }

        @Override
        public int hashCode() {
            return name == null ? 0 : name.hashCode();
        }

        @Override
        public int compareTo(Member other) {
            return name.compareTo(other.name);
        }
    }

    @SuppressWarnings("serial")
    static final class World extends Composite<World> implements Serializable {
        final IntList gold = part(new IntList());
    }

    @ParameterizedTest
    @EnumSource
    void everyContainerGoesOnAsItsOriginal(Carrier carrier) throws Exception {
        for (Subject<?> subject : Subjects.chosen()) {
            goesOn(subject.withEqualElements(), carrier);
        }
    }

    private static <C extends Container<C>> void goesOn(Subject<C> subject, Carrier carrier)
            throws Exception {
        Budget budget = Budget.root("secret");
        C source = Saved.played(subject, subject.growable(budget), 0, 200);
        if (source instanceof Table || source instanceof ObjectPool) {
            assertRefused("Saves.toBytes", () -> carrier.carry(source));
            return;
        }
        long used = budget.bytes();
        C copy = carrier.copyOf(source);

        assertEquals(used, budget.bytes());
        assertSame(PLAIN, copy.allocator());
        assertEquals(1, ObjectStreamClass.lookup(source.getClass()).getSerialVersionUID());
        assertEquals(source.checksum(), copy.checksum(), subject.title());
        assertEquals(
                subject.contents(Saved.played(subject, source, 200, 400)),
                subject.contents(Saved.played(subject, copy, 200, 400)));
        assertEquals(source.checksum(), copy.checksum(), subject.title());
    }

    @ParameterizedTest
    @EnumSource
    void rulesComeAlong(Carrier carrier) throws Exception {
        assertRulesAreKept(carrier.copyOf(containersWithRules()));
    }

    @Test
    void aStreamOfTheFirstVersionStillReads() throws Exception {
        try (InputStream kept = getClass().getResourceAsStream("/saves/rules-1.ser")) {
            assertRulesAreKept((List<?>) Carrier.fromJava(kept.readAllBytes()));
        }
    }

    static List<Object> containersWithRules() {
        IntDeque ring = IntDeque.circular(2);
        ring.addAll(new int[] {1, 2, 3});
        IntHeap heap = new IntHeap(Rule.OWN);
        heap.addAll(new int[] {1, 3, 2});
        ObjectSet<String> blind = new ObjectSet<>(Hashing.caseBlind());
        blind.add("Elf");
        ObjectObjectMultimap<String, String> byLength = new ObjectObjectMultimap<>(Rule.OWN, PLAIN);
        byLength.add("elf", "bow");
        ObjectVectorSet<String> twins =
                new ObjectVectorSet<>(Comparator.<String>reverseOrder(), EqualKeys.KEEP, PLAIN);
        twins.add("a");
        ObjectLruCache<String, String> cache = new ObjectLruCache<>(1, Hashing.caseBlind(), PLAIN);
        cache.put("Elf", "bow");
        IntSegmentedList chunks =
                IntSegmentedList.fixed(4, 2, Budget.root("secret"), Overflow.REFUSE);
        chunks.setName("path");
        return new ArrayList<>(List.of(ring, heap, blind, byLength, twins, cache, chunks));
    }

    @SuppressWarnings("unchecked")
    private static void assertRulesAreKept(List<?> copies) {
        IntDeque ring = (IntDeque) copies.get(0);
        ring.addLast(4);
        assertArrayEquals(new int[] {3, 4}, ring.toArray());
        IntHeap heap = (IntHeap) copies.get(1);
        heap.add(9);
        assertEquals(9, heap.getFirst());
        assertTrue(((ObjectSet<String>) copies.get(2)).contains("ELF"));
        assertTrue(((ObjectObjectMultimap<String, String>) copies.get(3)).contains("orc", "bow"));
        ObjectVectorSet<String> twins = (ObjectVectorSet<String>) copies.get(4);
        twins.add("a");
        twins.add("b");
        assertEquals(List.of("b", "a", "a"), List.copyOf(twins));
        ObjectLruCache<String, String> cache = (ObjectLruCache<String, String>) copies.get(5);
        assertEquals("bow", cache.get("ELF"));
        cache.put("orc", "axe");
        assertEquals(1, cache.size());
        IntSegmentedList chunks = (IntSegmentedList) copies.get(6);
        assertEquals("path", chunks.name());
        assertEquals(2, chunks.chunkSize());
        assertThrows(ContainerFullException.class, () -> chunks.addAll(new int[5], 0, 5));
    }

    @ParameterizedTest
    @EnumSource
    void anElementMayReferBackToItsContainer(Carrier carrier) throws Exception {
        ObjectList<Member> squad = new ObjectList<>();
        Member elf = member("elf", squad);
        squad.add(elf);
        squad.add(elf);

        ObjectList<Member> copy = carrier.copyOf(squad);

        assertNotSame(elf, copy.get(0));
        assertSame(copy.get(0), copy.get(1));
        assertSame(copy, copy.get(0).squad);
    }

    @ParameterizedTest
    @EnumSource
    void aKeyIsFoundThoughItWasReadAfterItsContainer(Carrier carrier) throws Exception {
        for (Collection<Member> squad :
                List.of(new ObjectSet<Member>(), new ObjectTreeSet<Member>())) {
            Member orc = member("orc", squad);
            squad.addAll(List.of(member("elf", squad), orc));

            Member copy = carrier.copyOf(orc);

            ((Container<?>) copy.squad).validate();
            assertTrue(((Collection<?>) copy.squad).contains(copy));
            assertEquals(squad, copy.squad);
        }
    }

    @Test
    void kryoAsItComesNeedsOnlyTheContainersOwnClass() {
        Kryo kryo = new Kryo();
        kryo.register(ObjectObjectMap.class);
        kryo.register(ObjectTreeSet.class);
        ObjectObjectMap<String, ObjectTreeSet<String>> map =
                new ObjectObjectMap<>(Hashing.caseBlind());
        map.put("Elf", new ObjectTreeSet<>(String.CASE_INSENSITIVE_ORDER));
        map.get("elf").add("Bow");
        Output out = new Output(64, -1);
        kryo.writeObject(out, map);

        ObjectObjectMap<?, ?> copy =
                kryo.readObject(new Input(out.toBytes()), ObjectObjectMap.class);

        assertTrue(((ObjectTreeSet<?>) copy.get("ELF")).contains("BOW"));
    }

    @ParameterizedTest
    @EnumSource(names = {"JAVA", "KRYO"})
    void aLambdaForARuleIsRefusedWithAdvice(Carrier carrier) {
        ObjectHeap<String> heap = new ObjectHeap<>((a, b) -> b.compareTo(a));
        heap.setName("queue");
        assertRefused("comparator of queue", () -> carrier.carry(heap));
        assertRefused("enum constant", () -> carrier.carry(heap));
    }

    @ParameterizedTest
    @EnumSource
    void whatCannotBeRebuiltSaysWhatToSend(Carrier carrier) {
        assertRefused("Saves.toBytes", () -> carrier.carry(new StringPool()));
        assertRefused("Saves.toBytes", () -> carrier.carry(new World()));
        assertRefused("its pool", () -> carrier.carry(new IntLinkedList(new IntNodePool())));
    }

    @Test
    void aStreamNamesNoBudgetAndNoInternalClass() throws IOException {
        LongLongMap map = new LongLongMap(Budget.root("secret"));
        map.put(1, 2);
        String stream = new String(Carrier.toJava(map), StandardCharsets.ISO_8859_1);
        assertTrue(stream.contains("dev.coffer.hash.LongLongMap"));
        assertFalse(stream.contains("secret") || stream.contains("internal"), stream);
    }

    @Test
    void damageIsNamed() throws IOException {
        byte[] stream = Carrier.toJava(IntList.of(1, 2, 3));
        stream[stream.length - 16] ^= 1;
        assertRefused("a checksum does not match", () -> Carrier.fromJava(stream));
    }

    @Test
    void readExternalLeavesAContainerInUseAlone() throws IOException {
        ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(Carrier.toJava("")));
        IntList list = IntList.of(1);
        assertThrows(InvalidObjectException.class, () -> list.readExternal(in));
        assertEquals(IntList.of(1), list);
    }

    private static Member member(String name, Object squad) {
        Member member = new Member();
        member.name = name;
        member.squad = squad;
        return member;
    }

    private static void assertRefused(String advice, Executable attempt) {
        StringBuilder messages = new StringBuilder();
        for (Throwable cause = assertThrows(Exception.class, attempt);
                cause != null;
                cause = cause.getCause()) {
            messages.append(cause).append('\n');
        }
        assertTrue(messages.indexOf(advice) >= 0, messages.toString());
    }
}
