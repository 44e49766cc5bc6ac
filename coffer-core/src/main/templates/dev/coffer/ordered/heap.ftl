<#-- What the plain and the addressable heaps share. A "key" is an element or priority as it is
     stored: itself, or for floating-point types an integer in the same order.
     Needs: E, className, and a static method layoutOf(heapClass, keyArrayType). An addressable heap also needs the
     members of DenseHandleContainer, and a plain one those of ValueHeap. -->
<#import "/common.ftl" as common>
<#assign object = E.isObject(), type = E.type(), arguments = object?then("<E>", "")>
<#assign self = className + arguments, wildcard = className + object?then("<?>", "")>
<#assign key = E.isFloating()?then((E.bits() == 32)?then("int", "long"), type)>
<#assign keyArray = object?then(E.array(), key + "[]")>
<#assign keyArrayType = object?then(E.arrayType(), "ArrayType." + key?upper_case)>

<#function toKey value>
  <#return E.isFloating()?then("SortableBits.of${E.name()}(${value})", object?then("checked(${value})", value))>
</#function>
<#function fromKey key><#return E.isFloating()?then("SortableBits.to${E.name()}(${key})", key)></#function>
<#function keyAt position><#return object?then("keyAt(${position})", "keys[${position}]")></#function>
<#function valueAt position><#return fromKey(keyAt(position))></#function>
<#function unequalKeys a b><#return object?then("!Objects.equals(${a}, ${b})", "${a} != ${b}")></#function>

<#macro imports>
<#list ["ARITY", "firstChild", "lessMask", "parent"] as member>
import static dev.coffer.internal.ordered.HeapShape.${member};
</#list>

import dev.coffer.Checksum;
import dev.coffer.Handle;
import dev.coffer.internal.Membership;
import dev.coffer.internal.SortableBits;
import dev.coffer.internal.ordered.HeapView;
import dev.coffer.internal.ordered.ValueHeap;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
<#list ["Arrays", "Collection", "Iterator", "NoSuchElementException", "Objects", "Queue"] as name>
import java.util.${name};
</#list>
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
</#macro>

<#-- The paragraph of a class's Javadoc on order. -->
<#macro orderDoc things>
 * <p>The smallest comes first, by natural order or a comparator. Equal ${things} leave in an order
 * that follows from the operations alone, but is not the order of arrival. Each operation makes all its
 * comparisons before its first write, so a comparator that throws leaves the heap valid, with nothing lost.
  <#if E.isFloating()>
 * Natural order is that of {@link ${E.boxed()}}: -0.0 precedes 0.0, and NaN is last. Every NaN comes
 * back as {@link ${E.boxed()}#NaN}.
  <#elseif object>
 * Null is refused. The heap does not notice if an object in it changes its place in the order.
  </#if>
</#macro>

<#macro fieldsAndCreation>
    private static final StorageLayout LAYOUT = layoutOf(${className}.class, ${keyArrayType});

    private @Nullable ${E.comparator()} order;

  <#if object>
    /** By position. Every slot from {@code size} on is null. */
  <#elseif E.isFloating()>
    /** By position, as {@link SortableBits}. */
  </#if>
    private ${keyArray} keys = ${keyArrayType}.empty();

  <@common.creation noun="heap" parameters=arguments arguments=arguments rules=["order"]>
        this(null, allocator);
  </@common.creation>

    /** Makes a growable heap on plain, uncounted arrays. A null comparator means natural order. */
    public ${className}(@Nullable ${E.comparator()} order) {
        this(order, ArrayAllocator.plain());
    }

    /** Makes a growable heap with a comparator, or null for natural order, and an allocator. */
    public ${className}(@Nullable ${E.comparator()} order, ArrayAllocator allocator) {
        super(allocator);
        this.order = order;
    }

    /** Makes a fixed heap with a comparator, or null for natural order. */
    public static ${arguments} ${self} fixed(
            int capacity, @Nullable ${E.comparator()} order, ArrayAllocator allocator, Overflow overflow) {
        ${self} heap = new ${className}${object?then("<>", "")}(order, allocator);
        heap.fix(capacity, overflow);
        return heap;
    }

    /** Returns the comparator, or null for natural order. Copying and swapping need equal ones. */
    public @Nullable ${E.comparator()} comparator() {
        return order;
    }

  <@common.portable.rules [["rules.comparator = order", "order = (${E.comparator()}) rules.comparator"]]/>
</#macro>

<#-- The overrides and the sifting. In an addressable heap a slot moves along with each key. -->
<#macro internals addressable>
  <#local part = addressable?then("KEYS", "0")>
  <#if addressable>
    @Override
    protected long sumOf(int lane, int from, int to) {
        long sum = super.sumOf(lane, from, to);
        for (int position = from; lane == KEYS && position < Math.min(to, size); position++) {
            sum += ${common.term("position", valueAt("position"), E)};
        }
        for (int turn = 0; lane == PAYLOADS && turn < slotTurns(from, to); turn++) {
            int slot = slotInTurn(from, to, turn);
            sum += slot < 0 ? 0 : Logging.term(slot, payloads[slot]);
        }
        return sum;
    }
  <#else>
    <@common.indexedSum element=valueAt("index") type=E/>

    <@common.logging "Logging.PACKED"/>
  </#if>

  <#local kind = addressable?then("addressable heap", "heap")>
    @Override
    protected void saveState(Encoder out) {
        out.begin("${kind}").putString("order", Saving.orderOf(order));
        out.rows("elements", size, ${addressable?then(3, 1)}).column("value", ${common.cellType(E)});
  <#if addressable>
        out.column("handle", CellType.LONG).column("payload", CellType.LONG);
  </#if>
        for (int position = 0; position < size; position++) {
            ${common.cell(E, valueAt("position"))};
  <#if addressable>
            out.cell(handleAt(position));
            out.cell(payloadAt(position));
  </#if>
        }
  <#if addressable>
        saveSlots(out);
  </#if>
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedRows rows = in.expect("${kind}").rows("elements");
        SavedColumn values = rows.column("value", ${common.cellType(E)});
        in.expectRule("order", Saving.orderOf(order));
  <#if addressable>
        SavedColumn savedPayloads = rows.column("payload", CellType.LONG);
        loadSlots(in, rows.column("handle", CellType.LONG), target);
  <#else>
        Saving.makeRoom(in, target, this, rows.count);
  </#if>
        for (int position = 0; position < rows.count; position++) {
            ${type} value = ${common.saved(E, "values", "position", true)};
  <#if addressable>
            keys[position] = ${toKey("value")};
            payloads[slotAt(position)] = savedPayloads.longAt(position);
  <#else>
            // No element precedes its parent, so each stays where it is added.
            add(value);
  </#if>
        }
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return <#if addressable>part == KEYS ? keys : part == PAYLOADS ? payloads : super.array(part)<#else>keys</#if>;
    }

    @Override
    protected void setArray(int part, Object array) {
  <#if addressable>
        if (part == KEYS) {
            keys = (${keyArray}) array;
        } else if (part == PAYLOADS) {
            payloads = (long[]) array;
        } else {
            super.setArray(part, array);
        }
  <#else>
        keys = (${keyArray}) array;
  </#if>
    }

  <#if object || !addressable>
    @Override
    protected void clearElements() {
    <#if object>
        Arrays.fill(keys, 0, size, null);
    </#if>
    <#if addressable>
        super.clearElements();
    </#if>
    }

  </#if>
    @Override
    protected void validateElements() {
  <#if addressable>
        super.validateElements();
  </#if>
        for (int position = 1; position < size; position++) {
            require(!precedes(${keyAt("position")}, ${keyAt("parent(position)")}), "an element precedes its parent");
        }
  <#if object>
        for (int position = size; position < keys.length; position++) {
            require(keys[position] == null, "a removed element is still reachable");
        }
  </#if>
    }

    @Override
    protected void prepareCopy(${self} source) {
        checkSameOrder(source);
        super.prepareCopy(source);
    }

    @Override
    protected void swapState(${self} other) {
        checkSameOrder(other);
        super.swapState(other);
    }

  <#if !addressable>
    @Override
    protected Object getBoxed(int position) {
        return ${valueAt("position")};
    }

    @Override
  </#if>
    ${addressable?then("private", "protected")} int removePosition(int position) {
        int last = size - 1;
        ${key} key = ${keyAt("last")};
        int destination = position == last ? last : destination(position, key, last);
        beforeRemoval();
        touched(${part}, last);
  <#if addressable>
        int freed = slotAt(position);
        touched(PAYLOADS, freed);
        settle(position, destination, key, slotAt(last));
        link(freed, last);
  <#else>
        settle(position, destination, key);
  </#if>
  <#if object>
        keys[last] = null;
  </#if>
        size = last;
        return destination;
    }

    private boolean hasSameOrder(${wildcard} other) {
        return Objects.equals(order, other.order);
    }

    private void checkSameOrder(${self} other) {
        if (!hasSameOrder(other)) {
            throw new IllegalArgumentException(
                    "the heaps have different comparators: add the elements one by one instead");
        }
    }

    /** Returns where a key belongs that fills a hole among {@code count} positions. It only reads. */
    private int destination(int hole, ${key} key, int count) {
        lock();
        try {
            int position = hole;
            while (position > 0 && precedes(key, ${keyAt("parent(position)")})) {
                position = parent(position);
            }
            return position < hole ? position : destinationBelow(hole, key, count);
        } finally {
            unlock();
        }
    }

    private int destinationBelow(int hole, ${key} key, int count) {
        int position = hole;
        for (int lastParent = parent(count - 1); position <= lastParent; ) {
            int child = leastChild(firstChild(position), count);
            if (!precedes(${keyAt("child")}, key)) {
                break;
            }
            position = child;
        }
        return position;
    }

    private int leastChild(int first, int count) {
  <#if !object>
        if (order == null && count - first >= ARITY) {
            // A knockout by arithmetic, since branches on these comparisons would be mispredicted.
            ${key} a = keys[first];
            ${key} b = keys[first + 1];
            ${key} c = keys[first + 2];
            ${key} d = keys[first + 3];
            int left = first - lessMask(b, a);
            int right = first + 2 - lessMask(d, c);
            return left + ((right - left) & lessMask(Math.min(c, d), Math.min(a, b)));
        }
  </#if>
        int least = first;
        for (int child = first + 1; child < Math.min(first + ARITY, count); child++) {
            if (precedes(${keyAt("child")}, ${keyAt("least")})) {
                least = child;
            }
        }
        return least;
    }

    /** Puts a key at its destination, and moves those on the way there one step toward the hole. */
    private void settle(int hole, int destination, ${key} key<#if addressable>, int slot</#if>) {
        int position = hole;
        for (; position > destination; position = parent(position)) {
            keys[touched(${part}, position)] = keys[parent(position)];
  <#if addressable>
            link(slotAt(parent(position)), position);
  </#if>
        }
        // A path downward is known only from its far end, so each key there displaces the next.
        ${key} carried = key;
  <#if addressable>
        int carriedSlot = slot;
  </#if>
        for (position = destination; position > hole; position = parent(position)) {
            ${key} displaced = ${keyAt("position")};
            keys[touched(${part}, position)] = carried;
            carried = displaced;
  <#if addressable>
            int displacedSlot = slotAt(position);
            link(carriedSlot, position);
            carriedSlot = displacedSlot;
  </#if>
        }
        keys[touched(${part}, position)] = carried;
  <#if addressable>
        link(carriedSlot, position);
  </#if>
    }

  <#if object>
    @SuppressWarnings("unchecked") // Natural order casts as the JDK does.
    private boolean precedes(E a, E b) {
        return (order == null ? ((Comparable<E>) a).compareTo(b) : order.compare(a, b)) < 0;
    }

    /** Refuses what could never be compared, even while there is nothing to compare it with. */
    private E checked(E value) {
        Objects.requireNonNull(value, "a heap cannot order null");
        if (order == null && !(value instanceof Comparable)) {
            throw new ClassCastException(
                    value.getClass().getName() + " is not Comparable: give " + name() + " a comparator");
        }
        return value;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Only values of E are stored below size.
    private E keyAt(int position) {
        return (E) keys[position];
    }
  <#else>
    private boolean precedes(${key} a, ${key} b) {
        return order == null ? a < b : order.compare(${fromKey("a")}, ${fromKey("b")}) < 0;
    }
  </#if>
</#macro>
