<#-- What a set of indexes lacks to be a ReadableIntSet. Its includer extends IndexSet, and imports Cursor and Cursors. -->
    /** Returns the cursor of a number, or {@link Cursor#END}. */
    @Override
    public long find(int key) {
        // The second array gives each index's position.
        return inUse(key) ? Cursors.of(stamp, ((int[]) array(1))[key]) : Cursor.END;
    }

