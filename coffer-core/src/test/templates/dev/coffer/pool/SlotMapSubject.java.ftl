<#import "/testing.ftl" as t>
package dev.coffer.pool;

<@t.imports/>

/** The cursor walk comes first and reports handles, so the checks of order cover them. */
public final class SlotMapSubject implements Subject<SlotMap<Item>> {
<@t.creation name="SlotMap" self="SlotMap<Item>" holdsObjects=true/>

    @Override
    public void add(SlotMap<Item> map, int id) {
        map.add(Samples.ofObject(id));
    }

    @Override
    public void remove(SlotMap<Item> map, int id) {
        long cursor = map.first();
        while (!map.valueAt(cursor).equals(Samples.ofObject(id))) {
            cursor = map.next(cursor);
        }
        map.remove(map.handleAt(cursor));
    }

    @Override
    public List<Walk<SlotMap<Item>>> walks() {
        return List.of((map, visitor) -> {
            for (long c = map.first(); c != Cursor.END; c = map.next(c)) {
                visitor.accept(List.of(map.handleAt(c), map.valueAt(c)));
            }
        });
    }

    @Override
    public List<Walk<SlotMap<Item>>> filters() {
        return List.of(
                SlotMap::forEach,
                (map, visitor) -> map.iterator().forEachRemaining(visitor),
                (map, visitor) -> map.removeIf(value -> {
                    visitor.accept(value);
                    return false;
                }));
    }

    @Override
    public List<Sweep<SlotMap<Item>>> sweeps() {
        return List.of(
            (map, doomed) -> map.removeIf(doomed::test),
            (map, doomed) -> {
                for (long c = map.first(); c != Cursor.END; ) {
                    c = doomed.test(map.handleAt(c)) ? map.removeAt(c) : map.next(c);
                }
            },
            (map, doomed) -> Sweep.byIterator(map, doomed));
    }

    @Override
    public void exercise(SlotMap<Item> map, SlotMap<Item> spare) {
        long handle = map.add(map.valueAt(map.first()));
        map.set(handle, map.get(handle));
        map.remove(handle);
        assertFalse(map.isLive(handle) || map.getOrNull(handle) != null);
        map.removeAt(map.next(map.first()));
        map.forEach(value -> {});
        map.removeIf(value -> value.id() % 3 == 0);
    }
}
