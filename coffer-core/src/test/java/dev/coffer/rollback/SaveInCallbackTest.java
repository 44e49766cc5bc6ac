package dev.coffer.rollback;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.contract.Interrogation;
import dev.coffer.contract.MadeUpArguments;
import dev.coffer.contract.Subject;
import dev.coffer.contract.Subjects;
import dev.coffer.memory.Container;
import dev.coffer.ordered.ObjectObjectVectorMap;
import dev.coffer.table.History;
import dev.coffer.testing.Item;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A history that saves in a callback is refused, or hears of the writes that follow. */
class SaveInCallbackTest {
    private static final int ABSENT_KEY = 7;

    private final Interrogation families = new Interrogation(container -> {});
    private final Set<String> missed = new TreeSet<>();

    /** A call of a function counts as one of an element. */
    private final MadeUpArguments madeUp =
            new MadeUpArguments(() -> assertEquals(0, new Item(0).hashCode()));

    private int saves;

    @Test
    void aValueThatIsReplacedAfterTheSaveComesBack() {
        History history = new History(2);
        ObjectObjectVectorMap<String, String> map = history.track(new ObjectObjectVectorMap<>());
        map.put("key", "old");
        map.replaceAll(
                (key, value) -> {
                    history.save(0);
                    return "new";
                });
        history.restore(0);
        assertEquals("old", map.get("key"));
    }

    @Test
    void noMethodWritesUnheardAfterAFunctionOrAnElementHasSaved() {
        Subjects.chosen().forEach(this::tryEveryMethod);
        assertEquals("", String.join("\n", missed));
        assertTrue(saves > 0);
    }

    private <C extends Container<C>> void tryEveryMethod(Subject<C> subject) {
        List<Object> family = families.familyOf(subject.filled(subject.plain(), 3));
        for (int member = 0; member < (subject.holdsObjects() ? family.size() : 1); member++) {
            for (Method method : Interrogation.methodsOf(family.get(member))) {
                for (int variant : new int[] {MadeUpArguments.RISING, ABSENT_KEY}) {
                    boolean callsBack =
                            Stream.of(method.getParameterTypes())
                                    .anyMatch(type -> !type.isPrimitive());
                    for (int nth = 1; callsBack; nth++) {
                        callsBack = saveAtCall(nth, subject, member, method, variant);
                    }
                }
            }
        }
    }

    /** Returns whether the method called back so often. */
    private <C extends Container<C>> boolean saveAtCall(
            int nth, Subject<C> subject, int member, Method method, int variant) {
        C container = subject.filled(subject.plain(), 3);
        List<Object> family = member == 0 ? List.of(container) : families.familyOf(container);
        Object target = family.get(member);
        Object[] arguments = madeUp.of(target, method, variant, family);
        History history = new History(2);
        long[] saved = new long[1];
        int before = saves;
        Runnable save =
                () -> {
                    history.track(container);
                    history.save(0);
                    saved[0] = container.checksum();
                    saves++;
                };
        boolean wasCalled =
                Item.atCall(nth, save, () -> Interrogation.call(target, method, arguments));
        if (saves > before) {
            history.restore(0);
            if (container.checksum() != saved[0]) {
                missed.add(Interrogation.describe(target, method) + " on " + subject.title());
            }
        }
        return wasCalled;
    }
}
