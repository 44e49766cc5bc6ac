<#-- Names the read-only types, for the templates that declare, implement or accept them.
     Needs: nothing from the template that imports it. -->
<#import "/common.ftl" as common>

<#-- A read-only type, such as `ReadableObjectSet<? extends K>`. `prefix` goes before each type argument. -->
<#function type kind prefix types...>
  <#local objects = types?filter(t -> t.isObject())>
  <#return "Readable" + types?map(t -> t.name())?join("") + kind
      + objects?has_content?then("<" + objects?map(t -> prefix + t.type())?join(", ") + ">", "")>
</#function>

<#-- A collection that is only searched or compared, so that its objects may be of any class. -->
<#function searched kind E><#return "Readable${E.name()}${kind}${E.isObject()?then('<?>', '')}"></#function>

<#-- The type of an argument that is only searched for. -->
<#function query E><#return E.isObject()?then("@Nullable Object", E.type())></#function>

<#-- Whether there are sets of a type. -->
<#function hasSets E><#return ["int", "long", "Object"]?seq_contains(E.kind())></#function>

<#-- The name of a bulk method. In a class that java.util binds, an overload would make old calls ambiguous, since
     Coffer's containers of objects are of both parameter types. -->
<#function bulk name jdk><#return name + jdk?then("Of", "")></#function>

<#-- Every type that these templates may name, for these element types. The unused ones are dropped. -->
<#macro imports types...>
  <#list types as element><#list ["Collection", "Sequence", "Set"] as kind>
import dev.coffer.Readable${element.name()}${kind};
  </#list></#list>
  <#if types?size == 2>
import dev.coffer.Readable${types[0].name()}${types[1].name()}Map;
  </#if>
import dev.coffer.Cursor;
<#list ["Lookups", "Sources", "Walks"] as name>
import dev.coffer.internal.${name};
</#list>
import dev.coffer.memory.Container;
import java.util.ArrayList;
import java.util.List;
import java.util.Collection;
import java.util.Set;
</#macro>

<#-- The type of what `Lookups.index` gives. -->
<#function index E><#return E.isObject()?then("@Nullable Collection<?>", "long @Nullable []")></#function>

<#-- Runs the nested statements at each position `at` of a collection, from `start` on. -->
<#macro walk collection start="Walks.start(${collection})">
        for (long at = ${start}; at != Cursor.END; at = Walks.next(${collection}, at)) {
            <#nested>
        }
</#macro>

<#-- `empty` and `readOnly` of an interface `self`, whose wrapper is the class `wrapper`. -->
<#macro factories noun self wrapper parameters overrides>
    /** Returns the one empty ${noun}, which cannot be changed. */
    <#if parameters?has_content>@SuppressWarnings("unchecked") // It has nothing of any type.</#if>
    static ${parameters} ${self} empty() {
        return <#if parameters?has_content>(${self}) </#if>${wrapper}.EMPTY;
    }

    /**
     * Returns a live wrapper that can only read this ${noun}, and cannot be cast back to it. Each call allocates one
     * small object, except that a wrapper returns itself. A wrapper equals only itself, and prints as this does.
     */
    <#if overrides>@Override</#if>
    default ${self} readOnly() {
        return new ${wrapper}${parameters?has_content?then("<>", "")}(this);
    }
</#macro>

<#-- The body of a wrapper around a `source` of the type `self`. `signatures` are the methods to pass on.
     `empties` gives each abstract method of an empty source its statement, and `text` is how that prints. -->
<#macro wrapper className self parameters signatures empties text>
  <#local generic = self?contains("<")>
    static final ${self?replace("(?<=[< ])[EKV]", "?", "r")} EMPTY = new Empty${generic?then("<>", "")}().readOnly();

    ${className}(${self} source) {
        super(source);
    }

    @Override
    public ${self} readOnly() {
        return this;
    }
  <#list signatures as signature>
    <#local declared = signature?keep_after("(")?keep_before(")")?replace("<[^>]*>", "", "r")>

    @Override
    public ${signature} {
        <#if !signature?starts_with("void")>return </#if>source.${signature?keep_before("(")?keep_after_last(" ")}(${declared?split(",")?map(p -> p?contains(" ")?then(p?keep_after_last(" "), ""))?join(", ")});
    }
  </#list>
  <#if generic && !className?ends_with("Map")>

    @Override
    public Iterator<${self?keep_after("<")} iterator() {
        return new ReadOnlyIterator<>(source.iterator());
    }
  </#if>

    private static final class Empty${parameters} implements ${self}, Checksummed {
  <#list {"int size()": "return 0;", "long checksum()": "return Sums.ofTerms(0, 0);"} + empties + {"String toString()": 'return "${text}";'} as signature, statement>
        @Override
        public ${signature} {
            ${statement}
        }

  </#list>
        @JsonValue
        private Object jsonForm() {
            return ${className?ends_with("Map")?then("Map", "List")}.of();
        }
    }
</#macro>

<#-- The `empties` of a walk by cursor that starts with the method `first`. -->
<#function emptyWalk K first>
  <#return {"long find(${K.type()} key)": "return Cursor.END;", "long ${first}()": "return Cursor.END;",
      "long next(long cursor)": noCursor, "${K.type()} keyAt(long cursor)": noCursor}>
</#function>
<#assign noCursor = "throw noCursor();">

<#-- `contentEquals` of a set or a map. `first` is the method that starts a walk, and `differs` a further test of the
     cursors `mine` and `theirs`. -->
<#macro keyedContentEquals self K first differs="">
    default boolean contentEquals(${self} other) {
  <#if K.isObject()>
        // The two may differ in which keys they take for equal.
        return size() == other.size() && isWithin(other) && other.isWithin(this);
    }

    private boolean isWithin(${self} other) {
  <#else>
        if (size() != other.size()) {
            return false;
        }
  </#if>
        long run = Cursor.END;
        long theirs = Cursor.END;
        for (long mine = ${first}(); mine != Cursor.END; mine = next(mine)) {
            long found = other.find(keyAt(mine));
            if (found == Cursor.END) {
                return false;
            }
            // A key that repeats is paired with the other's next entry, which must have that key too.
            boolean repeats = found == run;
            theirs = repeats ? other.next(theirs) : found;
            run = found;
            if (repeats && (theirs == Cursor.END || other.find(other.keyAt(theirs)) != run)) {
                return false;
            }
  <#if differs?has_content>
            if (${differs}) {
                return false;
            }
  </#if>
        }
        return true;
    }
</#macro>
