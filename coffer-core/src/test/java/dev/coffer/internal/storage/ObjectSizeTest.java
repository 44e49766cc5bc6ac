package dev.coffer.internal.storage;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.memory.ArrayAllocator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openjdk.jol.info.ClassLayout;
import org.openjdk.jol.info.GraphStats;

class ObjectSizeTest {
    @Test
    void derivedSizesAreThoseThatHotSpotGives() {
        for (Subject<?> subject : Subjects.all()) {
            Object container = subject.growable(ArrayAllocator.plain());
            assertEquals(
                    ClassLayout.parseInstance(container).instanceSize(),
                    ObjectSize.of(container.getClass()),
                    subject.title());
        }
    }

    @Test
    void anEmptyListTakes40Bytes() {
        assertEachAtMost(40, 8, "(Byte|Short|Char|Int|Long|Float|Double|Object)List");
    }

    @Test
    void anEmptyTableOfPrimitiveKeysTakes72Bytes() {
        assertEachAtMost(72, 12, "(Int|Long)(Set|(Int|Long|Float|Double|Object)Map)");
    }

    /** Measures what one more container adds to the heap, so that what all share is left out. */
    private static void assertEachAtMost(int bytes, int classes, String titles) {
        List<Subject<?>> subjects =
                Subjects.all().stream().filter(subject -> subject.title().matches(titles)).toList();
        assertEquals(classes, subjects.size());
        for (Subject<?> subject : subjects) {
            Object one = subject.growable(ArrayAllocator.plain());
            Object other = subject.growable(ArrayAllocator.plain());
            long added =
                    GraphStats.parseInstance(one, other).totalSize()
                            - GraphStats.parseInstance(one).totalSize();
            assertTrue(added <= bytes, subject.title() + " takes " + added);
        }
    }
}
