<#-- The methods that hashed and sorted multisets share. Each is a map to counts above zero.
     Needs:
       variables  K, common, self; `known` and `knownType`, the name and type of what `locate` learns
       functions  key(index), keyHash(index), value(index), store(index, value)
       macros     each, locate, valueOr, walks
       fields     totalCount, which the includer lowers on each removal
       methods    indexOf(key), insert(key, known), removeIndex(index) -->
    /** Returns the sum of all counts. {@link #size()} is the number of distinct keys. */
    public long totalCount() {
        checkNotWithdrawn();
        return totalCount;
    }

    /** Returns how often a key is present, or zero. */
    public int count(${K.type()} key) {
        <@valueOr absent="return 0;"/>
    }

    /** Returns whether a key is present at least once. */
    public boolean contains(${K.type()} key) {
        return indexOf(key) >= 0;
    }

    /** Returns the count at a cursor. */
    public int countAt(long cursor) {
        return ${value("indexAt(cursor)")};
    }

    /** Adds a key once more, and returns its new count. */
    public int add(${K.type()} key) {
        return add(key, 1);
    }

    /**
     * Adds a key so many times, and returns its new count.
     *
     * @throws ArithmeticException if the count would pass {@code Integer.MAX_VALUE}
     */
    public int add(${K.type()} key, int times) {
        checkCount(times);
        <@locate/>
        int count = Math.addExact(countIn(index), times);
        recount(key, ${known}, index, count);
        return count;
    }

    /** Removes a key once, and returns whether it was there. */
    public boolean remove(${K.type()} key) {
        return remove(key, 1) > 0;
    }

    /** Removes a key up to so many times, and returns how many times that was. */
    public int remove(${K.type()} key, int times) {
        checkCount(times);
        <@locate/>
        int removed = Math.min(countIn(index), times);
        recount(key, ${known}, index, countIn(index) - removed);
        return removed;
    }

    /** Removes a key altogether, and returns the count that it had. */
    public int removeAllOfKey(${K.type()} key) {
        return setCount(key, 0);
    }

    /** Sets a key's count, where zero removes it, and returns the old one. */
    public int setCount(${K.type()} key, int count) {
        checkCount(count);
        <@locate/>
        int old = countIn(index);
        recount(key, ${known}, index, count);
        return old;
    }

<@walks noun="distinct key, with its count," entry=key("index") + ", " + value("index") inheritsForEach=false inheritsRemoveIf=false
    consumer=K.name() + "IntConsumer" + common.typeArguments("? super ", K)
    predicate=K.name() + "IntPredicate" + common.typeArguments("? super ", K)/>

    /** Returns the sum, over the distinct keys, of each one's hash XOR its count. */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += ${keyHash("index")} ^ ${value("index")};
        </@each>
        return hash;
    }

    @Override
    protected void swapState(${self} other) {
        super.swapState(other);
        long mine = totalCount;
        totalCount = other.totalCount;
        other.totalCount = mine;
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        long sum = 0;
        <@each>
            require(${value("index")} > 0, "a count is not positive");
            sum += ${value("index")};
        </@each>
        require(sum == totalCount, "the total does not match the counts");
    }

    @Override
    protected Object boxedValue(int index) {
        return ${value("index")};
    }

    @Override
    protected void putBoxed(@Nullable Object key, @Nullable Object value) {
        throw new AssertionError("a multiset has no writable view");
    }

    private int countIn(int index) {
        return index < 0 ? 0 : ${value("index")};
    }

    private void checkCount(int count) {
        checkWritable();
        if (count < 0) {
            throw new IllegalArgumentException("a count must not be negative, but got " + count);
        }
    }

    /** Sets the count of a key that is at this index or absent. */
    private void recount(${K.type()} key, ${knownType} ${known}, int index, int count) {
        if (count > 0) {
            int old = countIn(index);
            int target = index < 0 ? insert(key, ${known}) : index;
            ${store("target", "count")};
            totalCount += count - old;
        } else if (index >= 0) {
            removeIndex(index);
        }
    }
