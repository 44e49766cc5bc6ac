package dev.coffer.internal.save;

import dev.coffer.Restorable;
import dev.coffer.save.Codec;
import dev.coffer.save.SaveReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A kind and named fields, as a save has them. Each getter refuses what it was not asked for. */
public final class SavedNode implements SaveReader {
    /** The field of what decides a container's future beside its contents. Its kind is a layout. */
    public static final String ARRANGEMENT = "arrangement";

    public final Loading load;
    public final String kind;

    /** What a codec made of this, which every reference to it shares. */
    @Nullable Object decoded;

    /** If references may lead here, the bytes that reading this again would cover. */
    long sharedBytes;

    private boolean isSound;
    private final List<String> names = new ArrayList<>(0);
    private final List<@Nullable Object> values = new ArrayList<>(0);

    SavedNode(Loading load, String kind) {
        this.load = load;
        this.kind = kind;
    }

    /** Words a saved value for a message. */
    static String describe(@Nullable Object value) {
        if (value instanceof SavedNode node) {
            return "\"" + node.kind + "\"";
        }
        return value == null
                ? "null"
                : value instanceof SavedRows ? "rows" : value.getClass().getSimpleName();
    }

    /** Returns the fields' names, which need not differ. */
    public List<String> names() {
        return names;
    }

    public @Nullable Object valueAt(int field) {
        return values.get(field);
    }

    /** Tells a container's arrangement from a part or a field that a user has given its name. */
    public boolean isArrangement(int field) {
        return kind.startsWith("hash ") && names.get(field).equals(ARRANGEMENT);
    }

    public SavedNode nodeAt(int field) {
        return as(SavedNode.class, names.get(field), values.get(field));
    }

    /** Returns this, or throws if it is of another kind than the target. */
    public SavedNode expect(String expected) {
        if (!kind.equals(expected)) {
            throw new Refusal(
                    "the save's kind is \""
                            + kind
                            + "\", but the target's is \""
                            + expected
                            + "\"");
        }
        return this;
    }

    /** Throws if a rule such as a comparator was another than the target's, unless that may be. */
    public void expectRule(String name, Object own) {
        Object saved = value(name);
        if (!own.equals(saved) && !load.options.allowsOtherRules()) {
            throw new Refusal(
                    "the save's \""
                            + name
                            + "\" is "
                            + (saved instanceof String
                                            || saved instanceof Long
                                            || saved instanceof Boolean
                                    ? saved
                                    : describe(saved))
                            + ", but the target's is "
                            + own
                            + ": declare them alike, or pass LoadOptions.allowOtherRules()");
        }
    }

    /** Returns the arrangement if it is for this layout. Without it, a container makes its own. */
    public @Nullable SavedNode arrangement(String layout) {
        return has(ARRANGEMENT) && node(ARRANGEMENT).kind.equals(layout) ? node(ARRANGEMENT) : null;
    }

    /** Notes that a container has itself checked all that its {@code validate} would. */
    public void markSound() {
        isSound = true;
    }

    /** Returns whether the container that was just loaded has done so, and forgets that. */
    public boolean takeSoundMark() {
        boolean wasSound = isSound;
        isSound = false;
        return wasSound;
    }

    /** Returns a node with no fields, to stand for one that this load lacks. */
    public SavedNode emptyOne(String itsKind) {
        return new SavedNode(load, itsKind);
    }

    public SavedNode node(String name) {
        return as(SavedNode.class, name, value(name));
    }

    public SavedRows rows(String name) {
        return as(SavedRows.class, name, value(name));
    }

    /** Returns a number from a range. */
    public int getInt(String name, int least, int most) {
        long value = getLong(name);
        if (value < least || value > most) {
            throw new Refusal(
                    "\"" + name + "\" is " + value + ", but must be from " + least + " to " + most);
        }
        return (int) value;
    }

    @Override
    public boolean has(String name) {
        return names.contains(name);
    }

    @Override
    public boolean getBoolean(String name) {
        return as(Boolean.class, name, value(name));
    }

    @Override
    public int getInt(String name) {
        return getInt(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    @Override
    public long getLong(String name) {
        return as(Long.class, name, value(name));
    }

    @Override
    public float getFloat(String name) {
        return as(Float.class, name, value(name));
    }

    @Override
    public double getDouble(String name) {
        Object value = value(name);
        return value instanceof Float narrow ? narrow.doubleValue() : as(Double.class, name, value);
    }

    @Override
    public String getString(String name) {
        return as(String.class, name, value(name));
    }

    @Override
    public <T> T get(String name, Codec<T> codec) {
        T value = getOrNull(name, codec);
        if (value == null) {
            throw new Refusal("\"" + name + "\" is null, which only getOrNull accepts");
        }
        return value;
    }

    @Override
    public <T> @Nullable T getOrNull(String name, Codec<T> codec) {
        Object saved = value(name);
        load.enter(name);
        T value = Codecs.decode(saved, codec, load);
        load.leave();
        return value;
    }

    @Override
    public void loadPart(String name, Restorable<?> part) {
        SavedNode node = node(name);
        load.enter(name);
        load.states.load(node, part);
        load.leave();
    }

    void add(String name, @Nullable Object value) {
        names.add(name);
        values.add(value);
    }

    private @Nullable Object value(String name) {
        int field = names.indexOf(name);
        if (field < 0) {
            throw new Refusal("the save's " + describe(this) + " has no \"" + name + "\"");
        }
        return values.get(field);
    }

    private static <T> T as(Class<T> type, String name, @Nullable Object value) {
        if (!type.isInstance(value)) {
            throw new Refusal(
                    "\""
                            + name
                            + "\" is saved as "
                            + describe(value)
                            + ", not as the type asked for");
        }
        return type.cast(value);
    }
}
