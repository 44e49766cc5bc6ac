<#-- The bulk methods of a list, deque or segmented list that take a read-only type.
     Needs:
       E, className  the element type and the class
       common        /common.ftl
       compaction    /compaction.ftl
       readable      /readonly/readable.ftl, and its `imports`
       form          "list", "deque" or "segmented". A list has `addAll(int, other, int, int)` for its own class.
                     A deque has `addLast` and `appendRange`
       touch, keep, beforeCompacting   macros of sequence.ftl
       loadAt(index), storeAt(index, value)
                     functions that give the Java to read and write the slot of any index below the capacity -->
<#assign bulkJdk = E.isObject(), addAll = readable.bulk("addAll", bulkJdk)>
<#assign added = readable.type("Collection", "? extends ", E), asked = readable.searched("Collection", E)>
    /**
     * Appends all of a sequence or set, which may be this one, in the order of its walk. A refusal changes
     * nothing.<#if form == "deque"> A circular deque keeps the last that fit; if it must drop some, it first copies an argument
     * that is not one of Coffer's containers.</#if>
     */
    public void ${addAll}(${added} other) {
<#if form == "deque">
        if (isCircular() && other.size() > refusesAbove() - size) {
            overwriteWith(Sources.unwrap(other));
            return;
        }
</#if>
        ${addAll}(size, other);
    }

    /** Inserts all of a sequence or set, which may be this one, before an index. A refusal changes nothing. */
    public void ${addAll}(int index, ${added} other) {
        ${added} source = Sources.unwrap(other);
<#if form == "list">
        if (source instanceof ${className}${common.typeArguments("? extends ", E)} list) {
            addAll(index, list, 0, list.size());
            return;
        }
</#if>
        // An empty gap checks the index, and that this may be changed.
        openGap(index, 0);
        int end = size;
        appendAllOf(source);
        if (index < end && end < size) {
            reverseSlots(index, end);
            reverseSlots(end, size);
            reverseSlots(index, size);
        }
    }

    /** The size rises last, so a source that is a view of this sees no change, and one that throws leaves none. */
    private void appendAllOf(${added} source) {
        int count = source.size();
        long at = Walks.start(source);
        makeRoomFor(count);
        <@touch "size" "size + count"/>
        int filled = size;
        lock();
        try {
            for (; at != Cursor.END && filled - size < count; at = Walks.next(source, at)) {
                ${E.type()} value = Walks.at(source, at);
                checkReadable();
                ${storeAt("filled", "value")};
                filled++;
            }
            checkReadable();
            if (at != Cursor.END || filled - size != count) {
                throw Walks.changed();
            }
            size = filled;
        } finally {
<#if bulkJdk>
            forgetUpTo(filled);
</#if>
            unlock();
        }
    }

<#if bulkJdk>
    @SuppressWarnings("NullAway") // A slot beyond the size holds null, whatever E is.
    private void forgetUpTo(int end) {
        for (int index = size; index < end; index++) {
            ${storeAt("index", "null")};
        }
    }

</#if>
    private void reverseSlots(int from, int to) {
        <@touch "from" "to"/>
        for (int low = from, high = to - 1; low < high; low++, high--) {
            ${E.type()} lower = ${loadAt("low")};
            ${E.type()} higher = ${loadAt("high")};
            ${storeAt("low", "higher")};
            ${storeAt("high", "lower")};
        }
    }

<#if form == "deque">
    @SuppressWarnings("ReferenceEquality")
    private void overwriteWith(${added} source) {
        if (source == this) {
            for (int count = size, left = count; left > 0; left--) {
                addLast(get(size - count));
            }
        } else if (source instanceof Container) {
            long start = Walks.start(source);
            makeRoomFor(refusesAbove() - size);
            <@readable.walk collection="source" start="start">
                addLast(Walks.at(source, at));
            </@readable.walk>
        } else {
            // It may be a view of the elements that are about to be dropped.
            ${E.array()} copy = source.toArray();
            appendRange(copy, 0, copy.length);
        }
    }

</#if>
<#list {"removeAll": "Removes the elements that a sequence or set contains", "retainAll": "Keeps only the elements that a sequence or set contains"} as method, summary>
    /**
     * ${summary}, and returns whether any went. If both have over 64 elements, it
     * searches a temporary copy of a sequence; but a fixed container makes no garbage, and scans the sequence for each element.
     */
    public boolean ${readable.bulk(method, bulkJdk)}(${asked} other) {
        return removeByMembership(Sources.unwrap(other), ${method?is_first?c});
    }

</#list>
    /**
     * Returns whether this contains every element of a sequence or set. If both have over 64 elements, it searches a
     * temporary copy of this; but a fixed container makes no garbage, and scans itself for each element.
     */
    public boolean ${readable.bulk("containsAll", bulkJdk)}(${asked} other) {
        ${readable.index(E)} copy = isFixed() ? null : Lookups.index(this, other.size());
        long seen = version();
        <@readable.walk "other">
            boolean found = Lookups.contains(this, copy, Walks.at(other, at));
            checkVersion(seen);
            if (!found) {
                return false;
            }
        </@readable.walk>
        return true;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean removeByMembership(${asked} members, boolean membersGo) {
        checkWritable();
        if (members == this) {
            int gone = membersGo ? size : 0;
            removeRange(0, gone);
            return gone > 0;
        }
        ${readable.index(E)} copy = isFixed() ? null : Lookups.index(members, size);
        <@beforeCompacting/>
        <@compaction.compact goes="(Lookups.contains(members, copy, value) == membersGo)" load="${E.type()} value = ${loadAt('index')}">
                    <@keep/>
        </@compaction.compact>
    }

