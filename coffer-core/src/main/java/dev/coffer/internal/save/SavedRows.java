package dev.coffer.internal.save;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of typed cells, as a save has them. The numbers stay in its bytes until they are read. */
public final class SavedRows {
    public final int count;

    final Loading load;
    final @Nullable Object[] objects;

    /** The start of the numbers. It is forked to be read. */
    final Body numbers;

    final int bytesInRow;

    private @Nullable ByteBuffer joined;
    private final List<SavedColumn> columns = new ArrayList<>();

    SavedRows(
            Loading load,
            int count,
            String[] names,
            CellType[] types,
            Body numbers,
            @Nullable Object[] objects) {
        this.load = load;
        this.count = count;
        this.numbers = numbers;
        this.objects = objects;
        int bytes = 0;
        int objectsInRow = 0;
        for (CellType type : types) {
            bytes += type.bytes;
            objectsInRow += type == CellType.OBJECT ? 1 : 0;
        }
        bytesInRow = bytes;
        for (int column = 0, nextByte = 0, nextObject = 0; column < types.length; column++) {
            CellType type = types[column];
            columns.add(
                    type == CellType.OBJECT
                            ? new SavedColumn(this, names[column], type, nextObject++, objectsInRow)
                            : new SavedColumn(this, names[column], type, nextByte, bytesInRow));
            nextByte += type.bytes;
        }
    }

    public List<SavedColumn> columns() {
        return columns;
    }

    /** Returns a column, or throws if it is missing or of another type. */
    public SavedColumn column(String name, CellType type) {
        for (SavedColumn column : columns) {
            if (column.name.equals(name)) {
                return column.as(type);
            }
        }
        throw Refusal.damaged("rows lack the column " + name);
    }

    /** Throws unless there are just these columns, in this order. */
    public void expectOnly(SavedColumn... expected) {
        Refusal.unless(columns.equals(List.of(expected)), "rows have other columns than they must");
    }

    /** Starts to read the numbers in batches of up to so many rows. */
    public RowWords inWords(int mostRows) {
        return new RowWords(numbers.fork(), bytesInRow, mostRows);
    }

    /** Returns the numbers in one piece, to be read at any index. */
    ByteBuffer joined() {
        if (joined == null) {
            joined = numbers.peek(count * bytesInRow);
        }
        return joined;
    }
}
