package dev.coffer.contract;

import dev.coffer.internal.hash.HashSubject;
import dev.coffer.internal.hash.KeyedSubject;
import dev.coffer.hash.*;
import dev.coffer.linked.*;
import dev.coffer.ordered.*;
import dev.coffer.pool.*;
import dev.coffer.sequence.*;
import dev.coffer.table.*;
import dev.coffer.text.*;
import java.util.ArrayList;
import java.util.List;

/** Every container that core ships. {@code ArchitectureTest} fails if one is missing. */
public final class Subjects {
    private Subjects() {}

    public static List<Subject<?>> all() {
        List<Subject<?>> all = new ArrayList<>();
<#list ["Int", "Long", "Object"] as key>
        all.add(new ${key}SetSubject());
  <#list ["Int", "Long", "Float", "Double", "Object"] as value>
        all.add(new ${key}${value}MapSubject());
  </#list>
</#list>
<#list ["Byte", "Short", "Char", "Int", "Long", "Float", "Double", "Object"] as element>
        all.add(new ${element}ListSubject());
        all.add(new ${element}SegmentedListSubject());
</#list>
<#list ["Int", "Long", "Object"] as key>
  <#list ["TreeSet", "VectorSet", "Multiset", "TreeMultiset", key + "Multimap", key + "TreeMultimap"] as structure>
        all.add(new ${key}${structure}Subject());
  </#list>
  <#list ["Int", "Long", "Object"] as value>
        all.add(new ${key}${value}TreeMapSubject());
        all.add(new ${key}${value}VectorMapSubject());
  </#list>
</#list>
<#list ["Int", "Long"] as key><#list ["Int", "Long", "Object"] as value>
        all.add(new ${key}${value}SegmentedMapSubject());
</#list></#list>
<#list ["Set", "IntMap", "LongMap", "ObjectMap"] as structure>
        all.add(new LongPair${structure}Subject());
</#list>
<#list ["Int", "Long", "Object"] as key>
        all.add(new ${key}LinkedSetSubject());
</#list>
<#list ["IntInt", "IntObject", "LongInt", "LongLong", "LongObject", "ObjectInt", "ObjectLong", "ObjectFloat", "ObjectObject"] as types>
        all.add(new ${types}LinkedMapSubject());
</#list>
        all.add(new LongLruCacheSubject());
        all.add(new ObjectLruCacheSubject());
<#list ["SlotMap", "SparseIntSet", "IndexAllocator", "ObjectPool", "ListenerList", "IntNodePool", "ObjectNodePool", "Text", "Utf8Text", "Table"] as name>
        all.add(new ${name}Subject());
</#list>
        all.addAll(QueueSubjects.all());
        return all;
    }

    /** Returns those that {@code -Dsubjects} leaves in. */
    public static List<Subject<?>> chosen() {
        return all().stream().filter(subject -> Subject.isChosen(subject.title())).toList();
    }

    /** Returns the chosen hash tables, and the containers that embed one. */
    public static List<KeyedSubject<?>> keyed() {
        List<KeyedSubject<?>> keyed = new ArrayList<>();
        for (Subject<?> subject : chosen()) {
            if (subject instanceof KeyedSubject<?> hashed) {
                keyed.add(hashed);
            }
        }
        return keyed;
    }

    public static List<HashSubject<?>> hashTables() {
        List<HashSubject<?>> tables = new ArrayList<>();
        for (Subject<?> subject : chosen()) {
            if (subject instanceof HashSubject<?> table) {
                tables.add(table);
            }
        }
        return tables;
    }
}
