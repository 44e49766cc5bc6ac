<#-- The bulk methods of a set that take a read-only type.
     Needs:
       K, className  the key type and the class
       common        /common.ftl
       readable      /readonly/readable.ftl, and its `imports`
       form          "hashed", "tree", "vector" or "sparse"
       add, remove and a walk by cursor with removeAt; in a vector, the macro `removeWhere`
     A sparse set needs `makeRoomForKeysOf(source)`. Any other needs what absorbing.ftl does, and `addAll`,
     `removeAll`, `retainAll` and `containsAll` for an argument of its own class. -->
<#assign bulkJdk = K.isObject(), added = readable.type("Collection", "? extends ", K), asked = readable.searched("Collection", K)>
<#macro ofOwnClass method bound="">
  <#if form != "sparse">
        if (source instanceof ${className}<#if bulkJdk><?${bound}></#if> set) {
            return ${method}(set);
        }
  </#if>
</#macro>
    /**
     * Adds the elements of a set or sequence, and returns whether any is new. It grows only for the distinct new
     * keys, and a refusal changes nothing.<#if form != "sparse"> If repeats could decide whether they fit, it may count them in a temporary copy.</#if>
     */
    public boolean ${readable.bulk("addAll", bulkJdk)}(${added} other) {
        ${added} source = Sources.unwrap(other);
        <@ofOwnClass method="addAll" bound=" extends K"/>
        int before = size;
<#if form == "vector">
        absorbAll(source, Merging.Action.ADD);
<#else>
        // This goes stale if a budget's handler resizes the source during the growth.
        long start = Walks.start(source);
        int count = source.size();
        makeRoomForKeysOf(source);
        <@readable.walk collection="source" start="start">
            // A user's own cursors may not go stale.
            Walks.checkSize(source.size(), count);
            add(Walks.at(source, at));
        </@readable.walk>
</#if>
        return size > before;
    }

    /** Removes each element of a set or sequence, and returns whether any was there. */
    <#if form == "sparse">@SuppressWarnings("ReferenceEquality")</#if>
    public boolean ${readable.bulk("removeAll", bulkJdk)}(${asked} other) {
        ${asked} source = Sources.unwrap(other);
        <@ofOwnClass method="removeAll"/>
        checkWritable();
        int before = size;
<#if form == "sparse">
        if (source == this) {
            clear();
        }
</#if>
<#if form == "vector">
        applyInBatches(source, Walks.start(source), source.size(), Merging.Action.REMOVE);
<#else>
        int count = source.size();
        <@readable.walk "source">
            remove(Walks.at(source, at));
            // A user's view of this set may have cursors that do not go stale.
            Walks.checkSize(source.size(), count);
        </@readable.walk>
</#if>
        return size < before;
    }

    /**
     * Keeps only the keys that a set or sequence contains, and returns whether any went. If both have over 64 elements,
     * it searches a temporary copy of a sequence; but a fixed set makes no garbage, and scans the sequence for each key.
     */
    public boolean ${readable.bulk("retainAll", bulkJdk)}(${asked} other) {
        ${asked} source = Sources.unwrap(other);
        <@ofOwnClass method="retainAll"/>
        checkWritable();
        ${readable.index(K)} copy = isFixed() ? null : Lookups.index(source, size);
<#if form == "vector">
        <@removeWhere condition="lacks(source, copy, keys[index])"/>
    }

    private static boolean lacks(${asked} members, ${readable.index(K)} copy, ${readable.query(K)} key) {
        return !Lookups.contains(members, copy, key);
<#else>
        int before = size;
        for (long cursor = firstCursor(); cursor != Cursor.END; ) {
            cursor = Lookups.contains(source, copy, keyAt(cursor)) ? next(cursor) : removeAt(cursor);
        }
        return size < before;
</#if>
    }

    /** Returns whether this has every element of a set or sequence. */
    public boolean ${readable.bulk("containsAll", bulkJdk)}(${asked} other) {
        ${asked} source = Sources.unwrap(other);
        <@ofOwnClass method="containsAll"/>
        <@readable.walk "source">
            if (!contains(Walks.at(source, at))) {
                return false;
            }
        </@readable.walk>
        return true;
    }

<#if form != "sparse">
<#include "absorbing.ftl">
</#if>
