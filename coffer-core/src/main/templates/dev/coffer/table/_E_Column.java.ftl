<#ftl attributes={"E": "int long float double Object"}>
<#import "/common.ftl" as common>
<#assign object = E.isObject(), type = E.type(), narrowed = (E.bits() == 32)?then("(int) bits", "bits")>
package dev.coffer.table;

import dev.coffer.internal.storage.Guards;
import dev.coffer.Checksum;
import dev.coffer.hash.Hashing;
import dev.coffer.internal.SortableBits;
import dev.coffer.memory.ArrayType;
import dev.coffer.internal.storage.StorageLayout;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>

/**
 * A column of ${object?then("objects", "{@code " + type + "} values")}, from {@link Table#${type?replace("E", "object")}Column}.
 *
 * <p>Reading takes constant time, and so does writing unless an index has the column in its key. A
 * loop over {@link #at} runs as one over an array does. A row takes ${(E.bits() / 8)} bytes. Nothing but
 * {@code toString} allocates.
<#if E.isFloating()>
 * As keys, values compare as {@link ${E.boxed()}} does: NaN equals NaN and is last, and -0.0 precedes 0.0.
<#elseif object>
 *
 * <p>A copy of the table shares the objects. A {@link History} rolls back those that are {@code
 * Restorable}, or of a class passed to {@link History#trackObjects}. An object that is part of a key
 * must not be null, and must not change in place unless it is {@link #set} again at once.
 *
 * @param <E> the type of the values; a row that was given none has null
</#if>
 */
public final class ${className}${common.typeParameters(E)} extends Column {
    private ${E.array()} values = ${E.arrayType()}.empty();
<#if object>
    private @Nullable Codec<?> codec;
</#if>

    ${className}(Table table, int ordinal, String name) {
        super(table, ordinal, name, Kind.${object?then("OBJECT", E.isFloating()?then("FLOATING", "WHOLE"))});
    }

    /** Returns a row's value. */
    public ${type} get(long row) {
        return ${value("table.position(row)")};
    }

    /**
     * Replaces a row's value, and moves the row in every index that has this column in its key.
     *
     * @throws KeyRejectedException if an index refuses the new key; nothing has changed then
     */
    public void set(long row, ${type} value) {
        if (isPlain()) {
            values[table.position(row)] = value;
        } else {
            Guards.checkWritable(table);
            int slot = table.slot(row);
            if (keyOf.length > 0) {
                table.edits.set(slot, this, ${pair()});
            } else {
                values[touched(table.positionOfSlot(slot))] = value;
            }
        }
    }

    /** Returns the value at a position, from zero to below the table's size. */
    public ${type} at(int position) {
        return ${value("table.checkPosition(position)")};
    }

    /** Does {@link #set} for the row at a position. No position changes. */
    public void setAt(int position, ${type} value) {
        if (isPlain()) {
            values[table.checkPosition(position)] = value;
        } else {
            Guards.checkWritable(table);
            if (keyOf.length > 0) {
                table.edits.set(table.slotAtPosition(table.checkPosition(position)), this, ${pair()});
            } else {
                values[touched(table.checkPosition(position))] = value;
            }
        }
    }

    /** Returns whether a write concerns no index, lock or history. */
    private boolean isPlain() {
        return Guards.gateOf(table) >= 0 && keyOf.length == 0;
    }

    /** Passes each value to an action, by position. The action must not insert or remove rows. */
    public void forEach(${E.consumer()} action) {
        Objects.requireNonNull(action);
        int seen = Guards.stampOf(table);
        for (int position = 0, size = table.size(); position < size; position++) {
            action.accept(${value("position")});
            Guards.checkStamp(table, seen);
        }
    }

    /** Copies the values at the positions {@code [from..to)} into an array, starting at an index of it. */
    public void copyTo(int from, int to, ${type}[] destination, int destinationIndex) {
        Objects.checkFromToIndex(from, to, table.size());
        System.arraycopy(values, from, destination, destinationIndex, to - from);
    }

<#if object>
    /** Says how to save, load and sum the values, and returns this. A table that is copied into a new one passes it on. */
    public ObjectColumn<E> setCodec(Codec<? extends E> codec) {
        Guards.checkWritable(table);
        Guards.beforeRewrite(table);
        this.codec = Objects.requireNonNull(codec, "codec");
        return this;
    }

    @Override
    Codec<?> codec() {
        return codec == null ? super.codec() : codec;
    }

    /** Returns this column as part of a key that a comparator orders, for an ordered or grouped index. */
    @SuppressWarnings("unchecked") // It only ever sees this column's values, and the keys asked for.
    public KeyPart orderedBy(Comparator<? super E> comparator) {
        return new KeyRule(this, false, (Comparator<Object>) Objects.requireNonNull(comparator), null);
    }

    /** Returns this column as part of a key that a strategy hashes, for a hash index. */
    @SuppressWarnings("unchecked") // As above.
    public KeyPart hashedBy(Hashing<? super E> hashing) {
        return new KeyRule(this, false, null, (Hashing<Object>) Objects.requireNonNull(hashing));
    }

    @Override
    @Nullable Object objectAt(int position) {
        return values[position];
    }

    @Override
    void forgetRows() {
        Arrays.fill(values, 0, table.size(), null);
    }

    @Override
    void validate() {
        for (int position = table.size(); position < values.length; position++) {
            Guards.require(table, values[position] == null, "a removed value is still reachable");
        }
    }
<#else>
    @Override
    long bitsAt(int position) {
        return ${bits("values[position]")};
    }
</#if>

    @Override
    void store(int position, long bits, @Nullable Object object) {
        values[touched(position)] = ${object?then("object", E.isFloating()?then("SortableBits.to" + E.name() + "(" + narrowed + ")", narrowed))};
    }

    @Override
    void closeGap(int gap, int last) {
        values[touched(gap)] = values[touched(last)];
<#if object>
        values[last] = null;
</#if>
    }

    @Override
    <#if object>@Nullable </#if>Object boxedAt(int position) {
        return values[position];
    }

    @Override
    StorageLayout extend(StorageLayout layout) {
        return layout.plus(${E.arrayType()}, capacity -> capacity);
    }

    @Override
    Object array(int number) {
        return values;
    }

    @Override
    void setArray(int number, Object array) {
        values = (${E.array()}) array;
    }

    @Override
    TablePart twinFor(Table other, Schema soFar) {
<#if object>
        ObjectColumn<E> twin = new ObjectColumn<>(other, ordinal, name());
        twin.codec = codec;
        return twin;
<#else>
        return new ${className}(other, ordinal, name());
</#if>
    }

    @Override
    long sumOf(int number, int from, int to) {
        long sum = 0;
        for (int position = from, end = Math.min(to, table.size()); position < end; position++) {
            sum += Logging.term(position, ${object?then("Codecs.add(Checksum.START, values[position], codec())", "values[position]")});
        }
        return sum;
    }

    <#if object>

    @SuppressWarnings({"unchecked", "NullAway"}) // A position in use holds an E, or the null of no value.
    private E valueIn(int position) {
        return (E) values[position];
    }
</#if>
}
<#function value position><#return object?then("valueIn(${position})", "values[${position}]")></#function>
<#function pair><#return object?then("0, value", bits("value") + ", null")></#function>
<#function bits value><#return E.isFloating()?then("SortableBits.of${E.name()}(${value})", value)></#function>
