package dev.coffer.exhaustion;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coffer.contract.Subject;
import dev.coffer.memory.Container;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The operations of any {@link Subject} that take storage. */
final class ContainerScenes {
    private ContainerScenes() {}

    /** The strides are close only for the subjects named, one for each way to get storage. */
    static <C extends Container<C>> Stream<Trial> trials(Subject<C> subject, Supply.Kind kind) {
        boolean close =
                kind == Supply.Kind.POOL
                        && List.of("IntObjectMap", "IntSegmentedList").contains(subject.title());
        String name = subject.title() + ": on " + kind + ", ";
        Trial add =
                new Trial(name + "add", close, () -> of(subject, kind, c -> subject.add(c, 1999)));
        if (!close && !FullHeap.THOROUGH) {
            return Stream.of(add);
        }
        C source = subject.filled(subject.plain(), subject.brimful(subject.plain(), 6).size() + 9);
        return Stream.of(
                add,
                new Trial(name + "copy", close, () -> of(subject, kind, c -> c.copyFrom(source))),
                new Trial(
                        name + "setCapacity",
                        close,
                        () -> of(subject, kind, c -> c.setCapacity(source.size()))));
    }

    private static <C extends Container<C>> Scene of(
            Subject<C> subject, Supply.Kind kind, Consumer<C> operation) {
        Supply supply = new Supply(kind);
        C container = subject.brimful(supply.allocator, 6);
        return new Scene(
                () -> operation.accept(container),
                () -> {
                    container.validate();
                    supply.check(container.storageBytes());
                    return container.checksum();
                },
                () -> {
                    int size = container.size();
                    List<Object> seen = subject.contents(subject.fill(container, 2000, 2020));
                    assertEquals(size + 20, seen.size());
                    supply.check(container.storageBytes());
                    container.release();
                    supply.checkAllIsBack();
                    // A hash, since the heap has no room for the lists of all trials.
                    return seen.toString().hashCode();
                });
    }
}
