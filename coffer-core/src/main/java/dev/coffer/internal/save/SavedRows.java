package dev.coffer.internal.save;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Rows of typed cells, as a save has them. The numbers stay in its bytes until they are read. */
public final class SavedRows {
    public final int count;

    final Loading load;
    final ByteBuffer numbers;
    final @Nullable Object[] objects;

    private final List<SavedColumn> columns = new ArrayList<>();

    SavedRows(
            Loading load,
            int count,
            String[] names,
            CellType[] types,
            ByteBuffer numbers,
            int start,
            @Nullable Object[] objects) {
        this.load = load;
        this.count = count;
        this.numbers = numbers;
        this.objects = objects;
        int bytesInRow = 0;
        int objectsInRow = 0;
        for (CellType type : types) {
            bytesInRow += type.bytes;
            objectsInRow += type == CellType.OBJECT ? 1 : 0;
        }
        for (int column = 0, nextByte = start, nextObject = 0; column < types.length; column++) {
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
}
