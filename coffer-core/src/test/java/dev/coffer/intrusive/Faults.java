package dev.coffer.intrusive;

import dev.coffer.intrusive.Driver.Options;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.ordered.EqualKeys;
import java.util.ConcurrentModificationException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Containers with one fault each, which show that the contract's checks can fail. */
final class Faults {
    private static final Kind SOUND =
            Kind.hashTables()
                    .filter(kind -> kind.equalKeys() == EqualKeys.KEEP)
                    .findFirst()
                    .orElseThrow();

    static final Kind ALLOCATES = altered(d -> d.onCallback = () -> new Unit(0).setKey(1));
    static final Kind STEALS = adding(Faults::steal);
    static final Kind TURNS_STAMP_BACK = adding(Faults::turnStampBack);
    static final Kind LOSES_ONE_ON_FAILURE = adding(Faults::loseOneOnFailure);
    static final Kind IGNORES_REENTRY = adding(Faults::ignoreReentry);
    static final Kind ADDS_AT_FRONT = altered(Faults::addAtFront);
    static final Kind LEAVES_A_TRACE = altered(d -> d.container = new Remembered());
    static final Kind TRUSTS_ITS_KEYS =
            altered(
                    d ->
                            d.container =
                                    new IntrusiveIntMap<Unit>(u -> u.hashLink, Faults::keyAsAdded));
    static final Kind BYPASSES_ALLOCATOR =
            madeWith(
                    o ->
                            new Options(
                                    o.equalKeys(),
                                    ArrayAllocator.plain(),
                                    o.capacity(),
                                    o.overflow()));
    static final Kind ALWAYS_SPILLS =
            madeWith(o -> new Options(o.equalKeys(), o.allocator(), o.capacity(), Overflow.SPILL));

    /** A list that its former elements still refer to. */
    private static final class Remembered extends IntrusiveSequence<Unit, Remembered> {
        Remembered() {
            super(unit -> unit.hashLink);
        }

        @Override
        void unindex(Link<Unit> link) {
            link.element.hashLink.key = this;
        }
    }

    private Faults() {}

    private static void steal(Driver d, Unit unit) {
        unit.hashLink.unlink();
        d.addToContainer(unit);
    }

    private static void turnStampBack(Driver d, Unit unit) {
        d.addToContainer(unit);
        d.container.additions--;
        d.container.removals--;
    }

    private static void loseOneOnFailure(Driver d, Unit unit) {
        try {
            d.addToContainer(unit);
        } catch (RuntimeException failure) {
            d.container.pollFirst();
            throw failure;
        }
    }

    private static void ignoreReentry(Driver d, Unit unit) {
        try {
            d.addToContainer(unit);
        } catch (ConcurrentModificationException reentry) {
            d.container.validate();
        }
    }

    private static void addAtFront(Driver d) {
        IntrusiveList<Unit> list = new IntrusiveList<>(unit -> unit.listLink);
        d.container = list;
        d.adder = list::addFirst;
    }

    private static int keyAsAdded(Unit unit) {
        return unit.hashLink.isLinked() ? (int) unit.hashLink.number : unit.key;
    }

    private static Kind adding(BiConsumer<Driver, Unit> add) {
        return altered(d -> d.adder = unit -> add.accept(d, unit));
    }

    private static Kind altered(Consumer<Driver> fault) {
        return new Kind(
                "broken", EqualKeys.KEEP, SOUND.maker().andThen((d, options) -> fault.accept(d)));
    }

    private static Kind madeWith(UnaryOperator<Options> fault) {
        return new Kind(
                "broken",
                EqualKeys.KEEP,
                (d, options) -> SOUND.maker().accept(d, fault.apply(options)));
    }
}
