package dev.coffer.internal.storage;

import dev.coffer.internal.save.Codecs;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a container was declared with, but for its allocator and codecs. {@code Saves} finds all
 * that in its target. Other serializers have no target, so they carry it, or refuse to drop it.
 */
public final class Rules {
    /** These go by name, since no serializer but Java's own can give back the same object. */
    private static final Map<String, Object> JDK_ORDERS =
            Map.of(
                    "natural", Comparator.naturalOrder(),
                    "reversed", Comparator.reverseOrder(),
                    "case-insensitive", String.CASE_INSENSITIVE_ORDER);

    public @Nullable Object comparator;

    /** Null if it is natural, the name of another standard one, or else the user's object. */
    public @Nullable Object hashing;

    public boolean keepsEqualKeys;
    public boolean isCircular;

    /** Zero unless it is a segmented list. It shows in no result. */
    public int chunkSize;

    private @Nullable String name;
    private @Nullable Overflow overflow;
    private int fixedCapacity;

    private Rules() {}

    public static Rules of(AbstractContainer<?> container) {
        container.checkReadable();
        Rules rules = new Rules();
        container.noteRules(rules);
        rules.name = container.storage.name;
        rules.overflow = container.storage.overflow;
        rules.fixedCapacity = container.storage.fixedCapacity;
        return rules;
    }

    /** Reads the fields that {@link #save} wrote. */
    public static Rules load(SavedNode in) {
        Rules rules = new Rules();
        rules.comparator = loadRule(in, "comparator");
        if (rules.comparator instanceof String order) {
            rules.comparator = JDK_ORDERS.get(order);
            Refusal.unless(rules.comparator != null, "an order is unknown");
        }
        rules.hashing = loadRule(in, "hashing");
        rules.keepsEqualKeys = in.has("keeps equal keys");
        rules.isCircular = in.has("circular");
        rules.chunkSize = in.has("chunk size") ? in.getInt("chunk size") : 0;
        rules.name = in.has("name") ? in.getString("name") : null;
        if (in.has("fixed at")) {
            rules.fixedCapacity = in.getInt("fixed at", 0, Integer.MAX_VALUE);
            rules.overflow = in.getBoolean("spills") ? Overflow.SPILL : Overflow.REFUSE;
        }
        Refusal.unless(
                !rules.isCircular || (rules.overflow == Overflow.REFUSE && rules.fixedCapacity > 0),
                "a circular deque has no bound");
        return rules;
    }

    /** Writes a field for each rule that is not the default. */
    public void save(Encoder out) {
        Object order = comparator;
        for (Map.Entry<String, Object> known : JDK_ORDERS.entrySet()) {
            if (known.getValue().equals(comparator)) {
                order = known.getKey();
            }
        }
        saveRule(out, "comparator", order);
        saveRule(out, "hashing", hashing);
        if (keepsEqualKeys) {
            out.putBoolean("keeps equal keys", true);
        }
        if (isCircular) {
            out.putBoolean("circular", true);
        }
        if (chunkSize > 0) {
            out.putInt("chunk size", chunkSize);
        }
        if (name != null) {
            out.putString("name", name);
        }
        if (overflow != null) {
            out.putInt("fixed at", fixedCapacity).putBoolean("spills", overflow == Overflow.SPILL);
        }
    }

    /** Declares a new container by these rules, within what a load may take. */
    public void giveTo(AbstractContainer<?> container, SavedNode in) {
        container.takeRules(this);
        if (name != null) {
            container.setName(name);
        }
        if (overflow != null) {
            Saving.admit(in, container, fixedCapacity);
            container.fix(fixedCapacity, overflow);
        }
    }

    /** Notes the rules of a container that another embeds. */
    public void noteThoseOf(AbstractContainer<?> embedded) {
        embedded.noteRules(this);
    }

    /** Undoes {@link #noteThoseOf}. */
    public void passTo(AbstractContainer<?> embedded) {
        embedded.takeRules(this);
    }

    /** Returns whether a container is as its constructor without arguments leaves it. */
    public static boolean isBlank(AbstractContainer<?> container) {
        return container.reserved == 0
                && container.storage.overflow == null
                && container.allocator().equals(ArrayAllocator.plain())
                && of(container).firstThatShows() == null;
    }

    /** Words a rule without which the same elements would behave otherwise, or returns null. */
    public @Nullable String firstThatShows() {
        if (comparator != null || hashing != null) {
            return comparator != null ? "comparator" : "hashing";
        }
        if (keepsEqualKeys || isCircular) {
            return keepsEqualKeys ? "rule for equal keys" : "bound as a circular deque";
        }
        return null;
    }

    private static void saveRule(Encoder out, String field, @Nullable Object rule) {
        if (rule instanceof String standard) {
            out.putString("standard " + field, standard);
        } else if (rule != null) {
            out.put(field, rule, Codecs.NO_CODEC);
        }
    }

    private static @Nullable Object loadRule(SavedNode in, String field) {
        if (in.has("standard " + field)) {
            return in.getString("standard " + field);
        }
        return in.has(field) ? in.get(field, Codecs.NO_CODEC) : null;
    }
}
