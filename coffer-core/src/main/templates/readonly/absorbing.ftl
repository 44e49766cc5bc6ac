<#-- How a set or a map takes in the keys of a read-only type. set-bulk.ftl and map-bulk.ftl include it.
     Needs:
       K, V          the key type and, in a map, the value type
       common        /common.ftl
       readable      /readonly/readable.ftl, and its `imports`
       form          "hashed", "segmented", "tree" or "vector"
       indexOf(key)  a method that gives a key's index, or a negative number
       makeRoomForBoxed(keys)  with object keys, a method that grows for those that are distinct and new
     A hashed set also needs `keys`, `slots`, and the functions `controlWord` and `narrowed`; a vector `keys` and `values`. -->
<#assign isMap = V??>
<#assign absorbed = isMap?then(readable.type("Map", "? extends ", K, V), readable.type("Collection", "? extends ", K))>
<#assign startOfSource = isMap?then("source.first()", "Walks.start(source)")>
<#assign nextInSource = isMap?then("source.next(at)", "Walks.next(source, at)")>
<#assign keyInSource = isMap?then("source.keyAt(at)", "Walks.at(source, at)")>
<#macro eachOfSource start=startOfSource>
        for (long at = ${start}; at != Cursor.END; at = ${nextInSource}) {
            ${K.type()} key = ${keyInSource};
            <#nested>
        }
</#macro>
    /** Grows once for the keys that are new here, so that a refusal comes before any write. */
    private void makeRoomForKeysOf(${absorbed} source) {
        checkWritable();
        // A growth may run a budget's handler, which could put other keys into the source.
        for (int before = -1; before != reserved && source.size() > room() - size; ) {
            before = reserved;
            growForKeysOf(source);
        }
    }

    private void growForKeysOf(${absorbed} source) {
        int absent = 0;
<#if K.isObject()>
        <@eachOfSource>
            absent += indexOf(key) < 0 ? 1 : 0;
        </@eachOfSource>
        if (absent > room() - size) {
            // Keys that differ there may be equal here, and only a collection of them can tell.
            List<K> offered = new ArrayList<>(source.size());
            <@eachOfSource>
                offered.add(key);
            </@eachOfSource>
            makeRoomForBoxed(offered);
        }
<#else>
        ${K.type()} previous = 0;
        <@eachOfSource>
            // In a set or a map, equal keys follow each other.
            if ((absent == 0 || key != previous) && indexOf(key) < 0) {
                absent++;
                previous = key;
            }
        </@eachOfSource>
  <#if !isMap>
        if (absent > room() - size && source instanceof Readable${K.name()}Sequence sequence) {
            absent = <#if form == "hashed">fitsInVacantSlots(sequence) ? 0 : </#if>Lookups.countDistinctAbsent(sequence, this);
        }
  </#if>
        makeRoomFor(absent);
</#if>
    }

<#if form == "hashed" && !isMap && !K.isObject()>
    /** Returns whether the distinct new keys of a sequence fit, with no garbage: it collects them in the empty slots. */
    private boolean fitsInVacantSlots(Readable${K.name()}Sequence sequence) {
        int distinct = 0;
        ${K.type()} first = 0;
        lock();
        try {
            for (int position = 0; position < sequence.size() && distinct <= room() - size; position++) {
                ${K.type()} key = sequence.get(position);
                if ((distinct > 0 && key == first) || indexOf(key) >= 0) {
                    continue;
                }
                if (distinct == 0) {
                    // The first new key is counted apart, and so can mark the slots that hold no other.
                    first = key;
                    fillVacantSlots(first, true);
                    distinct++;
                } else if (noteInVacantSlot(key, first)) {
                    distinct++;
                }
            }
        } finally {
            if (distinct > 0) {
                fillVacantSlots(first, false);
            }
            unlock();
        }
        return distinct <= room() - size;
    }

    /** Marks the empty slots with a key, or leaves them as a search expects. No key may lie in its own slot. */
    private void fillVacantSlots(${K.type()} marker, boolean marks) {
        int own = Seats.ownSlot(marker * multiplier, slots);
        for (int slot = 0; slot < slots; slot++) {
            if (isVacant(slot)) {
                keys[slot] = marks && slot != own ? marker : ${narrowed("Seats.blank(this, slot)")};
            }
        }
    }

    /** Returns whether the empty slots did not have this key yet. Enough of them are left for all keys that fit. */
    private boolean noteInVacantSlot(${K.type()} key, ${K.type()} marker) {
        long hash = key * multiplier;
        int own = Seats.ownSlot(hash, slots);
        int unmarked = Seats.ownSlot(marker * multiplier, slots);
        int step = Seats.goldenStep(slots);
        // These keys have had no say in the multiplier, and may all share an own slot.
        int slot = Seats.ownSlot((long) Seats.mark(hash) << 32, slots);
        for (int tried = 0; tried < slots; tried++, slot = (slot + step) % slots) {
            if (slot != own && slot != unmarked && isVacant(slot) && (keys[slot] == key || keys[slot] == marker)) {
                boolean isNew = keys[slot] == marker;
                keys[slot] = key;
                return isNew;
            }
        }
        return true;
    }

    private boolean isVacant(int slot) {
        return Groups.tagIn(${controlWord("slot >>> 3")}, slot) == 0;
    }

</#if>
<#if form == "vector">
    /** Adds or puts all of a source in any order. */
    private void absorbAll(${absorbed} source, Merging.Action action) {
        long start = ${startOfSource};
        int count = source.size();
        if (action == Merging.Action.ADD && keepsEqualKeys()) {
            makeRoomFor(count);
        } else {
            makeRoomForKeysOf(source);
        }
        applyInBatches(source, start, count, action);
    }

    /**
     * One key at a time would move the entries once for each. So the keys that move any are gathered in half of the
     * free capacity, and merged from there. The batches halve as keys are added, and grow as they are removed.
     */
    private void applyInBatches(${isMap?then(absorbed, readable.searched("Collection", K))} source, long start, int count, Merging.Action action) {
        for (long at = start; at != Cursor.END; ) {
            // A user's own cursors may not go stale.
            Walks.checkSize(source.size(), count);
            int half = (reserved - size) / 2;
            // A batch packs the entries, which would invalidate cursors even if no key came or went.
            if (half > 1 && movesEntries(indexOf(${keyInSource}), action)) {
                at = applyBatch(source, at, action, reserved - half);
            } else {
                applyOne(${keyInSource}, <#if isMap>source.valueAt(at), </#if>action);
                Walks.checkSize(source.size(), count);
                at = ${nextInSource};
            }
        }
    }

    /** Applies the keys from a position on that fit from an index on, and returns the next position. */
    private long applyBatch(${isMap?then(absorbed, readable.searched("Collection", K))} source, long start, Merging.Action action, int from) {
        SortedVector.pack(this);
        long at = start;
        int to = from;
        try {
            lock();
            try {
                for (; at != Cursor.END && to < reserved; at = ${nextInSource}) {
                    ${(K.isObject() && isMap)?then("K", readable.query(K))} key = ${keyInSource};
                    int index = indexOf(key);
                    if (movesEntries(index, action)) {
  <#if isMap>
                        values[to] = source.valueAt(at);
  </#if>
                        keys[to++] = key;
  <#if isMap>
                    } else if (action == Merging.Action.PUT) {
                        values[index] = source.valueAt(at);
  </#if>
                    }
                }
            } finally {
                unlock();
            }
            Merging.applyGathered(this, action, from, to);
        } finally {
            SortedVector.vacate(this, from, to);
        }
        return at;
    }

    /** Returns whether a key that a search found at this index, or did not find, makes an entry come or go. */
    private boolean movesEntries(int index, Merging.Action action) {
        return action == Merging.Action.REMOVE ? index >= 0 : index < 0 || (action == Merging.Action.ADD && keepsEqualKeys());
    }

  <#if isMap>
    private void applyOne(${K.type()} key, ${V.type()} value, Merging.Action action) {
        if (action == Merging.Action.PUT) {
            put(key, value);
        } else {
            add(key, value);
        }
    }
  <#else>
    <#if K.isObject()>@SuppressWarnings({"unchecked", "NullAway"}) // Only a source of K is added.</#if>
    private void applyOne(${readable.query(K)} key, Merging.Action action) {
        if (action == Merging.Action.REMOVE) {
            removeIndexes(indexAtGap(gapBefore(key)), indexAtGap(gapAfter(key)));
        } else {
            add(<#if K.isObject()>(K) </#if>key);
        }
    }
  </#if>

</#if>
