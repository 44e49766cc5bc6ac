package dev.coffer.benchmarks.intrusive;

import dev.coffer.intrusive.IntrusiveList;
import dev.coffer.intrusive.Links;
import dev.coffer.intrusive.ListLink;
import it.unimi.dsi.fastutil.objects.ReferenceLinkedOpenHashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * One library's ordered collection of units, which the caller knows by their place in an array. A
 * JVM sees only one implementation, so these calls inline.
 */
interface Lineup {
    static Lineup of(String library, String link, int size) {
        return switch (library) {
            case "Coffer" -> link.equals("field") ? new InField(size) : new Inherited(size);
            case "fastutil" -> new Fastutil(size);
            case "JDK" -> new Jdk(size);
            default -> throw new IllegalArgumentException("no lineup from " + library);
        };
    }

    /** Takes a unit out, and then adds it at the back. */
    void requeue(int id);

    /** Does the same by the library's one call for it. */
    void moveToBack(int id);

    /** Returns the ids from front to back. */
    int[] ids();

    /** Units that extend their link. */
    final class Inherited implements Lineup {
        private final IntrusiveList<LinkedUnit> list = new IntrusiveList<>(Links.inherited());
        private final LinkedUnit[] units;

        private static final class LinkedUnit extends ListLink<LinkedUnit> {
            final int id;

            LinkedUnit(int id) {
                this.id = id;
            }
        }

        Inherited(int size) {
            units = new LinkedUnit[size];
            for (int id = 0; id < size; id++) {
                units[id] = new LinkedUnit(id);
                list.addLast(units[id]);
            }
        }

        @Override
        public void requeue(int id) {
            LinkedUnit unit = units[id];
            unit.unlink();
            list.addLast(unit);
        }

        @Override
        public void moveToBack(int id) {
            list.moveToBack(units[id]);
        }

        @Override
        public int[] ids() {
            return list.stream().mapToInt(unit -> unit.id).toArray();
        }
    }

    /** Units that keep their link in a field. */
    final class InField implements Lineup {
        private final IntrusiveList<UnitWithLink> list = new IntrusiveList<>(unit -> unit.link);
        private final UnitWithLink[] units;

        private static final class UnitWithLink {
            final ListLink<UnitWithLink> link = new ListLink<>(this);
            final int id;

            UnitWithLink(int id) {
                this.id = id;
            }
        }

        InField(int size) {
            units = new UnitWithLink[size];
            for (int id = 0; id < size; id++) {
                units[id] = new UnitWithLink(id);
                list.addLast(units[id]);
            }
        }

        @Override
        public void requeue(int id) {
            UnitWithLink unit = units[id];
            unit.link.unlink();
            list.addLast(unit);
        }

        @Override
        public void moveToBack(int id) {
            list.moveToBack(units[id]);
        }

        @Override
        public int[] ids() {
            return list.stream().mapToInt(unit -> unit.id).toArray();
        }
    }

    /** A linked hash set. Its units hash by their ids, which never collide in the JDK's table. */
    abstract class Hashed<S extends Set<Hashed.Unit>> implements Lineup {
        final S set;
        final Unit[] units;

        record Unit(int id) {}

        Hashed(S set, int size) {
            this.set = set;
            units = new Unit[size];
            for (int id = 0; id < size; id++) {
                units[id] = new Unit(id);
                set.add(units[id]);
            }
        }

        @Override
        public void requeue(int id) {
            Unit unit = units[id];
            set.remove(unit);
            set.add(unit);
        }

        @Override
        public int[] ids() {
            return set.stream().mapToInt(Unit::id).toArray();
        }
    }

    final class Jdk extends Hashed<LinkedHashSet<Hashed.Unit>> {
        Jdk(int size) {
            super(LinkedHashSet.newLinkedHashSet(size), size);
        }

        @Override
        public void moveToBack(int id) {
            set.addLast(units[id]);
        }
    }

    /** Its set of references, which never calls {@code equals}. */
    final class Fastutil extends Hashed<ReferenceLinkedOpenHashSet<Hashed.Unit>> {
        Fastutil(int size) {
            super(new ReferenceLinkedOpenHashSet<>(size), size);
        }

        @Override
        public void moveToBack(int id) {
            set.addAndMoveToLast(units[id]);
        }
    }
}
