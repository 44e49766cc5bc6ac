<#ftl attributes={"K": "int long Object"}>
<#import "/testing.ftl" as t>
<#assign BK = t.boxed(K), multiset = t.instance(K.name() + "TreeMultiset", K), multimap = t.instance(K.name() + K.name() + "TreeMultimap", K, K)>
package dev.coffer.ordered;

<@t.imports/>
import java.util.NavigableMap;
import java.util.TreeMap;

/** The nearest keys and the ranges of a sorted multiset and multimap, against a map of counts. */
class ${className} {
    private static final ${BK} FALLBACK = ${t.sample(K, "5000")};

<@t.model>
        ${multiset} multiset = new ${multiset}();
        ${multimap} multimap = new ${multimap}();
        NavigableMap<${BK}, Integer> counts = new TreeMap<>();
        for (long number : numbers.subList(0, Math.min(numbers.size(), 100))) {
            Step step = new Step(number);
            ${t.plain(K)} key = ${t.sample(K, "step.below(40)")};
<#list ["lower", "floor", "ceiling", "higher"] as way>
            ${BK} ${way} = Objects.requireNonNullElse(counts.${way}Key(key), FALLBACK);
            assertEquals(${way}, multiset.${way}Key(key, FALLBACK));
            assertEquals(${way}, multimap.${way}Key(key, FALLBACK));
</#list>
            if (step.below(8) == 0) {
                ${BK} to = higher.equals(FALLBACK) ? key : higher;
                new RangeModel<${t.boxed(K)}>(multiset, multiset::find, multiset::removeHead, multiset::removeTail, multiset::removeRange)
                        .remove(new Step(~number), new TreeMap<>(counts), key, to);
                new RangeModel<${t.boxed(K)}>(multimap, multimap::find, multimap::removeHead, multimap::removeTail, multimap::removeRange)
                        .remove(new Step(~number), counts, key, to);
            }
            int times = step.between(1, 200);
            counts.merge(key, times, Integer::sum);
            multiset.add(key, times);
            for (int added = 0; added < times; added++) {
                multimap.add(key, key);
            }
            multiset.validate();
            multimap.validate();
            counts.forEach((any, count) -> assertEquals(count, multiset.count(any)));
            counts.forEach((any, count) -> assertEquals(count, multimap.count(any)));
            assertEquals(counts.size(), multiset.size());
            assertEquals(multiset.totalCount(), multimap.size());
        }
</@t.model>
}
