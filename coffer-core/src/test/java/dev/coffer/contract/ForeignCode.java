package dev.coffer.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.memory.Container;
import dev.coffer.testing.Item;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;

/** Visitors, and the elements' own hashCode, equals and compareTo, that throw or re-enter. */
final class ForeignCode {
    static final List<Check> CHECKS =
            List.of(
                    new Check(
                            "a visitor that throws leaves it usable",
                            ForeignCode::throwingVisitor,
                            Fault.WALK_STAYS_LOCKED),
                    new Check(
                            "an element's method that throws changes nothing",
                            ForeignCode::throwingElement,
                            Fault.HASHES_AFTER_WRITING),
                    new Check(
                            "an element's method that re-enters is noticed or harmless",
                            ForeignCode::reenteringElement,
                            Fault.HASHES_WITH_STALE_SIZE));

    private ForeignCode() {}

    private static <C extends Container<C>> void throwingVisitor(Subject<C> subject) {
        List<Subject.Walk<C>> walks = new ArrayList<>(subject.walks());
        walks.addAll(subject.filters());
        for (Subject.Walk<C> walk : walks) {
            C container = subject.filled(subject.plain(), 10);
            List<Object> before = subject.contents(container);
            int[] visits = {0};
            assertThrows(
                    Sabotage.class,
                    () -> walk.run(container, element -> Sabotage.when(++visits[0] == 4)));
            assertTrue(!container.isBusy(), "it stayed locked");
            assertEquals(before, subject.contents(container));
            subject.add(container, 100);
        }
    }

    private static <C extends Container<C>> void throwingElement(Subject<C> subject) {
        for (Consumer<C> operation : operations(subject)) {
            for (int call = 1; ; call++) {
                C container = subject.brimful(subject.plain(), 31);
                List<Object> before = subject.contents(container);
                try {
                    Item.atCall(call, () -> Sabotage.when(true), () -> operation.accept(container));
                    break;
                } catch (RuntimeException thrown) {
                    // A table wraps it, to name the index.
                    assertInstanceOf(
                            Sabotage.class, thrown.getCause() == null ? thrown : thrown.getCause());
                    assertEquals(before, subject.contents(container));
                    operation.accept(container);
                    container.validate();
                }
            }
        }
    }

    /** Either both operations count, or the container throws and the outer one does not. */
    private static <C extends Container<C>> void reenteringElement(Subject<C> subject) {
        for (Consumer<C> operation : operations(subject)) {
            C undisturbed = subject.brimful(subject.plain(), 31);
            operation.accept(undisturbed);
            boolean reached = true;
            for (int call = 1; reached; call++) {
                C container = subject.brimful(subject.plain(), 31);
                int size = container.size();
                int[] added = {0};
                Runnable reentry =
                        () -> {
                            subject.fill(container, 1500, 1540);
                            added[0] = 40;
                        };
                try {
                    reached = Item.atCall(call, reentry, () -> operation.accept(container));
                    size = undisturbed.size();
                } catch (ConcurrentModificationException noticed) {
                    assertTrue(!container.isBusy(), "it stayed locked");
                }
                assertEquals(size + added[0], subject.contents(container).size());
            }
        }
    }

    private static <C extends Container<C>> List<Consumer<C>> operations(Subject<C> subject) {
        return List.of(
                c -> subject.add(c, 1000), c -> subject.remove(c, 5), c -> subject.remove(c, 8));
    }
}
