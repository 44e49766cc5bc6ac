package dev.coffer.benchmarks.table;

import com.googlecode.cqengine.ConcurrentIndexedCollection;
import com.googlecode.cqengine.IndexedCollection;
import com.googlecode.cqengine.attribute.SimpleAttribute;
import com.googlecode.cqengine.index.hash.HashIndex;
import com.googlecode.cqengine.index.navigable.NavigableIndex;
import com.googlecode.cqengine.index.support.KeyValue;
import com.googlecode.cqengine.index.unique.UniqueIndex;
import com.googlecode.cqengine.query.QueryFactory;
import com.googlecode.cqengine.resultset.ResultSet;
import java.util.Iterator;
import java.util.stream.IntStream;

/** CQEngine cannot see a key change, so a unit is removed, changed and added again. */
final class CqEngineArmy implements Army {
    private static final SimpleAttribute<Unit, Integer> ID =
            QueryFactory.attribute(Unit.class, Integer.class, "id", (Unit unit) -> unit.id);
    private static final SimpleAttribute<Unit, Integer> HEX =
            QueryFactory.attribute(Unit.class, Integer.class, "hex", (Unit unit) -> unit.hex);
    private static final SimpleAttribute<Unit, Integer> INITIATIVE =
            QueryFactory.attribute(
                    Unit.class, Integer.class, "initiative", (Unit unit) -> unit.initiative);

    private final IndexedCollection<Unit> all = new ConcurrentIndexedCollection<>();
    private final NavigableIndex<Integer, Unit> byInitiative =
            NavigableIndex.onAttribute(INITIATIVE);
    private Unit[] units;

    CqEngineArmy(int size) {
        units = new Unit[size];
        all.addIndex(UniqueIndex.onAttribute(ID));
        all.addIndex(HashIndex.onAttribute(HEX));
        all.addIndex(byInitiative);
    }

    @Override
    public void insert(int number, int id, int hex, int initiative) {
        units[number] = new Unit(id, hex, initiative);
        all.add(units[number]);
    }

    @Override
    public int hexOf(int id) {
        try (ResultSet<Unit> found = all.retrieve(QueryFactory.equal(ID, id))) {
            return found.uniqueResult().hex;
        }
    }

    @Override
    public long idsAt(int hex) {
        long sum = 0;
        try (ResultSet<Unit> found = all.retrieve(QueryFactory.equal(HEX, hex))) {
            for (Unit unit : found) {
                sum += unit.id;
            }
        }
        return sum;
    }

    @Override
    public void setHex(int number, int hex) {
        all.remove(units[number]);
        units[number].hex = hex;
        all.add(units[number]);
    }

    @Override
    public void setInitiative(int number, int initiative) {
        all.remove(units[number]);
        units[number].initiative = initiative;
        all.add(units[number]);
    }

    /** Reads the index itself, since a query with no upper bound costs the whole range. */
    @Override
    public long scan(int initiative, int count) {
        long sum = 0;
        Iterator<KeyValue<Integer, Unit>> later =
                byInitiative
                        .getKeysAndValues(
                                initiative, true, null, false, QueryFactory.noQueryOptions())
                        .iterator();
        for (int left = count; left > 0 && later.hasNext(); left--) {
            sum += later.next().getValue().initiative;
        }
        return sum;
    }

    @Override
    public void remove(int number) {
        all.remove(units[number]);
    }

    @Override
    public void renumber(int[] order) {
        units = IntStream.of(order).mapToObj(number -> units[number]).toArray(Unit[]::new);
    }

    @Override
    public int size() {
        return all.size();
    }

    @Override
    public Object[] storage() {
        return new Object[] {all};
    }
}
