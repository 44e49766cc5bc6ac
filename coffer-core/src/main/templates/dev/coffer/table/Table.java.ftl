<#import "/common.ftl" as common>
<#import "/handles.ftl" as handles>
package dev.coffer.table;

import dev.coffer.Checksum;
import dev.coffer.internal.storage.DenseHandleContainer;
import dev.coffer.internal.storage.StorageLayout;
import java.util.ConcurrentModificationException;
import dev.coffer.Cursor;
import dev.coffer.Handle;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Overflow;
<@common.importSaving/>
import java.util.List;
import java.util.Objects;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Rows of typed columns, under any number of indexes. Choose it in place of several maps that must be
 * kept in step: a key can only change through the table, and each change reaches every index or none.
 *
 * <pre>{@code
 * Table units = new Table(budget);
 * IntColumn hex = units.intColumn("hex");
 * HashIndex byHex = units.hashIndex(hex);
 * long unit = units.stage().set(hex, 40).insert();
 * hex.set(unit, 41);
 * byHex.rowOf(41);     // unit
 * }</pre>
 *
 * <p>A row is a {@linkplain Handle handle}. It also has a <em>position</em> in the columns' arrays: the
 * order of insertion, except that a removal moves the last row into the gap.
 *
<@handles.doc entry="row"/>
 * A table also refuses the rows of another that differs in its columns' names.
 *
 * <p>A row of capacity takes 12 bytes, and what its columns and indexes say. A growth doubles the
 * capacity, and {@link #setCapacity} gives back what is spare. Only a growth, adding a column or an
 * index, {@code newKey}, the lists of parts and {@code toString} allocate, and an edit that is dropped unfinished
 * leaves one small object as garbage.
 *
 * <p>{@link #copyFrom} needs a source that has this table's columns and indexes, made in the same order,
 * and adds any that the source has made since. So a new table can copy any other, and any table can copy a new one.
 * Comparators and hashings must be equal, so share their instances. A copy that has just the capacity
 * for the rows may have to rehash them.
 */
<@common.portable.annotations staysBehind=true/>
public final class Table extends DenseHandleContainer<Table> implements Portable {
    <@common.portable.version/>
    /** The most that keeps the entries of a tree within the longest array. */
    private static final int MAX_CAPACITY = 1 << 29;

    private static final Schema NO_PARTS = new Schema(denseLayout(TableBytes.OF_TABLE).upTo(MAX_CAPACITY));

    // What refers back to the table is transient, or Gson would go round before it met the tripwire.

    transient Schema schema = NO_PARTS;

    final transient TableStorage parts = new TableStorage(this, NO_PARTS);
    final transient Edits edits = new Edits(this);

    private final transient StagedRow staged = new StagedRow(this);
    private final transient Draft<Update> update = new Draft<>(this, Update::new,
            " has no open update of this Update: call update() for each, and apply one before the next");

    private long updatedRow;

<@common.creation noun="table" parameters="" arguments="" staticBytes=false>
        super(allocator);
</@common.creation>

<#list ["Int", "Long", "Float", "Double"] as type>
    /** Adds a column of {@code ${type?lower_case}} values. Any rows so far get zero. */
    public ${type}Column ${type?lower_case}Column(String name) {
        return add(new ${type}Column(this, nextOrdinal(), unused(name)));
    }

</#list>
    /** Adds a column of objects. Any rows so far get null. */
    public <E extends @Nullable Object> ObjectColumn<E> objectColumn(String name) {
        return add(new ObjectColumn<E>(this, nextOrdinal(), unused(name)));
    }

<#list ["Hash", "Ordered"] as kind>
  <#assign title = (kind == "Hash")?then("hash index", "ordered index")>
    /** Adds ${(kind == "Hash")?then("a", "an")} ${title} on one column or several, over any rows so far. */
    public ${kind}Index ${kind?lower_case}Index(KeyPart... key) {
        return add(new ${kind}Index(this, nextOrdinal(), key, false));
    }

    /**
     * Adds ${(kind == "Hash")?then("a", "an")} ${title} that refuses two rows with one key.
     *
     * @throws DuplicateKeyException if there are two such already; the index is not added then
     */
    public ${kind}Index unique${kind}Index(KeyPart... key) {
        return add(new ${kind}Index(this, nextOrdinal(), key, true));
    }

</#list>
    /** Adds an order that the caller sets. Any rows so far stand in it by their positions. */
    public SequenceIndex sequenceIndex() {
        return add(new SequenceIndex(this, nextOrdinal()));
    }

    /** Adds an index that keeps each key's rows in the order of a sequence, over any rows so far. */
    public GroupedIndex groupedIndex(SequenceIndex sequence, KeyPart... key) {
        return add(new GroupedIndex(this, nextOrdinal(), sequence, key));
    }

    /**
     * Returns the bytes that a budget is charged at exactly this capacity, with the parts so far.
     */
    public long bytesFor(int capacity) {
        return layout().bytesFor(capacity);
    }

    /** Returns the columns, in the order they were added. */
    public List<Column> columns() {
        return List.of(schema.columns);
    }

    /** Returns the indexes, in the order they were added. */
    public List<Index> indexes() {
        return List.of(schema.indexes);
    }

    /** Returns this table's own form of another's column or index, where one table is a copy of the other. */
    @SuppressWarnings("unchecked") // Parts that are alike have one class.
    public <P extends TablePart> P counterpart(P part) {
        if (part.ordinal >= nextOrdinal() || !part.isLike(schema.parts[part.ordinal])) {
            throw new IllegalArgumentException(name() + " has nothing like " + part.name() + " at the same place: pass a part of the table that this one was copied from");
        }
        return (P) schema.parts[part.ordinal];
    }

    /** Starts a new row, and drops one that was staged but not inserted. */
    public Insertion stage() {
        checkWritable();
        return staged.begin();
    }

    /** Starts a change to several columns of a row, and drops one that was started but not applied. */
    public Update update(long row) {
        checkWritable();
        slotOf(row);
        updatedRow = row;
        return update.begin();
    }

    /** Removes a row from the table and every index. No comparator runs, so only a bad handle can stop it. */
    public void remove(long row) {
        removeSlot(slotOf(row));
    }

    /** Returns a row's position. It holds until the next removal. */
    public int position(long row) {
        return positionOf(row);
    }

    /** Returns the row at a position. */
    public long row(int position) {
        return handleOf(slotAt(checkPosition(position)));
    }

    /** Returns the cursor of the first row, or {@link Cursor#END}. New values invalidate no cursor of this walk. */
    public long first() {
        return cursorIfPresent(0);
    }

    /** Returns the cursor after this one, or {@link Cursor#END}. */
    public long next(long cursor) {
        return cursorIfPresent(indexAt(cursor) + 1);
    }

    /** Returns the row at a cursor. */
    public long rowAt(long cursor) {
        return row(indexAt(cursor));
    }

    /** Removes the row at a cursor, and returns the cursor to go on from. It invalidates all others. */
    public long removeAt(long cursor) {
        int position = indexAt(cursor);
        removeSlot(slotAt(position));
        return cursorIfPresent(position);
    }

    /** Passes each row to an action, which may set values but not insert or remove rows. */
    public void forEach(LongConsumer action) {
        checkNotWithdrawn();
        Objects.requireNonNull(action);
        int seen = stamp;
        for (int position = 0; position < size; position++) {
            action.accept(handleOf(slotAt(position)));
            checkStamp(seen);
        }
    }

    /** Removes each row that passes a test, and returns whether there was any. */
    public boolean removeIf(LongPredicate test) {
        Objects.requireNonNull(test);
        checkWritable();
        int before = size;
        for (long cursor = first(); cursor != Cursor.END; ) {
            cursor = test.test(rowAt(cursor)) ? removeAt(cursor) : next(cursor);
        }
        return size < before;
    }

    
    /**
     * Returns whether the other is a table with the same columns and indexes, whose handles name equal
     * values, in the same order and segments in each sequence.
     */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Table that && TableContents.areEqual(this, that);
    }

    @Override
    public int hashCode() {
        return TableContents.hash(this);
    }

    /** Returns the rows by position, one to a line, under the columns' names. */
    @Override
    public String toString() {
        return TableText.of(this);
    }

    /** Returns one row as {@code {id=1, hex=40}}. */
    public String toString(long row) {
        return TableText.of(this, position(row));
    }

    @Override
    protected StorageLayout layout() {
        return parts.layout();
    }

    @Override
    protected Object array(int part) {
        return part < OWN_PARTS ? super.array(part) : parts.array(part);
    }

    @Override
    protected void setArray(int part, Object array) {
        if (part < OWN_PARTS) {
            super.setArray(part, array);
        } else {
            parts.setArray(part, array);
        }
    }

    @Override
    protected void arrange(int capacity) {
        for (TablePart part : schema.parts) {
            part.arrange(capacity);
        }
        super.arrange(capacity);
    }

    @Override
    protected void clearElements() {
        dropEdits();
        for (TablePart part : schema.parts) {
            part.forgetRows();
        }
        super.clearElements();
    }

    @Override
    protected void prepareCopy(Table source) {
        Schema theirs = source.schema;
        parts.checkCanCopy(source);
        int slots = source.used;
        boolean prepared = false;
        try {
            // The parts come first, since unlike a growth they can be given back.
            parts.prepareCopy(source);
            if (slots > reserved) {
                int straight = isFixed() ? 0 : TableStorage.capacityToCopyStraight(source);
                reserveToMirror(Math.max(slots, straight), source.size());
            }
            // A budget's handler can change either without moving the source's stamp.
            if (source.schema.parts.length != theirs.parts.length || source.used != slots) {
                throw source.changedMeanwhile();
            }
            prepared = true;
        } finally {
            if (!prepared) {
                parts.dropWaiting();
            }
        }
    }

    @Override
    protected void copyElements(Table source) {
        super.copyElements(source);
        parts.finishCopy(source);
        if (schema.columns.length != source.schema.columns.length) {
            // As if the columns that the source lacks were added again.
            identityChanged();
        }
        for (TablePart part : source.schema.parts) {
            schema.parts[part.ordinal].copyState(part);
        }
    }

    @Override
    protected void swapState(Table other) {
        if (!schema.isLike(other.schema)) {
            throw new IllegalArgumentException(
                    "swap needs two tables with the same columns and indexes: declare them alike,"
                            + " or start one from the other's emptyCopy()");
        }
        parts.dropWaiting();
        other.parts.dropWaiting();
        dropEdits();
        other.dropEdits();
        super.swapState(other);
        for (TablePart part : schema.parts) {
            part.swapState(other.schema.parts[part.ordinal]);
        }
    }

    @Override
    protected void validateElements() {
        super.validateElements();
        for (TablePart part : schema.parts) {
            part.validate();
        }
    }

    <@common.logging "TableLogging.BY_STORE"/>

    @Override
    protected long sumOf(int lane, int from, int to) {
        Store store = schema.storeWith(lane);
        return store == null ? super.sumOf(lane, from, to) : store.sumOf(lane - store.firstArray, from, to);
    }

    @Override
    protected void passScalars(Scalars scalars) {
        super.passScalars(scalars);
        for (Index index : schema.indexes) {
            index.structure().passScalars(scalars);
        }
    }

    @Override
    protected void saveState(Encoder out) {
        SavedTable.save(this, out.begin("table"));
        saveSlots(out);
    }

    @Override
    protected void loadState(SavedNode in, Table target) {
        parts.declareLike(target);
        loadSlots(in, in.expect("table").rows("rows").columns().get(0).as(CellType.LONG), target);
        SavedTable.load(this, in);
    }

    @Override
    protected long addTraits(long checksum) {
        long sum = checksum;
        for (Column column : schema.columns) {
            sum = Checksum.addObject(sum, column.name());
        }
        return sum;
    }

    /** Makes room in the edits for so many parts, which is at least those of the schema. */
    void fitParts(int count) {
        staged.fit(count);
        update.fit(count);
        edits.fit(count);
    }

    void applyUpdate() {
        edits.update(slotOf(updatedRow), update);
    }

    long insert(StagedRow values) {
        int slot = freeSlot();
        edits.insert(slot, values);
        size++;
        changed();
        return issue(slot);
    }

    void removeSlot(int slot) {
        checkWritable();
        edits.unlinkEverywhere(slot);
        int position = mark(slot);
        removeBySwap(slot);
        for (Column column : schema.columns) {
            column.closeGap(position, size);
        }
    }

    // What the parts need of their table's protected members.

    int slot(long row) {
        return slotOf(row);
    }

    long rowOfSlot(int slot) {
        return handleOf(slot);
    }

    int positionOfSlot(int slot) {
        return mark(slot);
    }

    int slotAtPosition(int position) {
        return slotAt(position);
    }

    int turnsFor(int from, int to) {
        return slotTurns(from, to);
    }

    int slotIn(int from, int to, int turn) {
        return slotInTurn(from, to, turn);
    }

    int slotsUsed() {
        return used;
    }

    int checkPosition(int position) {
        return Objects.checkIndex(position, size);
    }

    /**
     * Makes writes and reads of the indexes throw, while comparators run and rows are half linked.
     */
    void beginEdit() {
        lockAgainstReads();
    }

    void endEdit() {
        unlock();
    }

    void checkIndexesReadable() {
        if (!isReadable()) {
            checkNotWithdrawn();
            throw new ConcurrentModificationException(
                    "the indexes of "
                            + name()
                            + " cannot be read from a comparator or hashing strategy of its own:"
                            + " have those only read their arguments");
        }
    }

    void allocateArrays(int first) {
        allocateParts(first);
    }

    void freeArrays(int first) {
        freeParts(first);
    }

    private <P extends TablePart> P add(P part) {
        parts.add(part);
        if (part instanceof Column) {
            identityChanged();
        }
        return part;
    }

    /** Drops a row that is staged and an update that is open. */
    void dropEdits() {
        staged.drop();
        update.drop();
    }

    private int nextOrdinal() {
        return schema.parts.length;
    }

    private String unused(String name) {
        if (columns().stream().anyMatch(column -> column.name().equals(name))) {
            throw new IllegalArgumentException(name() + " has a column named " + name + " already: keep that one, or pick another name");
        }
        return name;
    }

<@common.portable.noForm/>
}
