package dev.coffer.examples.skirmish.action;

import dev.coffer.table.Insertion;
import dev.coffer.table.IntColumn;
import dev.coffer.table.LongColumn;
import dev.coffer.table.ObjectColumn;
import dev.coffer.table.Table;

/** The columns that make a table's rows actions. */
public final class ActionColumns {
    public final ObjectColumn<ActionKind> kind;
    public final IntColumn unit;
    public final IntColumn source;
    public final IntColumn target;
    private final LongColumn detail;
    private final Table table;

    public ActionColumns(Table table) {
        this.table = table;
        kind = table.objectColumn("kind");
        unit = table.intColumn("unit");
        source = table.intColumn("source");
        target = table.intColumn("target");
        detail = table.longColumn("detail");
    }

    public Insertion stage(Action action) {
        return table.stage()
                .set(kind, action.kind())
                .set(unit, action.unit())
                .set(source, action.source())
                .set(target, action.target())
                .set(detail, action.detail());
    }

    /** Sets an action to a row, and returns it. */
    public Action read(long row, Action into) {
        int at = table.position(row);
        return into.set(kind.at(at), unit.at(at), source.at(at), target.at(at), detail.at(at));
    }
}
