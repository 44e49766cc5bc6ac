<#-- Each table's type, its link, its key function and strategy as arguments, and a unit's key. -->
<#assign tables = [
    ["IntrusiveSet<Unit>", "hash", "", "d.hashing(u -> u.key), ", "u"],
    ["IntrusiveIntMap<Unit>", "hash", "u -> d.called(u).key, ", "", "u.key"],
    ["IntrusiveLongMap<Unit>", "hash", "u -> d.called(u).wideKey(), ", "", "u.wideKey()"],
    ["IntrusiveObjectMap<Long, Unit>", "hash", "u -> d.called(u).boxedKey, ", "d.hashing(Long::intValue), ", "u.boxedKey"],
    ["IntrusiveTreeSet<Unit>", "tree", "", "d.watched(Unit.BY_KEY), ", "u"],
    ["IntrusiveIntTreeMap<Unit>", "tree", "u -> d.called(u).key, ", "", "u.key"],
    ["IntrusiveLongTreeMap<Unit>", "tree", "u -> d.called(u).wideKey(), ", "", "u.wideKey()"],
    ["IntrusiveObjectTreeMap<Long, Unit>", "tree", "u -> d.called(u).boxedKey, ", "d.watched(Long::compare), ", "u.boxedKey"]]>
<#function bare type><#return type?keep_before("<")></#function>
package dev.coffer.intrusive;

import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
import dev.coffer.ordered.EqualKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** One class of intrusive container, in its plain or its multi form. */
record Kind(String title, EqualKeys equalKeys, BiConsumer<Driver, Driver.Options> maker) {
    static Stream<Kind> all() {
        List<Kind> kinds = new ArrayList<>();
        kinds.add(new Kind("IntrusiveList", EqualKeys.KEEP, Kind::list));
        kinds.add(new Kind("IntrusiveList, inherited", EqualKeys.KEEP, Kind::inheritedList));
        kinds.add(new Kind("IntrusiveSinglyLinkedList", EqualKeys.KEEP, Kind::forwardList));
        for (EqualKeys equalKeys : EqualKeys.values()) {
<#list tables as t>
            kinds.add(new Kind("${bare(t[0])}, " + equalKeys, equalKeys, Kind::make${bare(t[0])}));
</#list>
        }
        return kinds.stream();
    }

    static Stream<Kind> tables() {
        return all().filter(kind -> kind.make().container instanceof IntrusiveTable);
    }

    static Stream<Kind> hashTables() {
        return all().filter(kind -> kind.make().container instanceof IntrusiveHashTable);
    }

    Driver make() {
        return growable(ArrayAllocator.plain());
    }

    Driver growable(ArrayAllocator allocator) {
        return fixed(-1, allocator, Overflow.REFUSE);
    }

    Driver fixed(int capacity, ArrayAllocator allocator, Overflow overflow) {
        Driver driver = new Driver();
        maker.accept(driver, new Driver.Options(equalKeys, allocator, capacity, overflow));
        return driver;
    }

    @Override
    public String toString() {
        return title;
    }

    private static void list(Driver d, Driver.Options options) {
        d.linkOf = u -> u.listLink;
        d.container = new IntrusiveList<Unit>(u -> u.listLink);
    }

    private static void inheritedList(Driver d, Driver.Options options) {
        d.linkOf = u -> u;
        d.container = new IntrusiveList<Unit>(Links.inherited());
    }

    private static void forwardList(Driver d, Driver.Options options) {
        d.linkOf = u -> u.forwardLink;
        d.container = new IntrusiveSinglyLinkedList<Unit>(u -> u.forwardLink);
    }
<#list tables as t>
<#assign arguments = "u -> u." + t[1] + "Link, " + t[2] + t[3] + "options.equalKeys()">

    private static void make${bare(t[0])}(Driver d, Driver.Options options) {
<#if t[1] == "hash">
        ${t[0]} table = options.growable()
                ? new ${bare(t[0])}<>(${arguments}, options.allocator())
                : ${bare(t[0])}.fixed(options.capacity(), ${arguments}, options.allocator(), options.overflow());
<#else>
        ${t[0]} table = new ${bare(t[0])}<>(${arguments});
</#if>
        d.container = table;
        d.linkOf = u -> u.${t[1]}Link;
<#list ["find", "get", "removeKey", "count", "removeAllOfKey"] as method>
        d.${method} = u -> table.${method}(${t[4]});
</#list>
        d.forEachOfKey = (u, action) -> table.forEachOfKey(${t[4]}, action);
    }
</#list>
}
