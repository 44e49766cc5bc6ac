package dev.coffer.contract;

import dev.coffer.ordered.*;
import dev.coffer.sequence.*;
import java.util.List;

/** The deques, heaps and bit set. */
final class QueueSubjects {
    private QueueSubjects() {}

    static List<Subject<?>> all() {
        return List.of(
<#list ["Deque", "Heap", "AddressableHeap"] as structure>
  <#list ["Int", "Long", "Float", "Double", "Object"] as element>
                new ${element}${structure}Subject(),
  </#list>
</#list>
                new ByteDequeSubject(),
                new ShortDequeSubject(),
                new BitsSubject());
    }
}
