<#-- The part of a hash set or map that is particular to primitive keys, which lie in the table's slots.
     Needs: all that table.ftl needs and defines. That includes this. -->

<#-- The public methods on keys. -->
<#macro keyAccess>
    /** Returns the cursor of a key, or {@link Cursor#END}. */
    <#if readable??>@Override</#if>
    public long find(${K.type()} key) {
        return cursorAt(indexOf(key));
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

<#-- Searching, adding and moving. -->
<#macro keyInternals>
    @Override
    protected long hashAt(int slot) {
        ${K.type()} key = ${key("slot")};
        return hash(key);
    }

    @Override
    protected void swapSlots(int a, int b) {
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
            int target = claimAtHome(hashAt(slot));
            if (target < 0) {
                left |= Long.lowestOneBit(bits);
                continue;
            }
            ${element("target")} = ${element("slot")};
  <#if twoElements>
            entries[2 * target + 1] = entries[2 * slot + 1];
  <#elseif hasValues && !paired>
            values[target] = values[slot];
    <#if V.isObject()>
            values[slot] = null;
    </#if>
  </#if>
        }
        return left;
    }

    @Override
    protected long split(int group) {
        long homes = 0;
        for (int lane = Groups.SLOTS - 1; lane >= 0; lane--) {
            homes = homes << Byte.SIZE | Groups.homeFrom(2 * group, hashAt(group * Groups.SLOTS + lane), groups);
        }
        int length = ${twoElements?then("2 * ", "")}Groups.SLOTS;
        int from = group * length;
  <#list [keyArray] + (hasValues && !paired && !V.isObject())?then(["values"], []) as array>
        System.arraycopy(${array}, from, ${array}, 2 * from + length, length);
        System.arraycopy(${array}, from, ${array}, 2 * from, length);
  </#list>
  <#if hasValues && V.isObject()>
        for (int lane = 0; lane < length; lane++) {
            Object value = values[from + lane];
            values[from + lane] = null;
            values[2 * from + ((int) (homes >>> (lane * Byte.SIZE)) & 1) * length + lane] = value;
        }
  </#if>
        return homes;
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
        if (groups <= LARGE_GROUPS) {
            for (int i = 0; i < count; i++) {
                work[at + i] = find(wanted[from + i]);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            work[at + i] = hash(wanted[from + i]);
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

    /** Returns the index of a key, or -1. */
    private int indexOf(${K.type()} key) {
        long hash = hash(key);
        <@search found="return slot;" reading=true/>
        return none();
    }

    /** Ends at a clear overflow bit, or after one round if churn has set the bit in every group. */
    private int indexOf(${K.type()} key, long hash) {
        <@search found="return slot;"/>
        return -1;
    }

  <#if !counts>
    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    private int indexOrAdd(${K.type()} key) {
        checkWritable();
        long hash = hash(key);
        <@search found="return slot;"/>
        return ~insert(key, hash);
    }
  </#if>

    /** Adds a key that is absent, and returns its index. */
    private int insert(${K.type()} key, long hash) {
        // The paths do not join, so the common one reuses what the search has computed.
        if (size >= threshold()) {
            makeRoom();
            <@place "hash(key)">WalkGuide.noteInsert(this, index);</@place>
        }
        <@place "hash"/>
    }
  <#if offHeap>

    /** All spans lie in one chunk. Reaching it by one path lets the compiler check it only once. */
    private MemorySegment chunk() {
        return ((Span) controlArray()).memory;
    }
  </#if>
  <#if packed>

    private void storeValue(int index, int bits) {
        entries[index] = (long) bits << 32 | (entries[index] & 0xffffffffL);
    }
  </#if>
</#macro>

<#-- Not a method: off the heap, one more call would push the JDK's checks past the compiler's inlining depth. -->
<#macro place hash>
        int index = claim(${hash});
        ${element("index")} = key;
        <#nested>
        return index;
</#macro>
