<#-- The methods of a list that run an algorithm on its array.
     Needs: sequence.ftl; `source`, the type of a list to read from; imports of the algorithms; the field `elements`;
     and for objects the methods `typedElements` and `forget`. -->
<#import "/dev/coffer/algorithm/algorithms.ftl" as a>
<#assign forms = a.ordered([E]), natural = a.form(E, true), compared = a.form(E, false)>
<#assign all = object?then("typedElements()", "elements") + ", 0, size">
<#-- Off the heap these names mean the twins of the algorithms, which are not public. -->
<#assign publicly = offHeap?then("dev.coffer.algorithm.", "")>
<#if object>
    /** Sorts in place and stably, as {@link ${publicly}Sorts#stableSort} does. Null means natural order. */
    @Override
    @SuppressWarnings("unchecked") // Natural order casts as the JDK does.
    public void sort(@Nullable Comparator<? super E> order) {
<@writing true>
        Sorts.stableSort(${all}, order == null ? (Comparator<E>) Comparator.naturalOrder() : order);
</@writing>
    }

    /** Sorts in place, faster than {@link #sort}, but ties may change places. See {@link ${publicly}Sorts#sort}. */
    public void unstableSort(${parameters(compared)}) {
<@writing true>Sorts.sort(${all}, order);</@writing>
    }

<#else>
<#list forms as f>
    /** Sorts in place${f.by}, as {@link ${publicly}Sorts#sort} does.<#if !f.natural> Ties may change places.</#if> */
    public void sort(${parameters(f)}) {
<@writing !f.natural>Sorts.sort(${all}${f.argument});</@writing>
    }

</#list>
    /** Sorts in place by a comparator, keeping ties in order, as {@link ${publicly}Sorts#stableSort} does. */
    public void stableSort(${parameters(compared)}) {
<@writing true>Sorts.stableSort(${all}, order);</@writing>
    }

<#if !offHeap>
    /** Sorts in linear time, with a scratch array at least as long as the list. */
    public void radixSort(${type}[] scratch) {
<@writing false>Sorts.radixSort(${all}, scratch);</@writing>
    }

</#if>
</#if>
<#list forms as f>
    /** Sorts${f.by}, keeping ties in order, with a scratch array at least half as long as the list. */
    public void mergeSort(${parameters(f, E.array() + " scratch")}) {
<@writing !f.natural>Sorts.mergeSort(${all}, scratch${f.argument});</@writing>
    }

</#list>
<#list forms as f>
    /** Sorts${f.by}, keeping ties in order: in linear time if nearly sorted, in quadratic at worst. */
    public void insertionSort(${parameters(f)}) {
<@writing !f.natural>Sorts.insertionSort(${all}${f.argument});</@writing>
    }

</#list>
<#list forms as f>
    /** Moves the {@code count} least elements${f.by} to the start, sorted. See {@link ${publicly}Selection#partialSort}. */
    public void partialSort(${parameters(f, "int count")}) {
<@writing !f.natural>Selection.partialSort(${all}, count${f.argument});</@writing>
    }

</#list>
<#list forms as f>
    /** Puts at an index what sorting${f.by} would, and returns it. See {@link ${publicly}Selection#nthElement}. */
    public ${type} nthElement(${parameters(f, "int index")}) {
<@writing !f.natural>return Selection.nthElement(${all}, index${f.argument});</@writing>
    }

</#list>
<#list forms as f>
    /** Returns the middle element${f.by}, or the lesser of two. It reorders the list, which must not be empty. */
    public ${type} median(${parameters(f)}) {
        checkNotEmpty();
        return nthElement((size - 1) / 2${f.argument});
    }

</#list>
<#list {"min": "least", "max": "greatest"} as name, extreme>
<#list forms as f>
    /** Returns the first ${extreme} element${f.by}, or throws {@link NoSuchElementException}. */
    public ${type} ${name}(${parameters(f)}) {
        checkNotEmpty();
<@reading !f.natural>Selection.${name}(${all}${f.argument})</@reading>
    }

</#list>
<#list forms as f>
    /** Returns the index of the first ${extreme} element${f.by}, or -1 if the list is empty. */
    public int indexOf${name?cap_first}(${parameters(f)}) {
<@reading !f.natural>Selection.indexOf${name?cap_first}(${all}${f.argument})</@reading>
    }

</#list>
</#list>
<#list forms as f>
    /** Returns whether the list is sorted${f.by}. */
    public boolean isSorted(${parameters(f)}) {
<@reading !f.natural>Sorts.isSorted(${all}${f.argument})</@reading>
    }

</#list>
<#list {"lowerBound": "not less", "upperBound": "greater"} as name, relation><#list forms as f>
    /** In a list sorted${f.by}, returns the index of the first element ${relation} than a key, or the size. */
    public int ${name}(${parameters(f, type + " key")}) {
<@reading !f.natural>Searches.${name}(${all}, key${f.argument})</@reading>
    }

</#list></#list>
<#list forms as f>
    /**
     * In a list sorted${f.by}, returns the range of the elements that tie with a key, for {@link
     * ${publicly}Searches#rangeFrom} and {@link ${publicly}Searches#rangeTo} to read.
     */
    public long equalRange(${parameters(f, type + " key")}) {
<@reading !f.natural>Searches.equalRange(${all}, key${f.argument})</@reading>
    }

</#list>
<#list {"indexOf": "first", "lastIndexOf": "last"} as indexOf, first>
    /** Returns where the elements of a pattern ${first} occur in a row, or -1. */
    public int ${indexOf}Sequence(${E.array()} pattern) {
<@reading object>Searches.${indexOf}Sequence(elements, 0, size, pattern, 0, pattern.length)</@reading>
    }

<#list {"Any": "one", "AnyBut": "none"} as name, quantity>
    /** Returns the index of the ${first} element that equals ${quantity} of the candidates, or -1. */
    public int ${indexOf}${name}(${E.array()} candidates) {
<@reading object>Searches.${indexOf}${name}(elements, 0, size, candidates)</@reading>
    }

</#list>
</#list>
    /** Reverses the order of the elements. */
    public void reverse() {
<@writing false>Permutations.reverse(elements, 0, size);</@writing>
    }

    /** Moves each element a distance towards the end, wrapping round. The distance may be negative. */
    public void rotate(int distance) {
<@writing false>Permutations.rotate(elements, 0, size, distance);</@writing>
    }

    /** Shuffles by a permutation that depends only on the seed and the size, on every JVM. */
    public void shuffle(long seed) {
<@writing false>Permutations.shuffle(elements, 0, size, seed);</@writing>
    }

<#list {"partition": "The others may change places", "stablePartition": "The others keep their order too"} as name, others>
    /** Moves the elements that pass a test to the start, in order, and returns their number. ${others}. */
    public int ${name}(${E.predicate()} test) {
<@writing true>return Permutations.${name}(${all}, test);</@writing>
    }

</#list>
<#list [natural, compared] as f>
    /** Removes all but the first of each run of ${f.natural?then("equal elements", "elements that tie by a comparator")}. */
    public void unique(${parameters(f)}) {
<#if f.natural && !object>
<@writing false>removeRange(Permutations.unique(${all}), size);</@writing>
<#else>
        int kept;
<@writing true>kept = Permutations.unique(${all}${f.argument});</@writing>
        removeRange(kept, size);
</#if>
    }

</#list>
<#if !offHeap>
<#list forms as f>
    /**
     * Appends the union, intersection, difference or merge of two other lists that are sorted${f.by}.
     * It needs room only for the result, and appends nothing if it throws.
     *
     * @throws IllegalArgumentException if either is this list<#if !f.natural>, or the comparator changes its answers</#if>
     */
    public void addCombined(${parameters(f, "Combination how, ${source} first, ${source} second")}) {
<#assign ranges = ["first", "second"]?map(name -> "${name}.${object?then('typedElements()', 'elements')}, 0, ${name}.size")?join(", ")>
        checkOthers(first, second);
        long firstSeen = first.version();
        long secondSeen = second.version();
<#if f.natural>
        checkWritable();
        int count = SortedRanges.combinedSize(how, ${ranges});
<#else>
        int count;
<@common.locked>count = SortedRanges.combinedSize(how, ${ranges}, order);</@common.locked>
</#if>
        makeRoomFor(count);
        // Growing may run a budget's handler, which could change the sources.
        first.checkVersion(firstSeen);
        second.checkVersion(secondSeen);
        <@touch "size" "size + count"/>
<#if f.natural>
        size = SortedRanges.combine(how, ${ranges}, elements, size);
<#else>
        int expected = size + count;
<#if object>
        boolean appended = false;
</#if>
        lock();
        try {
            int end = SortedRanges.combine(how, ${ranges}, ${object?then("typedElements()", "elements")}, size, order);
            first.checkVersion(firstSeen);
            second.checkVersion(secondSeen);
            if (end != expected) {
                throw new IllegalArgumentException("the comparator changed its answers: make it depend on its arguments alone");
            }
            size = end;
<#if object>
            appended = true;
</#if>
        } finally {
            unlock();
<#if object>
            if (!appended) {
                forget(size, elements.length);
            }
</#if>
        }
</#if>
    }

</#list>
    @SuppressWarnings("ReferenceEquality")
    private void checkOthers(${source} first, ${source} second) {
        if (first == this || second == this) {
            throw new IllegalArgumentException(name() + " cannot be both a source and the destination: combine into a third list");
        }
    }

</#if>
<#if !object && type != "char">
    /** Returns the sum of the elements, as {@link ${publicly}Numerics#sum} does. */
    public ${E.isFloating()?then("double", "long")} sum() {
        checkReadable();
        return Numerics.sum(${all});
    }

</#if>
<#if !object && E.bits() gte 32>
    /** Adds to each element all those before it, as {@link ${publicly}Numerics#prefixSum} does. */
    public void prefixSum() {
        checkWritable();
        <@touch "0" "size"/>
        Numerics.prefixSum(${all});
    }

</#if>
<#function parameters f leading=""><#return (leading + f.parameter)?remove_beginning(", ")></#function>
<#-- A reordering invalidates iterators. While it calls back into foreign code, the list is locked. -->
<#macro writing callsBack>
<#if callsBack>
  <@common.locked>
            changed();
            <@touch "0" "size"/>
            <#nested>
  </@common.locked>
<#else>
        checkWritable();
        changed();
        <@touch "0" "size"/>
        <#nested>
</#if>
</#macro>
<#-- Threads may share a list that they only read, so a read takes no lock. It checks afterwards, even
     if a callback has failed, since that may be the change's doing. -->
<#macro reading callsBack>
<#if callsBack>
        long seen = version();
        try {
            return <#nested>;
        } finally {
            checkVersion(seen);
        }
<#else>
        checkReadable();
        return <#nested>;
</#if>
</#macro>
