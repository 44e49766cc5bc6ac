package dev.coffer.internal.foreign;

import dev.coffer.Restorable;
import dev.coffer.Stateful;
import dev.coffer.internal.ValueKeys;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.save.Blocks;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Parser;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.States;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Rules;
import dev.coffer.internal.storage.Saving;
import dev.coffer.save.LoadOptions;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InvalidObjectException;
import java.io.NotSerializableException;
import java.io.ObjectInput;
import java.io.ObjectInputStream;
import java.io.ObjectOutput;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A container inside another serializer's stream: a save that also holds its {@link Rules}, and
 * then its objects. The other serializer writes those itself, so they need no codec, and keep their
 * identity within its whole graph.
 */
final class Parcel implements States {
    private static final Parcel FORM = new Parcel();
    private static final String KIND = "parcel";
    private static final String STATE = "state";

    /** No caller can pass options, so only what could never fit is refused. */
    private static final LoadOptions WHOLE_HEAP =
            LoadOptions.STRICT.limit(Runtime.getRuntime().maxMemory());

    private Parcel() {}

    static void write(Object state, ObjectOutput out) throws IOException {
        AbstractContainer<?> container = portable(state);
        List<Object> objects = pack(container, Streams.over(out));
        Rules rules = Rules.of(container);
        out.writeInt(objects.size());
        for (Object object : objects) {
            if (isRule(object, rules)) {
                writeRule(object, container, rules, out);
            } else {
                out.writeObject(object);
            }
        }
    }

    static void read(Object state, ObjectInput in) throws IOException, ClassNotFoundException {
        AbstractContainer<?> container = blank(state);
        List<Object> objects = new ArrayList<>();
        SavedNode parcel = parse(Streams.over(in), objects);
        for (int left = in.readInt(); left > 0; left--) {
            objects.add(in.readObject());
        }
        declare(container, parcel);
        if (in instanceof ObjectInputStream graph
                && !objects.stream().allMatch(Parcel::refersToNothing)) {
            fillWithin(graph, container, parcel);
        } else {
            fill(container, parcel);
        }
    }

    /** Makes a blank container a copy of another, with a copy of each of its objects. */
    static void copy(Object source, Object target, UnaryOperator<Object> copier)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        AbstractContainer<?> original = portable(source);
        Rules rules = Rules.of(original);
        List<Object> objects = pack(original, bytes);
        objects.replaceAll(object -> isRule(object, rules) ? object : copier.apply(object));
        SavedNode parcel = parse(new ByteArrayInputStream(bytes.toByteArray()), objects);
        AbstractContainer<?> container = blank(target);
        declare(container, parcel);
        fill(container, parcel);
    }

    /** Throws for a class that is marked as staying behind. */
    static void checkPortable(Class<?> type) throws NotSerializableException {
        String why = Advice.forClass(type);
        if (why != null) {
            throw new NotSerializableException(why);
        }
    }

    @Override
    public void save(Stateful state, Encoder out) {
        AbstractContainer<?> container = (AbstractContainer<?>) state;
        Rules.of(container).save(out.begin(KIND));
        Saving.save(container, out.field(STATE));
        out.end();
    }

    @Override
    @SuppressWarnings("unchecked") // The copy is of the target's class.
    public void load(SavedNode node, Stateful target) {
        Object copy = Saving.loadCopy(node, (AbstractContainer<?>) target, new ArrayList<>());
        if (Saving.canAdopt(target, copy)) {
            Saving.adopt(target, copy);
        } else {
            ((Restorable<Object>) target).copyFrom(copy);
        }
    }

    private static AbstractContainer<?> portable(Object state) throws NotSerializableException {
        checkPortable(state.getClass());
        return (AbstractContainer<?>) state;
    }

    private static AbstractContainer<?> blank(Object state) throws IOException {
        AbstractContainer<?> container = portable(state);
        if (!Rules.isBlank(container)) {
            throw new InvalidObjectException(
                    container.name()
                            + " is in use, and readExternal is for serializers: load it with"
                            + " Saves");
        }
        return container;
    }

    private static List<Object> pack(AbstractContainer<?> container, OutputStream out)
            throws IOException {
        List<Object> objects = new ArrayList<>();
        try {
            Encoder.write(container, out, FORM, objects);
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        return objects;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isRule(Object object, Rules rules) {
        return object == rules.comparator || object == rules.hashing;
    }

    private static void writeRule(
            Object rule, AbstractContainer<?> container, Rules rules, ObjectOutput out)
            throws IOException {
        try {
            out.writeObject(rule);
        } catch (NotSerializableException | RuntimeException failure) {
            NotSerializableException refusal =
                    new NotSerializableException(
                            "this serializer cannot write the "
                                    + rules.firstThatShows()
                                    + " of "
                                    + container.name()
                                    + ", a "
                                    + rule.getClass().getName()
                                    + ". Make it an enum constant, and register that class if the"
                                    + " serializer needs it");
            refusal.initCause(failure);
            throw refusal;
        }
    }

    private static SavedNode parse(InputStream in, List<Object> objects) throws IOException {
        Loading load = new Loading(WHOLE_HEAP, FORM, objects);
        try {
            return Parser.parse(Blocks.read(in, false, load), load).expect(KIND);
        } catch (Refusal refusal) {
            throw invalid("a Coffer container", refusal);
        }
    }

    private static void declare(AbstractContainer<?> container, SavedNode parcel)
            throws InvalidObjectException {
        try {
            Rules.load(parcel).giveTo(container, parcel);
        } catch (RuntimeException failure) {
            throw invalid(container.name(), failure);
        }
    }

    private static void fill(AbstractContainer<?> container, SavedNode parcel)
            throws InvalidObjectException {
        try {
            FORM.load(parcel.node(STATE), container);
        } catch (RuntimeException failure) {
            throw invalid(container.name(), failure);
        }
    }

    /**
     * An element that refers back to this container may still lack its fields, and so hash or
     * compare wrongly. Such a container is filled again once the whole graph has been read.
     */
    private static void fillWithin(
            ObjectInputStream graph, AbstractContainer<?> container, SavedNode parcel)
            throws IOException {
        boolean isFilled = succeeds(() -> FORM.load(parcel.node(STATE), container));
        graph.registerValidation(
                () -> {
                    if (!isFilled || !succeeds(container::validate)) {
                        fill(container, parcel);
                    }
                },
                Integer.MAX_VALUE);
    }

    private static boolean refersToNothing(Object object) {
        return object instanceof Number || object instanceof Enum || ValueKeys.isReadable(object);
    }

    private static boolean succeeds(Runnable attempt) {
        try {
            attempt.run();
            return true;
        } catch (RuntimeException tooEarly) {
            return false;
        }
    }

    private static InvalidObjectException invalid(String what, RuntimeException cause) {
        InvalidObjectException failure =
                new InvalidObjectException(
                        "cannot read "
                                + what
                                + ": "
                                + (cause instanceof Refusal ? cause.getMessage() : cause));
        failure.initCause(cause);
        return failure;
    }
}
