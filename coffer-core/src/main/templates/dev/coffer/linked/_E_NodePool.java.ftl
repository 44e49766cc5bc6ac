<#ftl attributes={"E": "int Object"}>
<#import "/common.ftl" as common>
<#import "/handles.ftl" as handles>
<#import "heads.ftl" as heads>
<#assign object = E.isObject(), type = E.type(), arguments = common.typeArguments("", E), self = className + arguments>
package dev.coffer.linked;

import dev.coffer.Handle;
import dev.coffer.internal.linked.Heads;
import dev.coffer.internal.linked.NodePool;
import dev.coffer.internal.linked.SavedNodes;
import dev.coffer.internal.linked.Rings;
import dev.coffer.internal.storage.ObjectSize;
import dev.coffer.Checksum;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.StorageLayout;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>

/**
 * The nodes of any number of {@link ${E.name()}LinkedList}s, {@link ${E.name()}SinglyLinkedList}s and
 * {@linkplain #forest trees} of ${common.plural(E)}. Choose it when there are many small lists, or when nodes
 * move between them: they share one capacity, one budget entry and one snapshot.
 *
 * <p>A node takes 28 bytes in every kind of structure, and each list takes one node for its head.
 * Taking and freeing a node cost constant time, and a growth doubles the capacity. Only a growth and
 * {@code toString} allocate.
 *
 * <p>All the state of the lists and trees lies in the pool, so a copy of the pool is a copy of them all.
 * The size counts every node, and one more for each list. {@link #clear} ends every list and tree,
 * and like a walk of the whole pool costs the most nodes held since the last clear.
 *
 * <p>A list needs no object. {@link #newList} returns a <em>head</em>, a {@code long} that can be kept in a map
 * or a column, and the methods that take a head do what the list classes' methods of their names do, with the
 * same checks. They take constant time unless they say otherwise. They also accept any list object's
 * {@code head()}. A head is a handle: after a rollback to before its list was made, a replay gives it out again.
 *
 * <p>Some reads finish work that an {@code Unchecked} method put off. They do it under this pool's
 * monitor, so any number of threads may read a pool that none is changing.
 *
<@handles.doc entry="node"/>
<#if object>
 *
 * @param <E> the type of the values
</#if>
 */
<@common.portable.annotations/>
public final class ${className}${common.typeParameters(E)} extends NodePool<${self}> implements Portable {
    <@common.portable.version/>
    private static final StorageLayout LAYOUT = layoutOf(ObjectSize.of(${className}.class, ${E.name()}Forest.class), ${E.arrayType()});

    /** It refers back to the pool, so Gson would go round before it met the tripwire. */
    private final transient ${E.name()}Forest${arguments} forest = new ${E.name()}Forest${object?then("<>", "")}(this);

    private ${E.array()} values = ${E.arrayType()}.empty();

<@common.creation noun="pool" parameters=common.typeParameters(E) arguments=arguments>
        super(allocator);
</@common.creation>

    /** Returns the trees of this pool: always the same object. */
    public ${E.name()}Forest${arguments} forest() {
        return forest;
    }

    /** Returns the value of a node, in whichever list or tree it is. */
    public ${type} get(long node) {
        return valueIn(valueSlot(node));
    }

    /** Replaces the value of a node, and returns the old one. */
    public ${type} set(long node, ${type} value) {
        checkWritable();
        int slot = valueSlot(node);
        ${type} old = valueIn(slot);
        values[touched(VALUES, slot)] = value;
        return old;
    }

<@heads.methods E/>

    @Override
    protected void saveState(Encoder out) {
        SavedNodes.save(this, out);
    }

    @Override
    protected void loadState(SavedNode in, ${self} target) {
        SavedNodes.load(this, target, in);
    }

    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected Object array(int part) {
        return part == VALUES ? values : super.array(part);
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part == VALUES) {
            values = (${E.array()}) array;
        } else {
            super.setArray(part, array);
        }
    }

<#if object>
    @Override
    protected void forget(int slot) {
        values[touched(VALUES, slot)] = null;
    }

</#if>
    @Override
    protected <#if object>@Nullable </#if>Object boxed(int slot) {
        return values[slot];
    }

    @Override
    protected int birthOf(int head) {
        return ${object?then("(Integer) Objects.requireNonNull(values[head])", "values[head]")};
    }

    @Override
    protected void setBirth(int head, int birth) {
        values[touched(VALUES, head)] = birth;
    }

    @Override
    protected long addValue(long checksum, int slot) {
        return <#if object>Codecs.add(checksum, values[slot], Saving.valueCodec(this))<#else>Checksum.add(checksum, values[slot])</#if>;
    }

    @Override
    protected int hashOfValue(int slot) {
        return ${E.hash("values[slot]")};
    }

    @Override
    protected boolean hasEqualValue(int slot, NodePool<?> other, int otherSlot) {
        return ${E.equal("values[slot]", "((" + className + object?then("<?>", "") + ") other).values[otherSlot]")};
    }

    <#if object>@SuppressWarnings({"unchecked", "NullAway"}) // A node holds an E.</#if>
    ${type} valueIn(int slot) {
        return <#if object>(E) </#if>values[slot];
    }

    /** Gives a new node its value, and returns its handle. */
    long fill(int slot, ${type} value) {
        values[touched(VALUES, slot)] = value;
        return handleOf(slot);
    }

    long insert(int head, int before, ${type} value) {
        return fill(Rings.insert(this, head, before), value);
    }

    ${type} takeAfter(int head, int before) {
        ${type} value = valueIn(Rings.next(this, before));
        Rings.removeAfter(this, head, before);
        return value;
    }

    /** Removes a node that is known to be in a doubly linked list. */
    ${type} take(int head, int slot) {
        ${type} value = valueIn(slot);
        Rings.remove(this, head, Rings.previous(this, slot), slot);
        return value;
    }

<@common.portable.noForm/>
}
