<#-- The methods that hashed and sorted multimaps share.
     Needs:
       variables  K, V
       functions  value(index), store(index, value)
       macros     countOfKey, removeAndFollowKey
       fields     values
       methods    indexOf(key), which finds a key's first entry; sameKeyAfter(index), removeIndex(index) -->
    /** Returns whether a key has any value. */
    public boolean containsKey(${K.type()} key) {
        return indexOf(key) >= 0;
    }

    /** Returns whether a key has this value. It walks the key's values. */
    public boolean contains(${K.type()} key, ${V.type()} value) {
        return indexOfEntry(key, value) >= 0;
    }

    /** Returns how many values a key has. */
    public int count(${K.type()} key) {
        <@countOfKey/>
    }

    /** Returns the cursor of the next value of the same key, or {@link Cursor#END}. */
    public long nextOfKey(long cursor) {
        return cursorAt(sameKeyAfter(indexAt(cursor)));
    }

    /** Returns the value at a cursor. */
    public ${V.type()} valueAt(long cursor) {
        return ${value("indexAt(cursor)")};
    }

    /** Replaces the value at a cursor. All cursors stay valid. */
    public void setValueAt(long cursor, ${V.type()} value) {
        checkWritable();
        ${store("indexAt(cursor)", "value")};
    }

    /** Passes a key's values to an action, oldest first. It must not add or remove any entry. */
    public void forEachOfKey(${K.type()} key, ${V.consumer()} action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int index = indexOf(key); index >= 0; index = sameKeyAfter(index)) {
            action.accept(${value("index")});
            checkStamp(seen);
        }
    }

    /** Removes the oldest entry with this key and value, and returns whether there was one. */
    public boolean remove(${K.type()} key, ${V.type()} value) {
        checkWritable();
        int index = indexOfEntry(key, value);
        if (index >= 0) {
            removeIndex(index);
        }
        return index >= 0;
    }

    /**
     * Removes the entry at a cursor, and returns the cursor of the same key's next value, or {@link
     * Cursor#END}. It invalidates all other cursors.
     */
    public long removeAtOfKey(long cursor) {
        int index = indexAt(cursor);
        <@removeAndFollowKey/>
    }

    private int indexOfEntry(${K.type()} key, ${V.type()} value) {
<#if V.isObject()>
        int seen = stamp;
</#if>
        for (int index = indexOf(key); index >= 0; index = sameKeyAfter(index)) {
<#if V.isObject()>
            boolean found = ${V.equal("value", "values[index]")};
            checkStamp(seen);
            if (found) {
<#else>
            if (values[index] == value) {
</#if>
                return index;
            }
        }
        return -1;
    }
