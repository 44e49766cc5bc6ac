package dev.coffer.internal.strings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.testing.Fields;
import dev.coffer.text.StringPool;
import dev.coffer.text.StringPoolIndex;
import dev.coffer.text.Utf8Text;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One pool with several users: threads at once, or one after another. */
class StringPoolReuseTest {
    private static final int COUNT = 300;

    @Test
    void tagGroupsAreTheDefault() {
        assertEquals(StringPoolIndex.TAG_GROUPS, new StringPool().index());
        StringPool fixed = StringPool.fixed(100, 1000);
        assertEquals(StringPoolIndex.TAG_GROUPS, fixed.index());
        assertEquals(StringPool.bytesFor(100, 1000), fixed.storageBytes());
    }

    @ParameterizedTest
    @EnumSource
    void noReadChangesAnyFieldButAHint(StringPoolIndex index) {
        StringPool pool = filled(new StringPool(ArrayAllocator.plain(), index), 0, COUNT);
        pool.trim();
        List<String> before = fieldsButHint(pool);
        readAll(pool);
        pool.validate();
        StringPool copy = new StringPool();
        copy.copyFrom(pool);
        assertEquals(copy.checksum(), pool.checksum());
        assertEquals(before, fieldsButHint(pool));
        pool.intern("new");
        assertNotEquals(before, fieldsButHint(pool));
    }

    @Test
    void theNextNewStringMovesOneThatWasInternedAgainToTheFront() {
        StringPool pool = chained(2 * COUNT);
        int moved = 0;
        for (int id = 0; id < COUNT; id++) {
            List<String> before = Fields.of(pool);
            assertEquals(id, pool.idOf(name(id)));
            assertEquals(before, Fields.of(pool));
            moved += isFoundBehindAnother(pool, id) ? 1 : 0;
            pool.intern(name(COUNT + id));
            assertFalse(isFoundBehindAnother(pool, id));
        }
        assertTrue(moved > 10);
        pool.validate();
    }

    @Test
    void aHintFromBeforeAClearCopyOrSwapDoesNoHarm() {
        List<Consumer<StringPool>> changes =
                List.of(
                        StringPool::clear,
                        StringPool::release,
                        pool -> pool.copyFrom(filled(new StringPool(), 1000, 1000 + COUNT)),
                        pool -> pool.swap(new StringPool(pool.allocator(), pool.index())));
        for (Consumer<StringPool> change : changes) {
            StringPool pool = chained(COUNT);
            assertTrue(IntStream.range(0, COUNT).anyMatch(id -> isFoundBehindAnother(pool, id)));
            change.accept(pool);
            int size = pool.size();
            assertEquals(size, pool.intern("new"));
            pool.validate();
        }
    }

    @ParameterizedTest
    @EnumSource
    void threadsMayInternWhatIsAlreadyThere(StringPoolIndex index) {
        StringPool pool = filled(new StringPool(ArrayAllocator.plain(), index), 0, COUNT);
        pool.trim();
        Runnable reader = () -> IntStream.range(0, 100).forEach(round -> readAll(pool));
        assertTimeoutPreemptively(
                Duration.ofMinutes(1),
                () -> {
                    CompletableFuture<Void> other = CompletableFuture.runAsync(reader);
                    reader.run();
                    other.join();
                });
        assertEquals(COUNT, pool.size());
        pool.validate();
    }

    @ParameterizedTest
    @EnumSource
    void clearingAFewStringsFromALargePoolLeavesNoTrace(StringPoolIndex index) {
        StringPool pool = new StringPool(ArrayAllocator.plain(), index);
        pool.ensureCapacity(60_000, 0);
        for (int round = 0; round < 100; round++) {
            filled(pool, round, round + 200).validate();
            assertEquals(200, pool.size());
            pool.copyFrom(filled(new StringPool(), 1000, 1001));
            for (int gone = round; gone < round + 200; gone++) {
                assertEquals(StringPool.ABSENT, pool.idOf(name(gone)));
            }
            pool.clear();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aReleasedPoolGoesOnAsANewOne(StringPoolIndex index) {
        ArrayAllocator plain = ArrayAllocator.plain();
        assertFreshStart(new StringPool(plain, index), new StringPool(plain, index));
        assertFreshStart(
                StringPool.fixed(100, 4000, plain, Overflow.SPILL, index),
                StringPool.fixed(100, 4000, plain, Overflow.SPILL, index));
    }

    @Test
    void aPoolThatIsFullOfEitherStringsOrBytesCountsARefusal() {
        Budget budget = Budget.root("names");
        StringPool pool = StringPool.fixed(1, 4, budget, Overflow.REFUSE);
        assertThrows(ContainerFullException.class, () -> pool.intern("dwarf"));
        pool.intern("a");
        assertThrows(ContainerFullException.class, () -> pool.intern("b"));
        assertEquals(2, budget.refusalCount());
    }

    private static StringPool chained(int capacity) {
        StringPool pool = new StringPool(ArrayAllocator.plain(), StringPoolIndex.MOVE_TO_FRONT);
        pool.setCapacity(capacity, 0);
        return filled(pool, 0, COUNT);
    }

    /** Only such a string leaves a hint, and only if there is none yet. */
    private static boolean isFoundBehindAnother(StringPool pool, int id) {
        List<String> before = Fields.of(pool);
        assertEquals(id, pool.intern(name(id)));
        return !before.equals(Fields.of(pool));
    }

    private static List<String> fieldsButHint(StringPool pool) {
        return Fields.of(pool).stream().filter(field -> !field.startsWith("hint[")).toList();
    }

    private static void assertFreshStart(StringPool used, StringPool fresh) {
        filled(used, 5000, 7000).setSeed(42);
        used.release();
        for (int number = 0; number < COUNT; number++) {
            assertEquals(fresh.intern(name(number)), used.intern(name(number)));
            assertEquals(fresh.capacity(), used.capacity());
            assertEquals(fresh.storageBytes(), used.storageBytes());
        }
        assertEquals(fresh.checksum(), used.checksum());
    }

    private static void readAll(StringPool pool) {
        for (int id = 0; id < COUNT; id++) {
            String text = name(id);
            byte[] bytes = text.getBytes(UTF_8);
            assertEquals(id, pool.intern(text));
            assertEquals(id, pool.intern(bytes, 0, bytes.length));
            assertEquals(id, pool.intern(pool, id));
            assertEquals(id, pool.idOf(text));
            assertEquals(id, pool.idOf(bytes, 0, bytes.length));
            assertEquals(StringPool.ABSENT, pool.idOf(text + "?"));
            assertEquals(text, pool.get(id));
            assertEquals(text, pool.appendTo(id, new Utf8Text()).toString());
            assertEquals(0, pool.compare(id, text));
        }
    }

    private static StringPool filled(StringPool pool, int from, int to) {
        IntStream.range(from, to).forEach(number -> pool.intern(name(number)));
        return pool;
    }

    /** Short and long strings take different paths. */
    private static String name(int number) {
        return (number % 2 == 0 ? "é" : "a name of over sixteen bytes ") + number;
    }
}
