<#-- The part of a hash set or map that is particular to object keys. Keys, values and hash codes lie packed in arrays
     of their own, and the table's slots hold only hash bits and indexes into them. So a walk reads in sequence, and a growth neither
     moves a reference at random, which is costly for the collector, nor calls a key's methods.
     Needs: all that table.ftl needs and defines, which includes this; and `self`, the class with its type arguments. -->

<#-- Multimaps and caches embed the map to `int`, and reach these members of it. -->
<#macro shared><#if className != "ObjectIntMap">private </#if></#macro>

<#macro keyFields>
    private Hashing<? super K> hashing;

    /** The slots, as {@link Buckets} describes them. */
    private int[] stubs = ArrayType.INT.empty();

    /** For each entry, the stub of the next in its chain. */
    private int[] links = ArrayType.INT.empty();

    /** For each entry the code of its key's way, and for each hole the next hole. */
    private int[] codes = ArrayType.INT.empty();

    /** Null in the holes that removals leave, and from {@link #end} on. */
    <@shared/>@Nullable Object[] keys = ArrayType.OBJECT.empty();

    /** The state of {@link Holes}. */
    private long holes = Holes.none(0);

    /** Each hash code has two to this power of {@link Ways}. */
    byte wayBits;

</#macro>

<#-- The public methods on keys. -->
<#macro keyAccess>
    /** Returns how this table hashes and compares keys. */
    public Hashing<? super K> hashing() {
        return hashing;
    }

    /** Returns the cursor of a key, or {@link Cursor#END}. */
    <#if readable??>@Override</#if>
    public long find(K key) {
        return cursorAt(indexOf(key));
    }

    /**
     * Writes the cursor of each key in {@code wanted[from..to)}, or {@link Cursor#END}, into {@code
     * cursors} from an index on. Choose it over a loop of {@link #find} when the table or its keys
     * are larger than the cache: it overlaps the cache misses. If it throws, that part of {@code
     * cursors} is spoilt.
     */
    public void findAll(K[] wanted, int from, int to, long[] cursors, int cursorIndex) {
        checkReadable();
        Scans.checkBatch(wanted, wanted.length, from, to, cursors, cursorIndex);
        for (int done = 0; done < to - from; done += Scans.BATCH) {
            findBatch(wanted,
                    from + done,
                    cursors,
                    cursorIndex + done,
                    Math.min(Scans.BATCH, to - from - done));
        }
    }

    /** Returns the cursor of the {@code String} key with this text, or {@link Cursor#END}. */
    public long findText(CharSequence text) {
        return findText(text, 0, text.length());
    }

    /**
     * Returns the cursor of the {@code String} key whose text is {@code text[from..to)}, or {@link
     * Cursor#END}. It builds no string.
     *
     * @throws UnsupportedOperationException unless the hashing is natural or case-blind
     */
    public long findText(CharSequence text, int from, int to) {
        Objects.checkFromToIndex(from, to, text.length());
        if (!knowsText()) {
            throw new UnsupportedOperationException(
                    "findText needs natural or case-blind hashing: use findAs with this strategy");
        }
        return cursorAt(indexOfText(text, from, to));
    }

    /**
     * Returns the cursor of the key that a value of another type stands for, or {@link Cursor#END}.
     *
     * <p>It knows only the key's hash code, so its cost follows the number of keys that share one.
     */
    public <P> long findAs(P probe, KeyLookup<? super P, ? super K> lookup) {
        return cursorAt(indexOfProbe(probe, lookup));
    }

    /** Returns the key at a cursor. */
    <#if readable??>@Override</#if>
    public K keyAt(long cursor) {
        return keyIn(indexAt(cursor));
    }
</#macro>

<#-- Searching, adding and moving. -->
<#macro keyInternals>
    <@common.portable.rules [["SavedChains.noteHashing(hashing, rules)", "hashing = SavedChains.hashingIn(rules)"]]/>

    @Override
    protected void arrange(int capacity) {
        if (end() > capacity) {
            closeHoles();
        }
        super.arrange(capacity);
    }

    @Override
    protected int extent() {
        return end();
    }

    @Override
    protected int span() {
        return end();
    }

    @Override
    protected boolean isCellInUse(int cell) {
        int index = cell * Groups.SLOTS;
        int limit = Math.min(index + Groups.SLOTS, end());
        while (index < limit && keys[index] == null) {
            index++;
        }
        return index < limit;
    }

    @Override
    protected Load load() {
        return Load.CHAINED;
    }

    @Override
    protected void leaveLayout() {
        Arrays.fill(stubs, 0, size == 0 ? 0 : slots, 0);
    }

    @Override
    protected boolean redistribute(int oldSlots, boolean isReseeded) {
        for (int index = 0; isReseeded && wayBits != 0 && index < end(); index++) {
            if (ValueKeys.isReadable(keys[index])) {
                codes[index] = codeOf(keys[index]);
            }
        }
        return Buckets.rehash(this, stubs, links, codes, keys);
    }

    @Override
    protected ProbeStats survey() {
        return ProbeSurvey.ofBuckets(this, stubs, links);
    }

    @Override
    protected int searchFor(int index) {
        return codeOf(keys[index]) == codes[index] ? indexOf(keys[index]) : -1;
    }

    @Override
    protected int indexOfBoxed(@Nullable Object key) {
        return indexOf(key);
    }

    @Override
    protected Object boxedKey(int index) {
        return keyIn(index);
    }

    @Override
    protected int indexFrom(int from) {
        return from < end() && keys[from] != null ? from : WalkGuide.noteScan(this, from, pastHoles(from));
    }

    @Override
    protected void removeIndex(int index) {
        removeIndex(index, codes[index]);
    }

    /** Keys that differ by {@code equals} may be one key under this table's strategy. */
    @Override
    @SuppressWarnings("unchecked") // The caller is about to add these keys.
    protected long countNew(Collection<?> others) {
        ObjectSet<K> absent = new ObjectSet<>(hashing);
        for (Object key : others) {
            if (indexOf(key) < 0) {
                absent.add((K) key);
            }
        }
        return absent.size();
    }

    @Override
    protected boolean partEqualCodes() {
        int before = wayBits;
        wayBits = (byte) (knowsText() ? Ways.bitsNeeded(this, stubs, links, codes, keys, wayBits) : 0);
        return wayBits > before;
    }

    @Override
    protected void checkSameHashing(${self} other) {
        if (!hashing.equals(other.hashing())) {
            throw new IllegalArgumentException(
                    "the tables hash their keys differently: add the entries one by one instead");
        }
    }

    @Override
    protected void swapKeyState(${self} other) {
        checkSameHashing(other);
        byte myWayBits = wayBits;
        wayBits = other.wayBits;
        other.wayBits = myWayBits;
        long myHoles = holes;
        holes = other.holes;
        other.holes = myHoles;
    }

    private void copyKeys(${self} source) {
        holes = source.holes;
        wayBits = source.wayBits;
        System.arraycopy(source.stubs, 0, stubs, 0, source.slots);
        System.arraycopy(source.links, 0, links, 0, end());
        System.arraycopy(source.codes, 0, codes, 0, end());
        System.arraycopy(source.keys, 0, keys, 0, end());
    }

    private void forgetKeys() {
        leaveLayout();
        Arrays.fill(keys, 0, end(), null);
        wayBits = 0;
        holes = Holes.none(0);
    }

    private void validateKeys() {
        require(Buckets.areSound(this, stubs, links), "the size does not match the entries");
        require(end() <= room() && Holes.areListed(holes, codes, size, keys, (held, hole) -> held[hole] == null), "a hole is lost");
        for (int index = end(); index < keys.length; index++) {
            require(keys[index] == null, "a removed key is still reachable");
        }
    }

    private int end() {
        return Holes.end(holes);
    }

    private int pastHoles(int from) {
        for (int index = from; index < end(); index++) {
            if (keys[index] != null) {
                return index;
            }
            if (WalkGuide.isOn(this)) {
                index = runFrom(index + 1) - 1;
            }
        }
        return none();
    }

    /** Returns this index, or a later one if the guide knows that those between are holes. */
    private int runFrom(int index) {
        return WalkGuide.isOn(this) ? Math.max(index, WalkGuide.cellFrom(this, index >>> 3) * Groups.SLOTS) : index;
    }

    /** Returns how far a walk should go from an index before it asks {@link #runFrom} again. */
    private int runEnd(int index) {
        return WalkGuide.isOn(this) ? Math.min(index + Groups.SLOTS, end()) : end();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a K.
    private K keyIn(int index) {
        return (K) keys[index];
    }

    /** Returns the index of a key, or -1. */
    <@shared/>int indexOf(@Nullable Object key) {
        return indexOf(key, codeOf(key));
    }

    @SuppressWarnings("ReferenceEquality")
    private int indexOf(@Nullable Object key, int code) {
        if (slots == 0) {
            return none();
        }
        int hash = Buckets.hash(code, multiplier);
        int stub = stubs[hash & (slots - 1)];
        while (true) {
            int index = Buckets.indexIn(stub, slots);
            if (Buckets.matches(stub, hash, slots) && (keys[index] == key || equal(key, keys[index]))) {
                return index;
            }
            if ((stub & slots) == 0) {
                return none();
            }
            stub = links[index];
        }
    }

<#if !counts>
    /** Returns the index of a key, or adds the key and returns the complement of its index. */
    private int indexOrAdd(K key) {
        checkWritable();
        int code = codeOf(key);
        int index = indexOf(key, code);
        return index >= 0 ? index : ~insert(key, code);
    }

</#if>
    private void removeIndex(int index, int code) {
        beforeRemoval();
        if (threshold() < 0) {
            touchForRemoval(index, code);
        }
        Buckets.remove(stubs, links, slots, Buckets.hash(code, multiplier), index);
        keys[index] = null;
        <@forgetValue "index"/>
        holes = Holes.afterGiving(holes, codes, index);
        size--;
        WalkGuide.noteRemoval(this, index);
    }

    private void touchForRemoval(int index, int code) {
        Buckets.touchForRemoval(this, stubs, links, Buckets.hash(code, multiplier), index);
        touched(Buckets.CODES, index);
        <@touchEntry "index"/>
    }

    /** A key of the wrong class makes a custom strategy throw, as {@code java.util} allows. */
    @SuppressWarnings("unchecked")
    private int codeOf(@Nullable Object key) {
        Objects.requireNonNull(key, "null keys are refused");
        int seen = stamp;
        int code = isNatural() ? StandardHashing.NATURAL.hash(key) : hashing.hash((K) key);
        checkStamp(seen);
        return wayBits == 0 ? code : codeOfWay(key, code);
    }

    private int codeOfWay(Object key, int code) {
        return Ways.codeOf(code, ValueKeys.seededHash(key, isCaseBlind(), multiplier), wayBits);
    }

    /** Adds a key that is absent, and returns its index. */
    private int insert(K key, int code) {
        return size < threshold() ? place(key, code) : makeRoomAndPlace(key, code);
    }

    private int makeRoomAndPlace(K key, int knownCode) {
        long seed = multiplier;
        makeRoom();
        int code =
                seed != multiplier && wayBits != 0 && ValueKeys.isReadable(key)
                        ? codeOf(key)
                        : knownCode;
        int index = Holes.upcoming(holes);
        Buckets.touchForAdd(this, Buckets.hash(code, multiplier), index);
        touched(Buckets.CODES, index);
        touched(Buckets.KEYS, index);
        place(key, code);
        WalkGuide.noteInsert(this, index);
        return index;
    }

    /** Adds a key that is absent, where there is room and no work is due. */
    private int place(K key, int code) {
        int index = Holes.upcoming(holes);
        Buckets.add(this, stubs, links, Buckets.hash(code, multiplier), index);
        holes = Holes.afterTaking(holes, codes);
        codes[index] = code;
        size++;
        changed();
        keys[index] = key;
        return index;
    }

    /** Returns a key's share of the table's own hash code, which must agree with its equality. */
    <@shared/>int hashCodeOf(K key) {
        return isNatural() ? key.hashCode() : hashing.hash(key);
    }

    /** Moves the entries at or past {@code size} into the holes below it. */
    private void closeHoles() {
        WalkGuide.drop(this);
        int hole = 0;
        for (int index = indexFrom(size); index >= 0; index = indexFrom(index + 1)) {
            while (keys[hole] != null) {
                hole++;
            }
            int hash = Buckets.hash(codes[index], multiplier);
            Buckets.remove(stubs, links, slots, hash, index);
            Buckets.add(this, stubs, links, hash, hole);
            codes[hole] = codes[index];
            keys[hole] = keys[index];
            keys[index] = null;
<#if hasValues>
            values[hole] = values[index];
</#if>
<#if objectValues>
            values[index] = null;
</#if>
        }
        holes = Holes.none(size);
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // codeOf has refused null and tried the cast.
    private boolean equal(@Nullable Object key, @Nullable Object candidate) {
        int seen = stamp;
        boolean equal =
                isNatural()
                        ? StandardHashing.NATURAL.equal(key, candidate)
                        : hashing.equal((K) key, (K) candidate);
        checkStamp(seen);
        return equal;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isNatural() {
        return hashing == StandardHashing.NATURAL;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isCaseBlind() {
        return hashing == StandardHashing.CASE_BLIND;
    }

    private boolean knowsText() {
        return isNatural() || isCaseBlind();
    }

    <@otherSearches/>
</#macro>

<#-- The searches that start from something other than one key. -->
<#macro otherSearches>
    /** Returns the index of the {@code String} key with some text, or -1. */
    private int indexOfText(CharSequence text, int from, int to) {
        int seen = stamp;
        boolean blind = isCaseBlind();
        int code = TextKeys.hash(text, from, to, blind);
        if (wayBits != 0) {
            int way = TextKeys.seededHash(text, from, to, blind, multiplier);
            code = Ways.codeOf(code, way, wayBits);
        }
        int hash = Buckets.hash(code, multiplier);
        int index = Buckets.matchAfter(this, stubs, links, -1, hash);
        while (index >= 0 && !(keys[index] instanceof String key && TextKeys.matches(text, from, to, key, blind))) {
            checkStamp(seen);
            index = Buckets.matchAfter(this, stubs, links, index, hash);
        }
        checkStamp(seen);
        return index;
    }

    /** Returns the index of the key that a probe stands for, or -1. */
    private <P> int indexOfProbe(
            P probe, KeyLookup<? super P, ? super K> lookup) {
        int seen = stamp;
        int code = lookup.hash(probe);
        checkStamp(seen);
        int ways = 1 << wayBits;
        if (ways > size()) {
            int index = indexFrom(0);
            while (index >= 0 && !matches(index, probe, lookup)) {
                index = indexFrom(index + 1);
            }
            return index;
        }
        for (int way = 0; way < ways; way++) {
            int hash = Buckets.hash(Ways.codeOf(code, way, wayBits), multiplier);
            int index = Buckets.matchAfter(this, stubs, links, -1, hash);
            for (; index >= 0; index = Buckets.matchAfter(this, stubs, links, index, hash)) {
                if (matches(index, probe, lookup)) {
                    return index;
                }
            }
        }
        return -1;
    }

    /** Writes the cursors of so many keys, with their cache misses under way together. */
    @SuppressWarnings("ReferenceEquality")
    private void findBatch(
            K[] wanted, int from, long[] work, int at, int count) {
        for (int i = 0; i < count; i++) {
            work[at + i] = Buckets.hash(codeOf(wanted[from + i]), multiplier);
        }
        long sum = 0;
        for (int i = at; slots != 0 && i < at + count; i++) {
            sum += stubs[(int) work[i] & (slots - 1)];
        }
        Scans.keep(sum);
        for (int i = at; i < at + count; i++) {
            work[i] = Buckets.matchAfter(this, stubs, links, -1, (int) work[i]);
        }
        fetchKeys(work, at, count);
        for (int i = 0; i < count; i++) {
            int index = (int) work[at + i];
            K key = wanted[from + i];
            boolean settled =
                    index < 0 || keys[index] == key || equal(key, keys[index]);
            work[at + i] = cursorAt(settled ? index : indexOf(key));
        }
    }

    /** Each loop follows one more link: to the key, its class, and a string's text. */
    private void fetchKeys(long[] work, int at, int count) {
        long sum = 0;
        for (int i = at; i < at + count; i++) {
            sum += work[i] >= 0 && keys[(int) work[i]] != null ? 1 : 0;
        }
        for (int i = at; i < at + count; i++) {
            sum += work[i] >= 0 && keys[(int) work[i]] instanceof String ? 1 : 0;
        }
        for (int i = at; i < at + count; i++) {
            sum += work[i] >= 0 && keys[(int) work[i]] instanceof String text ? text.length() : 0;
        }
        Scans.keep(sum);
    }

    private <P> boolean matches(
            int index,
            P probe,
            KeyLookup<? super P, ? super K> lookup) {
        int seen = stamp;
        boolean matches = lookup.matches(probe, keyIn(index));
        checkStamp(seen);
        return matches;
    }
</#macro>
