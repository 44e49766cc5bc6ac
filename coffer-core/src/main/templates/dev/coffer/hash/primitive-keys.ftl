<#-- The part of a hash set or map that is particular to primitive keys, which lie in the table's slots.
     Needs: all that table.ftl needs and defines. That includes this. -->

<#-- The public methods on keys. -->
<#macro keyAccess>
    /** Returns the cursor of a key, or {@link Cursor#END}. */
    <#if readable??>@Override</#if>
    public long find(${K.type()} key) {
        long hash = key * multiplier;
        <@search ; slot>return cursorAt(${slot});</@search>
        return cursorAt(none());
    }

    /**
     * Writes the cursor of each key in {@code wanted[from..to)}, or {@link Cursor#END}, into {@code cursors} from an
     * index on. Choose it over a loop of {@link #find} when the table is larger than the cache: it overlaps the cache misses.
     * Ask for a hundred or so at a time, and read their values while those are still near.
     */
    public void findAll(${K.array()} wanted, int from, int to, long[] cursors, int cursorIndex) {
        checkReadable();
        Scans.checkBatch(wanted, wanted.length, from, to, cursors, cursorIndex);
        for (int done = 0; done < to - from; done += Scans.BATCH) {
            findBatch(wanted, from + done, cursors, cursorIndex + done, Math.min(Scans.BATCH, to - from - done));
        }
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    @Override
    public long next(long cursor) {
        int index = indexAt(cursor);
        int group = index >>> 3;
        long following = group + 1 < groups() ? ${controlWord("group + 1")} & Groups.TAG_BITS : 0;
        // The next eight tags. Reading across two groups spares a mispredicted branch at each border.
        long tags = (${controlWord("group")} & Groups.TAG_BITS) >>> Byte.SIZE >>> (index << 3) | following << (~index << 3);
        if (isPlain() && (tags & 0xff) != 0) {
            // With ids this branch is predicted, and the next step need not wait for this one.
            return Cursors.advanced(cursor, 1);
        }
        if (tags != 0) {
            return Cursors.advanced(Cursors.advanced(cursor, 1), Long.numberOfTrailingZeros(tags) >>> 3);
        }
        // This keeps the search so rare that the compiler leaves it out of the caller's loop.
        return cursorAt(following != 0 ? Groups.firstSlot(group + 1, following) : indexFrom(index + 1));
    }

    /** Returns the key at a cursor. */
    <#if readable??>@Override</#if>
    public ${K.type()} keyAt(long cursor) {
        return ${key("indexAt(cursor)")};
    }
</#macro>

<#macro swap type name a b>
        ${type} ${name} = ${a};
        ${a} = ${b};
        ${b} = ${name};
</#macro>

<#-- The search for a `key` with a `hash`. It runs the nested statements on the slot that it finds, or falls through.
     With `tagFirst`, a miss in a large table reads no entry. Its rare steps call nothing, and it is no method itself:
     a rare call is not inlined, and would slow the caller's whole loop. -->
<#macro search tagFirst=false>
        int own = Seats.ownSlot(hash, slots);
        if (${tagFirst?then("mayBeOwner(own, hash)", "slots != 0")} && ${key("own")} == key) {
            <#nested "own">
        }
        if (guests != 0) {
            int mark = Seats.mark(hash);
            long pattern = Seats.guestTag(mark) * Groups.WAITING;
            long overflowBit = Groups.overflowBit(mark);
            int group = own >>> 3;
            // It ends at a clear overflow bit, or after one round if churn has set the bit in every group.
            do {
                long word = ${controlWord("group")};
                for (long lanes = Groups.matching(word, pattern); lanes != 0; lanes &= lanes - 1) {
                    int slot = group * Groups.SLOTS + (Long.numberOfTrailingZeros(lanes) >>> 3);
                    if (${key("slot")} == key) {
                        <#nested "slot">
                    }
                }
                if ((word & overflowBit) == 0) {
                    break;
                }
                group += upkeep.step;
                group -= group < slots >>> 3 ? 0 : slots >>> 3;
            } while (group != own >>> 3);
        }
</#macro>

<#-- Searching, adding and moving. -->
<#macro keyInternals>
  <#if wide>
    @Override
    protected Load load() {
        return ${load};
    }

  </#if>
    @Override
    protected long keyBits(int slot) {
        return ${key("slot")};
    }

    @Override
    protected void setKeyBits(int slot, long key) {
        <@touchEntry "slot"/>
        ${element("slot")} = ${narrowed("key")};
    }

    @Override
    protected void swapSlots(int a, int b) {
        <@touchEntry "a"/>
        <@touchEntry "b"/>
        <@swap type=keyArrayOf?keep_before("[") name=packed?then("entry", "key") a=element("a") b=element("b")/>
  <#if twoElements>
        <@swap type=K.type() name="value" a="entries[2 * a + 1]" b="entries[2 * b + 1]"/>
  <#elseif hasValues && !paired>
        <@swap type=V.kind() name="value" a="values[a]" b="values[b]"/>
  </#if>
    }

    @Override
    protected long moveHome(int firstGroup, long waiting) {
        long left = 0;
        for (long bits = waiting; bits != 0; bits &= bits - 1) {
            int slot = Groups.firstCrosswise(firstGroup, bits);
            long hash = ${key("slot")} * multiplier;
            int own = Seats.ownSlot(hash, slots);
            long word = ${controlWord("own >>> 3")};
            // The entry may be waiting in its own slot.
            word &= ~((long) (1 - Seats.differ(own, slot)) << (own << 3));
            long empty = Groups.occupied(word) ^ Groups.OVERFLOW_BITS;
            int tag = Groups.tagIn(word, own);
            if (empty == 0 || tag == 1 || tag >= Seats.GUEST) {
                left |= Long.lowestOneBit(bits);
                continue;
            }
            int target = Groups.nearestSlot(own >>> 3, empty, own);
            int isGuest = Seats.differ(target, own);
            <@setWord "own" "word | (long) Seats.tag(Seats.mark(hash), isGuest) << (target << 3)"/>
            <@moveEntry/>
            guests += isGuest;
        }
        return left;
    }

    @Override
    protected long split(int group) {
        long seconds = 0;
        for (int lane = Groups.SLOTS - 1; lane >= 0; lane--) {
            int slot = group * Groups.SLOTS + lane;
            int second = Seats.ownSlot(${key("slot")} * multiplier, slots) & 1;
            int target = 2 * slot + second;
            <@moveEntry/>
            seconds = seconds << Byte.SIZE | second;
        }
        return seconds;
    }

    @Override
    protected boolean moveOwners(int oldSlots) {
        // Ids from zero stay where they are, and a loop that only compares shows that soonest.
        int last = oldSlots - 1;
        if (Seats.ownSlot(multiplier, slots) == 1 && Seats.ownSlot(last * multiplier, slots) == last) {
            while (last > 0 && (${key("last")} == last || ${key("last")} == 0)) {
                last--;
            }
        }
        for (int slot = last; slot >= 0; slot--) {
            int target = Seats.ownSlot(${key("slot")} * multiplier, slots);
            if (target != slot && Groups.tagIn(${controlWord("slot >>> 3")}, slot) >= Seats.OWNER) {
                if (Groups.tagIn(${controlWord("target >>> 3")}, target) != 0) {
                    return false;
                }
                <@setWord "slot" "Groups.withTag(${controlWord('slot >>> 3')}, slot, 0)"/>
                <@setWord "target" "Groups.withTag(${controlWord('target >>> 3')}, target, Seats.OWNER)"/>
                <@moveEntry/>
            }
        }
        return true;
    }

    @Override
    protected void removeIndex(int index) {
        removeIndex(index, ${key("index")} * multiplier);
    }

    @Override
    protected int searchFor(int index) {
        return indexOf(${key("index")});
    }

    @Override
    protected int indexOfBoxed(@Nullable Object key) {
        return key instanceof ${K.boxed()} boxed ? indexOf(boxed) : -1;
    }

    @Override
    protected Object boxedKey(int index) {
        return ${key("index")};
    }

    private void findBatch(${K.array()} wanted, int from, long[] work, int at, int count) {
        if (slots <= Seats.MANY_SLOTS) {
            for (int i = 0; i < count; i++) {
                work[at + i] = find(wanted[from + i]);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            work[at + i] = wanted[from + i] * multiplier;
        }
        Scans.hashesToCandidates(this, work, at, count);
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            int slot = (int) work[i] & Integer.MAX_VALUE;
            sum += ${element("slot")};
        }
        Scans.keep(sum);
        for (int i = 0; i < count; i++) {
            int slot = (int) work[at + i];
            ${K.type()} key = wanted[from + i];
            work[at + i] = cursorAt(slot < 0 || ${key("slot")} == key ? slot : indexOf(key));
        }
    }

    /** A large table's control words may well be in the cache when its keys are not, so it asks those first. */
    private boolean mayBeOwner(int own, long hash) {
        if (slots <= Seats.MANY_SLOTS || isPlain()) {
            return slots != 0;
        }
        return Groups.tagIn(${controlWord("own >>> 3")}, own) == Seats.ownerTag(Seats.mark(hash));
    }

    /** Returns the index of a key that may well be absent, or -1. */
    private int indexOf(${K.type()} key) {
        long hash = key * multiplier;
        <@search tagFirst=true ; slot>return ${slot};</@search>
        return none();
    }

    private int indexOf(${K.type()} key, long hash) {
        <@search ; slot>return ${slot};</@search>
        return -1;
    }

  <#if !counts>
    /**
     * Does {@link #indexOf} ahead of a removal. Removals leave many guests, so it picks the likeliest slot by the tags,
     * with no branch, and does not bet on the own slot.
     */
    private int indexToRemove(${K.type()} key, long hash) {
        if (!isPlain() && slots != 0) {
            int own = Seats.ownSlot(hash, slots);
            // Fetching the entries now overlaps their cache miss with that of the control word.
            Scans.keep(${element("own")});
            long lanes = Seats.candidates(${controlWord("own >>> 3")}, own, Seats.mark(hash));
            int slot = Groups.firstSlot(own >>> 3, lanes);
            if (lanes != 0 && ${key("slot")} == key) {
                return slot;
            }
        }
        return indexOf(key, hash);
    }

    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    <@findOrAdd name="indexOrAdd" tagFirst=true/>
    <#if hasValues>

    /** Does {@link #indexOrAdd} for a key that is likely to be present. */
    <@findOrAdd name="indexToUpdate" tagFirst=false/>
    </#if>
  </#if>

    /** Adds a key that is absent, and returns its index. */
    private int insert(${K.type()} key, long hash) {
        if (size >= threshold()) {
            return makeRoomAndInsert(key);
        }
        <@seat/>
    }

    private int makeRoomAndInsert(${K.type()} key) {
        makeRoom();
        long hash = key * multiplier;
        <@seat logs=true>WalkGuide.noteInsert(this, index);</@seat>
    }

    /** Adds a key whose home is full. */
    private int squeezeIn(${K.type()} key, long hash) {
        int own = Seats.ownSlot(hash, slots);
        boolean evicts = Groups.tagIn(${controlWord("own >>> 3")}, own) >= Seats.GUEST;
        int target = Seats.makeWay(this, hash, evicts ? ${key("own")} * multiplier : hash);
        <@touchEntry "target"/>
        if (evicts) {
            <@touchEntry "own"/>
            <@copyEntry from="own" to="target"/>
        }
        int index = evicts ? own : target;
        <@endInsert>WalkGuide.noteInsert(this, target);</@endInsert>
    }

    private void removeIndex(int slot, long hash) {
        beforeRemoval();
        <@touchEntry "slot"/>
        <@forgetValue "slot"/>
        ${element("slot")} = ${narrowed("Seats.leave(this, slot, hash)")};
        size--;
        WalkGuide.noteRemoval(this, slot);
    }
  <#if offHeap>

    /** All spans lie in one chunk. Reaching it by one path lets the compiler check it only once. */
    private MemorySegment chunk() {
        return ((Span) controlArray()).memory;
    }
  </#if>
  <#if packed>

    private void storeValue(int index, int bits) {
        entries[${common.touched(1, "index")}] = (long) bits << 32 | (entries[index] & 0xffffffffL);
    }
  </#if>
</#macro>

<#macro findOrAdd name tagFirst>
    private int ${name}(${K.type()} key) {
        checkWritable();
        long hash = key * multiplier;
        <@search tagFirst=tagFirst ; slot>return ${slot};</@search>
        return ~insert(key, hash);
    }
</#macro>

<#macro copyEntry from to>
        ${element(to)} = ${element(from)};
  <#if twoElements>
        entries[2 * ${to} + 1] = entries[2 * ${from} + 1];
  <#elseif hasValues && !paired>
        values[${to}] = values[${from}];
  </#if>
</#macro>

<#-- Moves the entry in `slot` to `target`, which may be the same. -->
<#macro moveEntry>
        ${keyArrayOf?keep_before("[")} moved = ${element("slot")};
        ${element("slot")} = 0;
        ${element("target")} = moved;
  <#if twoElements>
        entries[2 * target + 1] = entries[2 * slot + 1];
  <#elseif objectValues>
        Object value = values[slot];
        values[slot] = null;
        values[target] = value;
  <#elseif hasValues && !paired>
        values[target] = values[slot];
  </#if>
</#macro>

<#macro setWord slot word>
  <#if offHeap>
        setControlWord(${slot} >>> 3, ${word});
  <#else>
        control[${slot} >>> 3] = ${word};
  </#if>
</#macro>

<#-- Adds a new key where there is room, and returns its `index`. Not a method: off the heap, one more call would push
     the JDK's checks past the compiler's inlining depth. Only the slow path `logs`, since a history sends every insert there. -->
<#macro seat logs=false>
        int own = Seats.ownSlot(hash, slots);
        long word = ${controlWord("own >>> 3")};
        int index = own;
  <#if logs && !offHeap>
        touched(0, own >>> 3);
        <@touchEntry "own"/>
  </#if>
        if (isPlain() && Groups.tagIn(word, own) == 0) {
            <@setWord "own" "word | (long) Seats.OWNER << (own << 3)"/>
        } else {
            long vacant = Groups.vacant(word);
            if (vacant == 0) {
                return squeezeIn(key, hash);
            }
            int target = Groups.nearestSlot(own >>> 3, vacant, own);
  <#if logs>
            <@touchEntry "target"/>
  </#if>
            if (Groups.tagIn(word, own) >= Seats.GUEST) {
                word = Seats.moveGuest(this, word, own, target, ${key("own")} * multiplier);
                <@copyEntry from="own" to="target"/>
            } else {
                index = target;
            }
            Seats.take(this, word, index, hash);
        }
        <@endInsert><#nested></@endInsert>
</#macro>

<#macro endInsert>
        ${element("index")} = key;
        size++;
        changed();
        <#nested>
        return index;
</#macro>
