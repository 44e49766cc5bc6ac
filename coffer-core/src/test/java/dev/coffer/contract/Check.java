package dev.coffer.contract;

import dev.coffer.memory.Container;
import java.util.List;
import java.util.stream.Stream;

/**
 * One part of a promise.
 *
 * @param fault a way to break a container that this check must notice
 */
public record Check(String name, Body body, Fault fault) {
    interface Body {
        <C extends Container<C>> void run(Subject<C> subject);
    }

    public static List<Check> all() {
        return Stream.of(
                        NoHiddenGarbage.CHECKS,
                        EveryByteOwned.CHECKS,
                        SameOrder.CHECKS,
                        Creation.CHECKS,
                        Rollback.CHECKS,
                        Saved.CHECKS,
                        LoudMisuse.CHECKS,
                        Sweeping.CHECKS,
                        ForeignCode.CHECKS,
                        SharedReads.CHECKS,
                        BoundedWork.CHECKS)
                .flatMap(List::stream)
                .toList();
    }

    public void run(Subject<?> subject) {
        body.run(subject);
    }
}
