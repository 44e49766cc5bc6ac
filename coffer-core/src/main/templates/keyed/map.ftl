<#-- The methods that hashed, segmented and sorted maps share.
     Needs: all that map-methods.ftl does, or jdk-map-methods.ftl if `jdk` is true, and the macro `each`. -->
<#include jdk?then("jdk-map-methods.ftl", "map-methods.ftl")>

    /** Sets a key's value, and returns the old one, or {@code ifAbsent} if the key is new. It searches once. */
    public ${V.type()} getAndPut(${K.type()} key, ${V.type()} value, ${V.type()} ifAbsent) {
        int found = indexOrAdd(key);
        int index = found < 0 ? ~found : found;
        ${V.type()} old = found < 0 ? ifAbsent : ${value("index")};
        ${store("index", "value")};
        return old;
    }

    /** Returns whether a key is present. */
    @Override
    public boolean containsKey(${jdk?then("@Nullable Object", K.type())} key) {
        return indexOf(key) >= 0;
    }

    /** Returns whether any key has this value. It walks the whole map. */
    @Override
    public boolean containsValue(${V.isObject()?then("@Nullable Object", V.type())} value) {
        <@each>
            if (${V.equal("value", value("index"))}) {
                return true;
            }
        </@each>
        return false;
    }

    /** Returns the cursor of a key, first adding it with a value if it is absent. It searches once. */
    public long findOrAdd(${K.type()} key, ${V.type()} initial) {
        int index = ${indexToUpdate!"indexOrAdd"}(key);
        if (index < 0) {
            index = ~index;
            ${store("index", "initial")};
        }
        return cursorAt(index);
    }

    /** Returns the value at a cursor. */
    @Override
    public ${V.type()} valueAt(long cursor) {
        return ${value("indexAt(cursor)")};
    }

    /** Replaces the value at a cursor. All cursors stay valid. */
    public void setValueAt(long cursor, ${V.type()} value) {
        checkWritable();
        ${store("indexAt(cursor)", "value")};
    }

