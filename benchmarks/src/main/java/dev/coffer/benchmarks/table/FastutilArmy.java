package dev.coffer.benchmarks.table;

import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectAVLTreeMap;
import it.unimi.dsi.fastutil.objects.ReferenceArrayList;
import java.util.Iterator;
import java.util.stream.IntStream;

/**
 * Three maps kept in step by hand. A hex keeps its list when it empties, so moves make no lists.
 */
final class FastutilArmy implements Army {
    private final Int2ObjectOpenHashMap<Unit> byId;
    private final Int2ObjectOpenHashMap<ReferenceArrayList<Unit>> byHex;

    /** The id in the low half makes each key unique. */
    private final Long2ObjectAVLTreeMap<Unit> byInitiative = new Long2ObjectAVLTreeMap<>();

    private Unit[] units;

    FastutilArmy(int size) {
        units = new Unit[size];
        byId = new Int2ObjectOpenHashMap<>(size);
        byHex = new Int2ObjectOpenHashMap<>(size / 4);
    }

    @Override
    public void insert(int number, int id, int hex, int initiative) {
        Unit unit = new Unit(id, hex, initiative);
        if (byId.putIfAbsent(id, unit) != null) {
            throw new IllegalArgumentException("duplicate id " + id);
        }
        enter(unit);
        byInitiative.put(turnKey(unit), unit);
        units[number] = unit;
    }

    @Override
    public int hexOf(int id) {
        return byId.get(id).hex;
    }

    @Override
    public long idsAt(int hex) {
        ReferenceArrayList<Unit> here = byHex.get(hex);
        long sum = 0;
        for (int i = 0; here != null && i < here.size(); i++) {
            sum += here.get(i).id;
        }
        return sum;
    }

    @Override
    public void setHex(int number, int hex) {
        Unit unit = units[number];
        byHex.get(unit.hex).remove(unit);
        unit.hex = hex;
        enter(unit);
    }

    @Override
    public void setInitiative(int number, int initiative) {
        Unit unit = units[number];
        byInitiative.remove(turnKey(unit));
        unit.initiative = initiative;
        byInitiative.put(turnKey(unit), unit);
    }

    @Override
    public long scan(int initiative, int count) {
        Iterator<Unit> later = byInitiative.tailMap((long) initiative << 32).values().iterator();
        long sum = 0;
        for (int left = count; left > 0 && later.hasNext(); left--) {
            sum += later.next().initiative;
        }
        return sum;
    }

    @Override
    public void remove(int number) {
        Unit unit = units[number];
        byId.remove(unit.id);
        byHex.get(unit.hex).remove(unit);
        byInitiative.remove(turnKey(unit));
    }

    @Override
    public void renumber(int[] order) {
        units = IntStream.of(order).mapToObj(number -> units[number]).toArray(Unit[]::new);
    }

    @Override
    public int size() {
        return byId.size();
    }

    @Override
    public Object[] storage() {
        return new Object[] {byId, byHex, byInitiative};
    }

    private void enter(Unit unit) {
        byHex.computeIfAbsent(unit.hex, (int hex) -> new ReferenceArrayList<>(4)).add(unit);
    }

    private static long turnKey(Unit unit) {
        return (long) unit.initiative << 32 | Integer.toUnsignedLong(unit.id);
    }
}
