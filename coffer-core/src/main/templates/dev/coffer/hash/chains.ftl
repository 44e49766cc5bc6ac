<#-- What the templates of hashed multimaps and LRU caches share. It only defines variables and macros.
     Needs:
       variables  K, V, common
       fields     LAYOUT, values; keys, unless they are in the table
       methods    removeIndex(index), and the hooks firstIndex and indexAfter of ChainTable -->
<#assign object = K.isObject(), arguments = common.typeArguments("", K, V), self = className + arguments>
<#-- A cache of primitive keys leaves them to its table, which keeps each at the index of the cache's entry. -->
<#assign keysInTable = !object && className?ends_with("Cache")>
<#assign parameters = common.typeParameters(K, V), tableName = keysInTable?then("LongChains", K.name() + "IntMap"), tableType = tableName + common.typeArguments("", K)>
<#assign callback = (object && V.isObject())?then("Bi", K.name() + V.name()), callbackArguments = common.typeArguments("? super ", K, V)>

<#function key index><#return object?then("keyIn(${index})", keysInTable?then("table.keyIn(${index})", "keys[${index}]"))></#function>
<#function store index expression><#return "values[${index}] = ${expression}"></#function>
<#function value index><#return V.isObject()?then("valueIn(${index})", "values[${index}]")></#function>

<#macro imports>
import dev.coffer.Checksum;
import dev.coffer.Cursor;
import dev.coffer.internal.Failures;
import dev.coffer.internal.hash.ChainTable;
import dev.coffer.internal.hash.SavedChains;
import dev.coffer.internal.hash.HoleRuns;
import dev.coffer.internal.hash.LongChains;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.ArrayType;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.memory.Overflow;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.StorageLayout;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
</#macro>

<#-- Runs statements on the table. With object keys they call the user's code, which must not change this. -->
<#macro onTable>
  <#if object><@common.locked><#nested></@common.locked><#else><#nested></#if>
</#macro>

<#-- The Javadoc paragraph on walks. -->
<#macro walkNote>
 * <p>The order of a walk follows from the operations so far, and does not depend on hash codes. A
 * walk costs the size, and {@link #clear} the largest size since the last one.
</#macro>

<#macro each>
        for (int index = firstIndex(); index >= 0; index = indexAfter(index)) {
            <#nested>
        }
</#macro>

<#-- Cursors, forEach and removeIf. `order` says how they go. -->
<#macro walks order>
    /** Returns the cursor of the first entry, or {@link Cursor#END}. A walk goes ${order}. */
    public long first() {
        return cursorAt(firstIndex());
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public long next(long cursor) {
        return cursorAt(indexAfter(indexAt(cursor)));
    }

    /** Returns the key at a cursor. */
    public ${K.type()} keyAt(long cursor) {
        return ${key("indexAt(cursor)")};
    }

    /** Removes the entry at a cursor, and returns the cursor after it. It invalidates all others. */
    public long removeAt(long cursor) {
        int index = indexAt(cursor);
        int after = indexAfter(index);
        removeIndex(index);
        return cursorAt(after);
    }

    /** Passes each entry to an action, which must not add or remove any. */
    public void forEach(${callback}Consumer${callbackArguments} action) {
        Objects.requireNonNull(action);
        int seen = stamp;
        <@each>
            action.accept(${key("index")}, ${value("index")});
            checkStamp(seen);
        </@each>
    }

    /** Removes each entry that passes a test, and returns whether there was any. */
    public boolean removeIf(${callback}Predicate${callbackArguments} test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (long cursor = first(); cursor != Cursor.END; ) {
            int index = indexAt(cursor);
            int seen = stamp;
            boolean passes = test.test(${key("index")}, ${value("index")});
            checkStamp(seen);
            cursor = passes ? removeAt(cursor) : next(cursor);
        }
        return size < before;
    }

    /** Returns the sum of the entries' hashes, as a {@code Map} does. */
    @Override
    public int hashCode() {
        int hash = 0;
        <@each>
            hash += <#if object>table.hashCodeOf(keyIn(index))<#else>${K.hash(key("index"))}</#if> ^ ${V.hash("values[index]")};
        </@each>
        return hash;
    }
</#macro>

<#-- The hooks of ChainTable. `columns` maps each array's name to its type. -->
<#macro internals columns>
    @Override
    protected StorageLayout layout() {
        return LAYOUT;
    }

    @Override
    protected int columns() {
        return ${columns?size};
    }

    @Override
    protected Object column(int column) {
        return switch (column) {
  <#list columns?keys as name>
            ${name?has_next?then("case " + name?index, "default")} -> ${name};
  </#list>
        };
    }

    @Override
    protected void setColumn(int column, Object array) {
        switch (column) {
  <#list columns as name, type>
            ${name?has_next?then("case " + name?index, "default")} -> ${name} = (${type}) array;
  </#list>
        }
    }

    @Override
    protected Object boxedKey(int index) {
        return ${key("index")};
    }

    @Override
    protected <#if V.isObject()>@Nullable </#if>Object boxedValue(int index) {
        return ${value("index")};
    }

    private int indexOf(${K.type()} key) {
  <#if object>
        int seen = stamp;
        int index = table.getOrDefault(key, -1);
        checkStamp(seen);
  <#else>
        int index = table.${keysInTable?then("indexOf(key)", "getOrDefault(key, -1)")};
  </#if>
        if (index < 0) {
            checkNotWithdrawn();
        }
        return index;
    }

  <#if !keysInTable>
    /** Returns the table's cursor for the key at an index, ahead of a write. */
    private long tableCursorOf(int index) {
        checkWritable();
        long cursor;
        <@onTable>cursor = table.find(${key("index")});</@onTable>
        require(cursor != Cursor.END, "a key was changed in place");
        return cursor;
    }
  </#if>

    private void followMovesInTable() {
  <#if keysInTable>
        table.closeHoles(next);
  <#else>
        for (long c = table.first(); c != Cursor.END; c = table.next(c)) {
            table.setValueAt(c, movedTo(table.valueAt(c)));
        }
  </#if>
    }
  <#list [K, V]?filter(type -> type.isObject()) as type>
    <#local role = (type.type() == "K")?then("key", "value")>

    @SuppressWarnings({"unchecked", "NullAway"}) // An index in use holds a ${type.type()}.
    private ${type.type()} ${role}In(int index) {
        return (${type.type()}) ${role}s[index];
    }
  </#list>
</#macro>
