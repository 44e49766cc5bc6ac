<#-- Helpers for every template.
     Needs: className. `creation` also needs the field LAYOUT, unless `staticBytes` is false. -->

<#-- Whether this is a template's off-heap twin. Specialise sets it only then. -->
<#global offHeap = offHeap!false>
<#import "/portable.ftl" as portable>

<#-- The type parameters of a class over these element types, such as "<K, V extends ...>". -->
<#function typeParameters types...>
  <#local objects = types?filter(t -> t.isObject())>
  <#return objects?has_content?then("<" + objects?map(t -> t.declaration())?join(", ") + ">", "")>
</#function>

<#-- The matching type arguments, each with a prefix such as "? super ". -->
<#function typeArguments prefix types...>
  <#local objects = types?filter(t -> t.isObject())>
  <#return objects?has_content?then("<" + objects?map(t -> prefix + t.type())?join(", ") + ">", "")>
</#function>

<#-- Every callback type that a template may name. The unused ones are dropped. -->
<#macro importCallbacks>
<#list ["Byte", "Short", "Char", "Float"] as type>
import dev.coffer.function.${type}Consumer;
import dev.coffer.function.${type}Predicate;
</#list>
<#list ["Int", "Long", "Object"] as key><#list ["Int", "Long", "Float", "Double", "Object"] as value>
import dev.coffer.function.${key}${value}Consumer;
import dev.coffer.function.${key}${value}Predicate;
</#list></#list>
<#list ["IntTo", "LongTo", "To"] as from>
import dev.coffer.function.${from}FloatFunction;
</#list>
<#list ["Int", "Long", "Double", ""] as type>
import java.util.function.${type}Consumer;
import java.util.function.${type}Predicate;
</#list>
<#list ["Int", "Long", "IntToLong", "IntToDouble", "LongToInt", "LongToDouble", "ToInt", "ToLong", "ToDouble"] as type>
import java.util.function.${type}Function;
</#list>
<#list ["Byte", "Short", "Char", "Int", "Long", "Float", "Double"] as type>
import dev.coffer.function.${type}Comparator;
</#list>
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.function.LongUnaryOperator;
<@importSaving/>
</#macro>

<#macro importSaving>
<#list ["CellType", "Codecs", "Encoder", "Refusal", "SavedColumn", "SavedNode", "SavedRows"] as name>
import dev.coffer.internal.save.${name};
</#list>
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Logging;
import dev.coffer.internal.storage.Saving;
import dev.coffer.internal.storage.Scalars;
import dev.coffer.save.Codec;
<@portable.imports/>
</#macro>

<#-- The ways to make a container whose only constructor argument is its allocator.
     `noun` names it, in its Javadoc too unless there is a `title`; the nested text is the constructor's body.
     `rules` are the arguments before the allocator that make another container like this one. -->
<#macro creation noun parameters arguments title=noun rules=[] staticBytes=true>
  <#local self = className + arguments>
  <#if offHeap>
    <@offHeapCreation noun><#nested></@offHeapCreation>
    <#return>
  </#if>
    /** Makes a growable ${title} on plain, uncounted arrays. */
    public ${className}() {
        this(ArrayAllocator.plain());
    }

    /** Makes a growable ${title} whose storage comes from a budget or another allocator. */
    public ${className}(ArrayAllocator allocator) {
        <#nested>
    }

    <@withCapacity noun=noun parameters=parameters arguments=arguments title=title/>

    /** Makes a fixed ${title} on plain, uncounted arrays. It throws when full. */
    public static ${parameters} ${self} fixed(int capacity) {
        return fixed(capacity, ArrayAllocator.plain());
    }

    /** Makes a fixed ${title} that takes all its storage now. It throws when full. */
    public static ${parameters} ${self} fixed(int capacity, ArrayAllocator allocator) {
        return fixed(capacity, allocator, Overflow.REFUSE);
    }

    /** Makes a fixed ${title} that takes all its storage now, and refuses or spills when full. */
    public static ${parameters} ${self} fixed(int capacity, ArrayAllocator allocator, Overflow overflow) {
        ${self} ${noun} = new ${className}${arguments?has_content?then("<>", "")}(allocator);
        ${noun}.fix(capacity, overflow);
        return ${noun};
    }
  <#if staticBytes>

    /** Returns the bytes that a budget is charged for ${title?matches("[aeiou].*")?then("an", "a")} ${title} of exactly this capacity. */
    public static long bytesFor(int capacity) {
        return LAYOUT.bytesFor(capacity);
    }
  </#if>

    @Override
    public ${self} emptyCopy(ArrayAllocator allocator) {
  <#if arguments?has_content>
        return Saving.withCodecsOf(this, new ${className}<>(${(rules + ["allocator"])?join(", ")}));
  <#else>
        return new ${className}(${(rules + ["allocator"])?join(", ")});
  </#if>
    }

    <@codecs arguments/>

  <@allocator/>
</#macro>

<#-- The factories of a growable container that starts with storage. `rules` are the constructor's arguments before the allocator. -->
<#macro withCapacity noun parameters arguments title=noun rules=[]>
  <#if !offHeap>
    /** Makes a growable ${title} with room for so many elements, on plain, uncounted arrays. */
    public static ${parameters} ${className}${arguments} withCapacity(int capacity) {
        return withCapacity(capacity, ArrayAllocator.plain());
    }

  </#if>
    /** Makes a growable ${title} that takes the storage for so many elements now, as {@link #setCapacity} does. */
    public static ${parameters} ${className}${arguments} withCapacity(int capacity, ${offHeap?then("Allocator", "ArrayAllocator")} allocator) {
        ${className}${arguments} ${noun} = new ${className}${arguments?has_content?then("<>", "")}(${(rules + ["allocator"])?join(", ")});
        ${noun}.setCapacity(capacity);
        return ${noun};
    }
</#macro>

<#-- The methods that take a codec, for a class with these type arguments. -->
<#macro codecs arguments>
  <#local variables = arguments?has_content?then(arguments[1..arguments?length - 2]?split(", "), [])>
  <#list variables as variable>
    <#local role = (variable == "K")?then("Key", "Value")>
    /**
     * Says how to save, load and sum the ${(variable == "E")?then("element", role?lower_case)}s, and returns this.
     * An {@linkplain #emptyCopy empty copy} has the same codec.
     */
    public ${className}${arguments} set${(variables?size == 2)?then(role, "")}Codec(Codec<? extends ${variable}> codec) {
        Saving.set${role}Codec(this, codec);
        return this;
    }

  </#list>
</#macro>

<#function codec type><#return "Saving.${(type.type() == 'K')?then('key', 'value')}Codec(this)"></#function>

<#function cellType type><#return "CellType." + type.name()?upper_case></#function>

<#-- Writes a value of an element type to the Encoder `out`. -->
<#function cell type value><#return "out.cell(${value}${type.isObject()?then(', ' + codec(type), '')})"></#function>

<#-- Reads a value of an element type from a SavedColumn. Null is refused for keys, and with `required`. -->
<#function saved type column row required=false>
  <#if !type.isObject()><#return "${column}.${type.type()}At(${row})"></#if>
  <#return "${column}.${(required || type.type() == 'K')?then('key', 'object')}At(${row}, ${codec(type)})">
</#function>

<#-- Narrows the allocator to the kind that the class takes. -->
<#macro allocator type="ArrayAllocator">
    @Override
    public ${type} allocator() {
        return (${type}) super.allocator();
    }
</#macro>

<#-- What an off-heap container has in place of the methods that take an ArrayAllocator.
     `rules` are as for `creation`. It needs the field `block`, a BlockStorage. -->
<#macro offHeapAllocator rules=[]>
    /** Makes a growable container like this one, with no storage. It can take a {@linkplain #copyFrom copy} of this one. */
    public ${className} emptyCopy(Allocator allocator) {
        return new ${className}(${(rules + ["allocator"])?join(", ")});
    }

    /** Throws, since this container needs an off-heap {@link Allocator}. */
    @Override
    public ${className} emptyCopy(ArrayAllocator allocator) {
        return emptyCopyOn(allocator);
    }

  <@allocator "Allocator"/>

    /**
     * Names the allocator for all later storage.
     *
     * @throws IllegalStateException if this holds storage
     */
    public void setAllocator(Allocator allocator) {
        useAllocator(allocator);
    }

    @Override
    protected ${className} emptyCopyOn(MemorySource source) {
        return emptyCopy(block.checked(source));
    }
</#macro>

<#-- `creation` for an off-heap twin, which has no default allocator. -->
<#macro offHeapCreation noun>
    private final BlockStorage block = BlockStorage.${(noun == "set" || noun == "map")?then("ofTable", "of")}(this, Tenancies::of);

    /** Makes a growable ${noun} with no storage, on an allocator whose blocks stay put. */
    public ${className}(Allocator allocator) {
        super(ArrayAllocator.plain());
        <#nested>
        keepOffHeap(block, allocator);
    }

    <@withCapacity noun=noun parameters="" arguments=""/>

    /** Makes a fixed ${noun} that takes all its storage now. It throws when full. */
    public static ${className} fixed(int capacity, Allocator allocator) {
        return fixed(capacity, allocator, Overflow.REFUSE);
    }

    /** Makes a fixed ${noun} that takes all its storage now, and refuses or spills when full. */
    public static ${className} fixed(int capacity, Allocator allocator, Overflow overflow) {
        ${className} ${noun} = new ${className}(allocator);
        ${noun}.fix(capacity, overflow);
        return ${noun};
    }

    /** Returns the size of the block that holds a ${noun} of exactly this capacity. */
    public static long bytesFor(int capacity) {
        return LAYOUT.blockBytesFor(capacity);
    }

  <@offHeapAllocator/>
</#macro>

<#-- What an off-heap twin imports: its machinery, and the heap class that its Javadoc names. -->
<#macro importsOfTwin package>
  <#if offHeap>
import dev.coffer.${package}.${className?remove_beginning("OffHeap")};
import dev.coffer.memory.MemorySource;
<#list ["BlockStorage", "Numerics", "Permutations", "Searches", "Selection", "Sorts", "Span", "Views"] + elementTypes?map(type -> type.name() + "Span") as name>
import dev.coffer.offheap.internal.${name};
</#list>
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
  </#if>
</#macro>

<#-- The Javadoc paragraph of an off-heap twin. -->
<#macro twinNote>
  <#if offHeap>
 *
 * <p>This is {@link ${className?remove_beginning("OffHeap")}} in one block of an {@link Allocator}, with the same order and checksum.
 * Prefer it where the data must stay out of the collector's way, or go with the rest of a frame's memory. A growth
 * takes a new block and frees the old one. Once a reset, rewind or close has ended the block, every use throws
 * until {@link #release}.
  </#if>
</#macro>

<#-- addToChecksum. The nested text is a walk that passes the contents to `sum`. -->
<#macro checksum>
    @Override
    protected long addToChecksum(long checksum) {
        long sum = checksum;
        <#nested>
        return sum;
    }
</#macro>

<#-- Within `checksum`, adds a value of an element type, or with no type a whole number. -->
<#macro sum value type="">
  <#if type?has_content && type.isObject()>
        sum = Codecs.add(sum, ${value}, ${codec(type)});
  <#else>
        sum = Checksum.add(sum, ${value});
  </#if>
</#macro>

<#-- What a value of an element type at a position adds to a checksum that is a sum; see Logging. -->
<#function term position value type><#return "Logging.term(${position}, ${bitsToSum(value, type)})"></#function>

<#function bitsToSum value type><#return type.isObject()?then("Codecs.add(Checksum.START, ${value}, ${codec(type)})", value)></#function>

<#-- sumOf for elements at the indexes from zero; `element` is the one at `index`. -->
<#macro indexedSum element type>
    @Override
    protected long sumOf(int lane, int from, int to) {
        long sum = 0;
        for (int index = from, end = Math.min(to, size); index < end; index++) {
            sum += ${term("index", element, type)};
        }
        return sum;
    }
</#macro>

<#-- The index of an array element that is about to be written. No history logs an off-heap container. -->
<#function touched part index><#return offHeap?then(index, "touched(${part}, ${index})")></#function>

<#-- Precedes a write to a range of an array. -->
<#macro touch part from to><#if !offHeap>touchRange(${part}, ${from}, ${to});</#if></#macro>

<#macro logging instance>
  <#if !offHeap>
    @Override
    protected Logging logging() {
        return ${instance};
    }
  </#if>
</#macro>

<#-- Runs statements that call the user's code, with the container locked against changes. -->
<#macro locked>
        lock();
        try {
            <#nested>
        } finally {
            unlock();
        }
</#macro>

<#-- Whether an element is the value that a scan seeks. `Objects.equals` has one type profile for the
     whole program, so in it no `equals` inlines. -->
<#function matches E value element>
  <#return E.isObject()?then("${value} == null ? ${element} == null : ${value}.equals(${element})", E.equal(value, element))>
</#function>

<#-- How Javadoc names several of a type. -->
<#function plural type><#return type.isObject()?then("objects", "{@code " + type.type() + "}")></#function>

<#-- The Javadoc tags for the type parameters of a container with keys, values or both. -->
<#macro typeTags types...>
  <#list types?filter(t -> t.isObject())>
 *
    <#items as type>
 * @param <${type.type()}> the type of the ${(type.type() == "K")?then("keys", "values")}
    </#items>
  </#list>
</#macro>
