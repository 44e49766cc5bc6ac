package dev.coffer.internal.states;

import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.Stateful;
import dev.coffer.internal.composite.Parts;
import dev.coffer.internal.platform.PerClass;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Matching;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.States;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.strings.StringTable;
import dev.coffer.save.Savable;
import dev.coffer.table.History;
import dev.coffer.text.StringPool;
import java.util.stream.Stream;

/** Tells the kinds of state apart, and writes each. {@link Staging} reads them. */
public final class Kinds implements States {
    public static final Kinds ALL = new Kinds();

    /** The kind of a composite, and of a history. */
    static final String PARTS = "parts";

    /** The kind of a user's own state. */
    static final String OWN = "state";

    /** The kind of a composite with plain fields. It holds one node of each kind above. */
    static final String BOTH = "composite";

    /** Whether a composite's class copies more than its parts. */
    private static final PerClass<Boolean> COPIES_FIELDS =
            new PerClass<>() {
                @Override
                protected Boolean computeValue(Class<?> type) {
                    return Stream.of(type.getMethods())
                            .anyMatch(
                                    method ->
                                            method.getName().equals("copyFrom")
                                                    && method.getParameterCount() == 1
                                                    && method.getParameterTypes()[0]
                                                            .isAssignableFrom(type)
                                                    && method.getDeclaringClass() != Composite.class
                                                    && !method.getDeclaringClass().isInterface());
                }
            };

    private Kinds() {}

    @Override
    public void save(Stateful state, Encoder out) {
        checkKnown(state);
        if (state instanceof AbstractContainer<?> container) {
            Saving.save(container, out);
        } else if (state instanceof StringPool pool) {
            SavedStrings.save(pool, out);
        } else if (!(state instanceof Savable<?> own)) {
            saveParts(state, out);
        } else if (state instanceof Composite) {
            saveOwn(own, out.begin(BOTH).field(OWN));
            saveParts(state, out.field(PARTS));
            out.end();
        } else {
            saveOwn(own, out);
        }
    }

    @Override
    public void load(SavedNode node, Stateful target) {
        Staging.load(node, target);
    }

    /** Throws for state of which a save would miss some or all. */
    static void checkKnown(Stateful state) {
        boolean isKnown =
                state instanceof AbstractContainer
                        || state instanceof StringPool
                        || state instanceof History
                        || (state instanceof Composite
                                ? COPIES_FIELDS.get(state.getClass()) == state instanceof Savable
                                : state instanceof Savable);
        if (!isKnown) {
            throw new NotSavable(state);
        }
    }

    /** Counts the parts of a history or a composite. */
    static int countIn(Stateful holder) {
        return holder instanceof History history
                ? history.partCount()
                : Parts.of((Composite<?>) holder).size();
    }

    static Restorable<?> partOf(Stateful holder, int part) {
        return holder instanceof History history
                ? history.part(part)
                : Parts.of((Composite<?>) holder).get(part);
    }

    /** Returns the name that a part was declared with, or else the one that it was given. */
    static String nameIn(Stateful holder, int part) {
        String name =
                holder instanceof Composite<?> composite ? Parts.nameIn(composite, part) : null;
        Restorable<?> state = partOf(holder, part);
        if (name == null && state instanceof AbstractContainer<?> container) {
            name = Saving.givenName(container);
        } else if (name == null && state instanceof StringPool pool) {
            name = pool.name().equals(StringTable.DEFAULT_NAME) ? null : pool.name();
        }
        return name == null ? Matching.UNNAMED : name;
    }

    private static void saveOwn(Savable<?> own, Encoder out) {
        own.save(out.begin(OWN));
        out.end();
    }

    private static void saveParts(Stateful holder, Encoder out) {
        out.begin(PARTS);
        for (int part = 0; part < countIn(holder); part++) {
            out.putPart(nameIn(holder, part), partOf(holder, part));
        }
        out.end();
    }

    /** A mistake in the program, which no load may blame on its bytes. */
    static final class NotSavable extends IllegalArgumentException {
        private static final long serialVersionUID = 1;

        NotSavable(Stateful state) {
            super(state instanceof Savable ? lacksCopy(state) : lacksSave(state));
        }

        private static String lacksCopy(Stateful state) {
            return state.getClass().getName()
                    + " saves plain fields, and a load would lose them. Override copyFrom and"
                    + " checksum to cover those too, and call super's";
        }

        private static String lacksSave(Stateful state) {
            return state.getClass().getName()
                    + (state instanceof Composite
                            ? " copies more than its parts, and a save would miss that"
                            : " cannot be saved or loaded")
                    + ". Add \"implements Savable<"
                    + state.getClass().getSimpleName()
                    + ">\" to its class, with the methods save and loadCopy";
        }
    }
}
