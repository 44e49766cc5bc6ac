package dev.coffer.benchmarks.table;

import dev.coffer.Cursor;
import dev.coffer.table.HashIndex;
import dev.coffer.table.IntColumn;
import dev.coffer.table.OrderedIndex;
import dev.coffer.table.Table;
import java.util.stream.IntStream;

final class CofferArmy implements Army {
    final Table table = new Table();

    private final IntColumn ids = table.intColumn("id");
    private final IntColumn hexes = table.intColumn("hex");
    private final IntColumn initiatives = table.intColumn("initiative");
    private final HashIndex byId = table.uniqueHashIndex(ids);
    private final HashIndex byHex = table.hashIndex(hexes);
    private final OrderedIndex byInitiative = table.orderedIndex(initiatives);
    private final long[] scanned = new long[TableBenchmark.SCANNED];
    private long[] rows;

    CofferArmy(int size) {
        rows = new long[size];
        table.ensureCapacity(size);
    }

    @Override
    public void insert(int number, int id, int hex, int initiative) {
        rows[number] =
                table.stage().set(ids, id).set(hexes, hex).set(initiatives, initiative).insert();
    }

    @Override
    public int hexOf(int id) {
        return hexes.get(byId.rowOf(id));
    }

    @Override
    public long idsAt(int hex) {
        long sum = 0;
        for (long c = byHex.first(hex); c != Cursor.END; c = byHex.next(c)) {
            sum += ids.get(byHex.rowAt(c));
        }
        return sum;
    }

    @Override
    public void setHex(int number, int hex) {
        hexes.set(rows[number], hex);
    }

    @Override
    public void setInitiative(int number, int initiative) {
        initiatives.set(rows[number], initiative);
    }

    @Override
    public long scan(int initiative, int count) {
        int found = byInitiative.copyRows(byInitiative.ceiling(initiative), scanned, 0, count);
        long sum = 0;
        for (int i = 0; i < found; i++) {
            sum += initiatives.get(scanned[i]);
        }
        return sum;
    }

    @Override
    public void remove(int number) {
        table.remove(rows[number]);
    }

    @Override
    public void renumber(int[] order) {
        rows = IntStream.of(order).mapToLong(number -> rows[number]).toArray();
    }

    @Override
    public int size() {
        return table.size();
    }

    @Override
    public Object[] storage() {
        return new Object[] {table};
    }
}
