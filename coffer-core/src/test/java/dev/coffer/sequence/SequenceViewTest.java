package dev.coffer.sequence;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the short cuts of sublists and bulk operations must leave as the JDK has it. */
class SequenceViewTest {
    @Test
    void aChangeVoidsTheSameSublistsAsInAnArrayList() {
        Random random = new Random(14);
        for (int round = 0; round < 300; round++) {
            List<List<Integer>> views = new ArrayList<>(List.of(IntList.of(1, 2, 3).asList()));
            List<List<Integer>> models =
                    new ArrayList<>(List.of(new ArrayList<>(List.of(1, 2, 3))));
            for (int step = 0; step < 40; step++) {
                int pick = Math.max(views.size() - 1 - random.nextInt(5), 0);
                List<Integer> view = views.get(pick);
                List<Integer> model = models.get(pick);
                if (isVoid(model)) {
                    assertThrows(ConcurrentModificationException.class, view::size);
                    continue;
                }
                assertEquals(model, view);
                assertFalse(view.removeIf(value -> value < 0));
                if (random.nextInt(3) == 0) {
                    view.add(step);
                    model.add(step);
                } else {
                    int from = random.nextInt(model.size() + 1);
                    views.add(view.subList(from, model.size()));
                    models.add(model.subList(from, model.size()));
                }
            }
        }
    }

    @Test
    void aLargeArgumentKeepsItsOwnIdeaOfEquality() {
        Set<String> caseBlind = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        caseBlind.addAll(names("ELF"));
        for (Collection<String> blind :
                List.of(caseBlind, Collections.unmodifiableCollection(caseBlind))) {
            assertTrue(names("elf").removeAll(blind));
        }
        IdentityHashMap<Object, String> identical = new IdentityHashMap<>();
        names("elf").forEach(name -> identical.put(new Object(), name));
        assertFalse(names("elf").removeAll(identical.values()));
    }

    private static ObjectList<String> names(String prefix) {
        ObjectList<String> names = new ObjectList<>();
        IntStream.range(0, 200).forEach(number -> names.add(prefix + number));
        return names;
    }

    private static boolean isVoid(List<Integer> model) {
        try {
            return model.size() < 0;
        } catch (ConcurrentModificationException changed) {
            return true;
        }
    }
}
