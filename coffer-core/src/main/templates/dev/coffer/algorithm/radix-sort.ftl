<#-- A radix sort of keys of type K. If the payload type V is given, payloads move with their keys.
     Needs: className. The macro `class` writes the whole file. -->
<#import "algorithms.ftl" as a>

<#macro class K V=[]>
<#local paired = !V?is_sequence, key = K.type(), rank = a.rankType(K), narrow = K.bits() == 16>
<#local Rank = (rank == "long")?then("Long", "Integer")>
<#local payloads = paired?then(", ${V.array()} payloads", ""), passPayloads = paired?then(", payloads", "")>
<#local scratch = "${key}[] scratch" + paired?then(", ${V.array()} payloadScratch", "")>
<#local passScratch = "scratch" + paired?then(", payloadScratch", "")>
package dev.coffer.algorithm;

<@a.imports/>

/**
 * A radix sort, a byte at a time from the lowest<#if paired>, that is stable and moves a payload with each key</#if>.
 *
 * <p>It needs a counter for each value of a digit, but may not allocate, and the scratch array may
 * be no longer than the range. So a short tail of the range is sorted apart and merged in at the
 * end, and the slots that this frees at the start of the scratch array hold the counters. There,
 * and with a digit of constant width, a counter's index takes one shift and one mask; the passes
 * are so tight that any further arithmetic in them shows.
 */
final class ${className} {
    private static final int DIGIT_BITS = 8;
    private static final int DIGITS = 1 << DIGIT_BITS;

    /** The length of the tail, and the index in the scratch array where keys start. */
    private static final int COUNTER_SLOTS = <#if narrow>2 * </#if>DIGITS;

    /** Below this, a comparison sort costs less than the passes would. */
    private static final int SMALLEST = ${paired?then(512, (K.bits() == 64)?then(4096, 1024))};

    private static final int SEARCH_STRIDE = 16;
<#if paired>
    private static final int INSERTION_LIMIT = 24;
</#if>

    private ${className}() {}

    static void sort(${key}[] keys${payloads}, int from, int to, ${scratch}) {
        int tail = to - from < SMALLEST ? from : to - COUNTER_SLOTS;
<#if paired>
        mergeSort(keys, payloads, tail, to, scratch, payloadScratch);
<#else>
        ${K.name()}Quicksort.sort(keys, tail, to);
</#if>
        if (from < tail) {
            sortIntoScratch(keys${passPayloads}, from, tail - from, ${passScratch});
            mergeWithTail(keys${passPayloads}, from, tail, to, ${passScratch});
        }
    }

    private static void sortIntoScratch(${key}[] keys${payloads}, int from, int count, ${scratch}) {
        ${rank} least = ${Rank}.MAX_VALUE;
        ${rank} greatest = ${Rank}.MIN_VALUE;
        for (int index = from; index < from + count; index++) {
            ${rank} rank = ${a.rank(K, "keys[index]")};
            least = Math.min(least, rank);
            greatest = Math.max(greatest, rank);
        }
        boolean inScratch = false;
        boolean last = false;
        for (int shift = 0; !last; shift += DIGIT_BITS) {
            // Once what is left of the keys spans one round of digits at most, this digit settles
            // the order, if the round starts at the least key's. That also puts negatives first.
            last = ((greatest >> shift) - (least >> shift)) >>> DIGIT_BITS == 0;
            ${key}[] source = inScratch ? scratch : keys;
            int start = inScratch ? COUNTER_SLOTS : from;
            if (countDigits(source, start, start + count, scratch, shift)) {
                countsToPositions(scratch, last ? digit(least, shift) : 0, inScratch ? from : COUNTER_SLOTS);
                ${key}[] target = inScratch ? keys : scratch;
<#if paired>
                ${V.array()} sourcePayloads = inScratch ? payloadScratch : payloads;
                ${V.array()} targetPayloads = inScratch ? payloads : payloadScratch;
</#if>
                distribute(source<#if paired>, sourcePayloads</#if>, start, start + count, target<#if paired>, targetPayloads</#if>, scratch, shift);
                inScratch = !inScratch;
            }
        }
        if (!inScratch) {
            System.arraycopy(keys, from, scratch, COUNTER_SLOTS, count);
<#if paired>
            System.arraycopy(payloads, from, payloadScratch, COUNTER_SLOTS, count);
</#if>
        }
    }

    /** Returns whether the keys differ in this digit at all. */
    private static boolean countDigits(${key}[] source, int from, int to, ${key}[] counters, int shift) {
        Arrays.fill(counters, 0, COUNTER_SLOTS, <#if narrow>(${key}) </#if>0);
        for (int index = from; index < to; index++) {
            int digit = digit(${a.rank(K, "source[index]")}, shift);
            setCounter(counters, digit, counter(counters, digit) + 1);
        }
        return counter(counters, digit(${a.rank(K, "source[from]")}, shift)) < to - from;
    }

    private static void countsToPositions(${key}[] counters, int firstDigit, int position) {
        for (int step = 0; step < DIGITS; step++) {
            int digit = (firstDigit + step) & (DIGITS - 1);
            int count = counter(counters, digit);
            setCounter(counters, digit, position);
            position += count;
        }
    }

    private static void distribute(${key}[] source<#if paired>, ${V.array()} sourcePayloads</#if>, int from, int to,
            ${key}[] target<#if paired>, ${V.array()} targetPayloads</#if>, ${key}[] counters, int shift) {
        for (int index = from; index < to; index++) {
            ${key} key = source[index];
            int digit = digit(${a.rank(K, "key")}, shift);
            int position = counter(counters, digit);
            setCounter(counters, digit, position + 1);
            target[position] = key;
<#if paired>
            targetPayloads[position] = sourcePayloads[index];
</#if>
        }
    }

    /** Merges forward from the scratch array. The output never overtakes the unread tail. */
    private static void mergeWithTail(${key}[] keys${payloads}, int from, int tail, int to, ${scratch}) {
        int taken = COUNTER_SLOTS;
        int end = taken + (tail - from);
        int next = from;
        for (int index = tail; index < to; index++) {
            ${key} key = keys[index];
            int run = firstAbove(scratch, taken, end, ${a.rank(K, "key")}) - taken;
            System.arraycopy(scratch, taken, keys, next, run);
            keys[next + run] = key;
<#if paired>
            System.arraycopy(payloadScratch, taken, payloads, next, run);
            payloads[next + run] = payloads[index];
</#if>
            taken += run;
            next += run + 1;
        }
        System.arraycopy(scratch, taken, keys, next, end - taken);
<#if paired>
        System.arraycopy(payloadScratch, taken, payloads, next, end - taken);
</#if>
    }

    /** Strides read in order, and only what is about to be copied anyway. */
    private static int firstAbove(${key}[] sorted, int from, int to, ${rank} rank) {
        int index = from;
        while (to - index > SEARCH_STRIDE && ${a.rank(K, "sorted[index + SEARCH_STRIDE]")} <= rank) {
            index += SEARCH_STRIDE;
        }
        while (index < to && ${a.rank(K, "sorted[index]")} <= rank) {
            index++;
        }
        return index;
    }

<#if paired>
    private static void mergeSort(${key}[] keys${payloads}, int from, int to, ${scratch}) {
        if (to - from <= INSERTION_LIMIT) {
            insertionSort(keys, payloads, from, to);
            return;
        }
        int middle = (from + to) >>> 1;
        mergeSort(keys, payloads, from, middle, scratch, payloadScratch);
        mergeSort(keys, payloads, middle, to, scratch, payloadScratch);
        int leftCount = middle - from;
        System.arraycopy(keys, from, scratch, 0, leftCount);
        System.arraycopy(payloads, from, payloadScratch, 0, leftCount);
        for (int left = 0, right = middle, next = from; left < leftCount; next++) {
            if (right < to && ${K.less("keys[right]", "scratch[left]")}) {
                keys[next] = keys[right];
                payloads[next] = payloads[right++];
            } else {
                keys[next] = scratch[left];
                payloads[next] = payloadScratch[left++];
            }
        }
    }

    private static void insertionSort(${key}[] keys${payloads}, int from, int to) {
        for (int next = from; next < to; next++) {
            ${key} key = keys[next];
            ${V.kind()} payload = payloads[next];
            int gap = next;
            for (; gap > from && ${K.less("key", "keys[gap - 1]")}; gap--) {
                keys[gap] = keys[gap - 1];
                payloads[gap] = payloads[gap - 1];
            }
            keys[gap] = key;
            payloads[gap] = payload;
        }
    }

</#if>
    private static int digit(${rank} rank, int shift) {
        return <#if rank == "long">(int) </#if>(rank >> shift) & (DIGITS - 1);
    }

    private static int counter(${key}[] counters, int digit) {
<#if narrow>
        return <#if key == "short">Short.toUnsignedInt(counters[2 * digit])<#else>counters[2 * digit]</#if> | (counters[2 * digit + 1] << 16);
<#else>
        return <#if rank == "long">(int) </#if>${K.toBits("counters[digit]")};
</#if>
    }

    private static void setCounter(${key}[] counters, int digit, int value) {
<#if narrow>
        counters[2 * digit] = (${key}) value;
        counters[2 * digit + 1] = (${key}) (value >>> 16);
<#else>
        counters[digit] = ${K.fromBits("value")};
</#if>
    }
}
</#macro>
