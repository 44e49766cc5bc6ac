package dev.coffer.cli;

import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.save.SavedRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the first place where two saves differ. Contents come before any arrangement. */
final class SaveDifference {
    private final boolean withArrangement;

    /** Keeps the way to a difference, once there is one. */
    private final List<String> path = new ArrayList<>();

    private SaveDifference(boolean withArrangement) {
        this.withArrangement = withArrangement;
    }

    /** Returns a sentence that gives the place and both values, or null if there is none. */
    static @Nullable String between(SavedNode first, SavedNode second) {
        String inContents = new SaveDifference(false).ofValues(first, second);
        return inContents != null ? inContents : new SaveDifference(true).ofValues(first, second);
    }

    private @Nullable String ofValues(@Nullable Object first, @Nullable Object second) {
        if (first instanceof SavedNode mine
                && second instanceof SavedNode theirs
                && mine.kind.equals(theirs.kind)) {
            return ofNodes(mine, theirs);
        }
        if (first instanceof SavedRows mine && second instanceof SavedRows theirs) {
            return ofRows(mine, theirs);
        }
        return Objects.equals(first, second)
                ? null
                : found(describe(first, second), describe(second, first));
    }

    private @Nullable String ofNodes(SavedNode first, SavedNode second) {
        List<String> labels = SaveJson.labelsOf(first);
        if (!first.names().equals(second.names())) {
            return found(labels.toString(), SaveJson.labelsOf(second).toString());
        }
        for (int field = 0; field < labels.size(); field++) {
            // A composite's wrappers, and the name of a table's rows, would tell the reader
            // nothing.
            boolean isSilent =
                    first.kind.equals("composite") || (first.kind.equals("table") && field == 0);
            path.add(
                    isSilent
                            ? ""
                            : (first.kind.equals("parts") ? "part " : "") + labels.get(field));
            String difference =
                    withArrangement || !first.isArrangement(field)
                            ? ofValues(first.valueAt(field), second.valueAt(field))
                            : null;
            if (difference != null) {
                return difference;
            }
            path.removeLast();
        }
        return null;
    }

    private @Nullable String ofRows(SavedRows first, SavedRows second) {
        if (!titlesOf(first).equals(titlesOf(second))) {
            return found("the columns " + titlesOf(first), titlesOf(second).toString());
        }
        for (int row = 0; row < Math.min(first.count, second.count); row++) {
            path.add("row " + row);
            for (int number = 0; number < first.columns().size(); number++) {
                SavedColumn column = first.columns().get(number);
                path.add("column " + column.name);
                String difference =
                        isBirth(column)
                                ? null
                                : ofValues(
                                        column.valueAt(row),
                                        second.columns().get(number).valueAt(row));
                if (difference != null) {
                    return difference;
                }
                path.removeLast();
            }
            path.removeLast();
        }
        return first.count == second.count
                ? null
                : found(first.count + " rows", second.count + " rows");
    }

    /** A linked list's birth only tells its objects from stale ones. Peers in step differ in it. */
    private boolean isBirth(SavedColumn column) {
        return !withArrangement && column.name.equals("birth") && path.contains("lists");
    }

    private String found(String first, String second) {
        String place = String.join(", ", path.stream().filter(step -> !step.isEmpty()).toList());
        return (place.isEmpty() ? "" : place + ": ")
                + first
                + " in the first save, and "
                + second
                + " in the second";
    }

    private static List<String> titlesOf(SavedRows rows) {
        return rows.columns().stream().map(column -> column.type + " " + column.name).toList();
    }

    /** Two values that read alike differ in their types. */
    private static String describe(@Nullable Object value, @Nullable Object other) {
        return switch (value) {
            case null -> "null";
            case SavedNode node -> node.kind.equals("parts") ? "parts" : "a " + node.kind;
            case SavedRows _ -> "rows";
            case String text -> '"' + text + '"';
            case Object plain ->
                    plain
                            + (plain.toString().equals(String.valueOf(other))
                                    ? " (" + plain.getClass().getSimpleName() + ")"
                                    : "");
        };
    }
}
