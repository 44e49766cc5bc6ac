<#import "/readonly/readable.ftl" as readable>
package dev.coffer.internal;

<#list elementTypes as E><#list ["Collection", "Sequence", "Set"] as kind>
import dev.coffer.Readable${E.name()}${kind};
</#list></#list>
import java.util.Arrays;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Keeps a bulk method linear where it would scan a sequence for each of many elements. */
public final class Lookups {
    private Lookups() {}

<#list elementTypes as E>
  <#assign any = readable.searched("Collection", E), object = E.isObject()>
    /** Returns a ${object?then('hashed', 'sorted')} copy to ask so many times, or null if the collection itself answers soon enough. */
    public static ${readable.index(E)} index(${any} members, int questions) {
        if (<#if readable.hasSets(E)>members instanceof Readable${E.name()}Set || </#if>!Membership.areMany(Math.min(questions, members.size()))) {
            return null;
        }
  <#if object>
        return Membership.searchable(Arrays.asList(members.toArray()), questions);
  <#else>
        return sorted((Readable${E.name()}Sequence) members);
  </#if>
    }

    /** Asks a collection's index if it has one, and else the collection. */
    public static boolean contains(${any} members, ${readable.index(E)} index, ${readable.query(E)} value) {
        return index == null ? members.contains(value) : <#if object>index.contains(value)<#else>Arrays.binarySearch(index, ${canonical(E, "value")}) >= 0</#if>;
    }

  <#if readable.hasSets(E) && !object>
    /** Counts the distinct elements of a sequence that a set lacks. A long sequence takes a sorted copy. */
    public static int countDistinctAbsent(Readable${E.name()}Sequence keys, Readable${E.name()}Set known) {
        long[] sorted = Membership.areMany(keys.size()) ? sorted(keys) : null;
        int count = 0;
        for (int position = 0; position < (sorted == null ? keys.size() : sorted.length); position++) {
            ${E.type()} key = sorted == null ? keys.get(position) : <#if E.kind() == "int">(int) </#if>sorted[position];
            boolean repeats = sorted == null ? keys.indexOf(key) < position : position > 0 && sorted[position - 1] == key;
            count += repeats || known.contains(key) ? 0 : 1;
        }
        return count;
    }

  </#if>
  <#if !object>
    private static long[] sorted(Readable${E.name()}Sequence sequence) {
        long[] sorted = new long[sequence.size()];
        for (int position = 0; position < sorted.length; position++) {
            sorted[position] = ${canonical(E, "sequence.get(position)")};
        }
        Arrays.sort(sorted);
        return sorted;
    }

  </#if>
</#list>
}
<#-- A value in a form that is the same for all equal values, such as the NaNs. -->
<#function canonical E value><#return E.isFloating()?then(E.toBits(value)?replace("Raw", ""), value)></#function>
