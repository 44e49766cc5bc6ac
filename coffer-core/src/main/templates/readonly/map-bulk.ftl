<#-- The bulk methods of a map that take a read-only type.
     Needs: what absorbing.ftl does, and
       className  the class
       jdk        whether it is a java.util.Map
       put, and `putAll` for an argument of its own class; in a vector, `add` and `addAll` likewise -->
<#assign taken = readable.type("Map", "? extends ", K, V), ofOwnClass = className + common.typeArguments("? extends ", K, V)>
    /**
     * Puts all the entries of a map of any class. It grows only for the new keys, and a refusal changes
     * nothing.<#if K.isObject()> If they may not fit, it may count them in a temporary copy.</#if>
     */
    public void ${readable.bulk("putAll", jdk)}(${taken} other) {
        ${taken} source = Sources.unwrap(other);
        if (source instanceof ${ofOwnClass} map) {
            putAll(map);
            return;
        }
<#if form == "vector">
        absorbAll(source, Merging.Action.PUT);
    }

    /** Does as {@link #add} for each entry of a map of any class. A refusal changes nothing. */
    public void addAll(${taken} other) {
        ${taken} source = Sources.unwrap(other);
        if (source instanceof ${ofOwnClass} map) {
            addAll(map);
            return;
        }
        absorbAll(source, Merging.Action.ADD);
<#else>
        // This goes stale if a budget's handler changes the source during the growth.
        long start = source.first();
        int count = source.size();
        makeRoomForKeysOf(source);
        for (long at = start; at != Cursor.END; at = source.next(at)) {
            // A user's own cursors may not go stale.
            Walks.checkSize(source.size(), count);
            put(source.keyAt(at), source.valueAt(at));
        }
</#if>
    }

<#include "absorbing.ftl">
