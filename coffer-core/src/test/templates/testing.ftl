<#-- Helpers for the templates of tests. Object elements are Items. -->

<#import "/common.ftl" as common>

<#function plain type><#return type.isObject()?then("Item", type.type())></#function>
<#function boxed type><#return type.isObject()?then("Item", type.boxed())></#function>
<#function sample type id><#return "Samples.of${type.name()}(${id})"></#function>

<#-- A class with Item for each of its type parameters. -->
<#function instance name types...>
  <#local objects = types?filter(t -> t.isObject())>
  <#return name + objects?has_content?then("<" + objects?map(t -> "Item")?join(", ") + ">", "")>
</#function>

<#macro imports>
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coffer.Cursor;
import dev.coffer.contract.Subject;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayPool;
import dev.coffer.memory.Budget;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.MemorySource;
import dev.coffer.memory.Overflow;
import dev.coffer.soak.Soak;
import dev.coffer.testing.Garbage;
import dev.coffer.testing.GuavaSuites;
import dev.coffer.testing.Item;
import dev.coffer.testing.Samples;
import dev.coffer.testing.Step;
<#list ["ArrayList", "Arrays", "Collections", "Comparator", "ConcurrentModificationException", "HashMap", "HashSet",
    "LinkedHashMap", "List", "Map", "NoSuchElementException", "Objects", "Random", "Set"] as name>
import java.util.${name};
</#list>
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
</#macro>

<#-- The methods of a Subject that only name the class. -->
<#macro creation name self holdsObjects>
  <#local allocator = offHeap?then("(Allocator) allocator", "(ArrayAllocator) allocator")>
    @Override
    public ${self} growable(MemorySource allocator) {
        return new ${name}${(name == self)?then("", "<>")}(${allocator});
    }

    @Override
    public ${self} fixed(int capacity, MemorySource allocator, Overflow overflow) {
        return ${name}.fixed(capacity, ${allocator}, overflow);
    }

    @Override
    public long bytesFor(int capacity) {
        return ${name}.bytesFor(capacity);
    }

    @Override
    public boolean holdsObjects() {
        return ${holdsObjects?c};
    }
</#macro>

<#-- A seeded property that plays a history; the nested statements use `numbers`. -->
<#macro model>
    @Provide
    Arbitrary<List<Long>> histories() {
        return Step.histories();
    }

    @Tag(Soak.MODEL)
    @Property(seed = "20261231", tries = 40)
    void behavesLikeTheModel(@ForAll("histories") List<Long> numbers) {
        <#nested>
    }
</#macro>

<#-- Cases that change only the storage of `subject`, whose class is `self`. -->
<#macro storageStep subject name self>
    private void resize(Step step) {
        switch (step.below(4)) {
            case 0 -> ${subject}.setCapacity(${subject}.size() + step.below(3));
            case 1 -> ${subject}.ensureCapacity(step.below(200));
            default -> {
                ${self} copy = new ${name}${(name == self)?then("", "<>")}(${subject}.allocator());
                copy.ensureCapacity(step.below(300));
                copy.copyFrom(${subject});
                assertEquals(${subject}, copy);
                ${subject}.swap(copy);
                copy.release();
            }
        }
    }
</#macro>
