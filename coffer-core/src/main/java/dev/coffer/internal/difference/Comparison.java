package dev.coffer.internal.difference;

import dev.coffer.Composite;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first place where two saved forms differ. They are whole saves, or the outlines of
 * {@link Specimen}s.
 */
public final class Comparison {
    /** A {@code Savable} may write a circle of parts that its checksum leaves out. */
    private static final int MOST_STEPS = 400;

    /** The fields for how a container was made. No checksum has them, and a snapshot need not. */
    private static final Set<String> RULES =
            Set.of("ring size", "max count", "max bytes", "order", "hashing", "keeps equal keys");

    /** Follows the first value in a sentence, as "in frame 5" does. */
    final String inFirst;

    private final String inSecond;

    private final Scope scope;
    private final List<String> path = new ArrayList<>();

    private enum Scope {
        CONTENTS,
        CONTENTS_AND_RULES,
        EVERYTHING
    }

    private Comparison(String inFirst, String inSecond, Scope scope) {
        this.inFirst = inFirst;
        this.inSecond = inSecond;
        this.scope = scope;
    }

    /** Returns null if two saves are equal. Contents come before any arrangement. */
    public static @Nullable Finding ofSaves(SavedNode first, SavedNode second) {
        String inFirst = "in the first save";
        String inSecond = "in the second";
        Finding inContents =
                new Comparison(inFirst, inSecond, Scope.CONTENTS_AND_RULES).ofValues(first, second);
        return inContents != null
                ? inContents
                : new Comparison(inFirst, inSecond, Scope.EVERYTHING).ofValues(first, second);
    }

    /** Says where a part differs from its past. The two must have different checksums. */
    public static Finding ofPart(
            int number, Specimen past, Specimen present, String inPast, String inPresent) {
        Comparison comparison = new Comparison(inPast, inPresent, Scope.CONTENTS);
        comparison.path.add(Specimen.stepTo(number, present.object));
        return comparison.ofUnequal(past, present);
    }

    /** Tells equal values without a look at their insides. False means that a look is needed. */
    static boolean arePlainlyEqual(@Nullable Object first, @Nullable Object second) {
        return (first instanceof Specimen mine && second instanceof Specimen theirs)
                ? mine.checksum == theirs.checksum
                : Objects.equals(first, second);
    }

    /**
     * Returns whether what steers only a container's future counts. The contents are then equal.
     */
    boolean hasArrangement() {
        return scope == Scope.EVERYTHING;
    }

    @Nullable Finding ofValues(@Nullable Object first, @Nullable Object second) {
        if (arePlainlyEqual(first, second)) {
            return null;
        }
        if (first instanceof Specimen mine && second instanceof Specimen theirs) {
            return ofUnequal(mine, theirs);
        }
        return first instanceof SavedNode mine
                        && second instanceof SavedNode theirs
                        && mine.kind.equals(theirs.kind)
                ? ofNodes(mine, theirs)
                : found(Wording.against(first, second), Wording.against(second, first));
    }

    /** Runs a search one step further down. An empty step is left out of the path. */
    @Nullable Finding within(String step, Supplier<@Nullable Finding> search) {
        path.add(step);
        try {
            return search.get();
        } finally {
            path.remove(path.size() - 1);
        }
    }

    Finding found(String first, String second) {
        return new Finding(steps(), both(first, second), false);
    }

    Finding foundAt(String step, String first, String second) {
        return Objects.requireNonNull(within(step, () -> found(first, second)));
    }

    Finding foundOrder(int position, String first, String second) {
        String detail = "only the order differs. Position " + position + " has ";
        return new Finding(steps(), detail + both(first, second), true);
    }

    private String both(String first, String second) {
        return first + " " + inFirst + ", and " + second + " " + inSecond;
    }

    private List<String> steps() {
        return path.stream().filter(step -> !step.isEmpty()).collect(Backports.toList());
    }

    /** Always finds something, since the checksums have had the last word. */
    private Finding ofUnequal(Specimen first, Specimen second) {
        String obstacle = "";
        if (first.object.getClass() == second.object.getClass()
                && !(first.object instanceof CharSequence)
                && path.size() < MOST_STEPS) {
            try {
                Finding inside = ofInsides(first, second);
                if (inside != null) {
                    return inside;
                }
            } catch (RuntimeException | OutOfMemoryError failure) {
                obstacle = ". A look inside failed: " + Wording.name(failure.toString());
            }
        }
        Finding whole = found(Wording.against(first, second), Wording.against(second, first));
        return new Finding(whole.path(), whole.detail() + obstacle, false);
    }

    private @Nullable Finding ofInsides(Specimen first, Specimen second) {
        List<Specimen> mine = first.parts();
        List<Specimen> theirs = second.parts();
        if (mine.size() != theirs.size()) {
            return found(mine.size() + " parts", theirs.size() + " parts");
        }
        for (int part = 0; part < mine.size(); part++) {
            Specimen one = mine.get(part);
            Specimen other = theirs.get(part);
            if (one.checksum != other.checksum) {
                return within(second.stepTo(part), () -> ofValues(one, other));
            }
        }
        SavedNode outline = first.outline();
        SavedNode otherOutline = second.outline();
        Finding inFields =
                outline == null || otherOutline == null ? null : ofValues(outline, otherOutline);
        return inFields == null && first.object instanceof Composite
                ? foundAt("plain fields", Wording.checksumOf(first), Wording.checksumOf(second))
                : inFields;
    }

    private @Nullable Finding ofNodes(SavedNode first, SavedNode second) {
        List<String> labels = Wording.labelsOf(first);
        if (!first.names().equals(second.names())) {
            return found(
                    Wording.name(labels.toString()),
                    Wording.name(Wording.labelsOf(second).toString()));
        }
        for (int field = 0; field < labels.size(); field++) {
            Finding finding =
                    counts(first, field) ? ofField(first, second, field, labels.get(field)) : null;
            if (finding != null) {
                return first.kind.equals("node pool") && field == 0 && labels.size() > 1
                        ? nodeBehind(finding, ofField(first, second, 1, labels.get(1)))
                        : finding;
            }
        }
        return null;
    }

    private boolean counts(SavedNode node, int field) {
        if (node.isArrangement(field)) {
            return hasArrangement();
        }
        return scope != Scope.CONTENTS
                || Wording.USERS_KINDS.contains(node.kind)
                || node.kind.equals("indexes")
                || node.valueAt(field) instanceof SavedRows
                || !RULES.contains(node.names().get(field));
    }

    /** A pool's lists come before their nodes, but a node says more than the size of its list. */
    private static Finding nodeBehind(Finding inLists, @Nullable Finding inNodes) {
        return inNodes == null || inNodes.isOfOrder() ? inLists : inNodes;
    }

    private @Nullable Finding ofField(SavedNode first, SavedNode second, int field, String label) {
        Object mine = first.valueAt(field);
        Object theirs = second.valueAt(field);
        if (mine instanceof SavedRows rows && theirs instanceof SavedRows otherRows) {
            RowShape shape = RowShape.of(first, label, rows);
            return within(
                    shape.title(), () -> new RowComparison(this, shape, rows, otherRows).find());
        }
        return within(stepTo(first.kind, Wording.name(label)), () -> ofValues(mine, theirs));
    }

    /** Wrappers would tell the reader nothing. */
    private static String stepTo(String kind, String label) {
        return switch (kind) {
            case "composite", "text" -> "";
            case "parts" -> "part " + label;
            case "indexes" -> "index \"" + label + '"';
            case "table" -> label.equals("indexes") ? "" : label;
            default -> Wording.USERS_KINDS.contains(kind) ? "field " + label : label;
        };
    }
}
