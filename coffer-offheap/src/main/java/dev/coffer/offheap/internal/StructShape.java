package dev.coffer.offheap.internal;

import dev.coffer.internal.save.CellType;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.Matching;
import dev.coffer.internal.save.SavedColumn;
import dev.coffer.internal.save.SavedRows;
import dev.coffer.save.LoadOptions;
import java.lang.foreign.AddressLayout;
import java.lang.foreign.GroupLayout;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemoryLayout.PathElement;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SequenceLayout;
import java.lang.foreign.StructLayout;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A struct's layout, flattened to its values. Padding has no part in equality or checksums. */
public final class StructShape {
    public static final int MAX_BYTES = 1 << 16;

    public final StructLayout struct;
    public final int stride;

    private final List<Member> members = new ArrayList<>();

    private record Member(String name, long offset, ValueLayout layout) {
        CellType cellType() {
            return switch (layout) {
                case ValueLayout.OfBoolean _ -> CellType.BYTE;
                case AddressLayout _ -> CellType.LONG;
                default -> CellType.of(layout.carrier());
            };
        }
    }

    public StructShape(StructLayout struct) {
        this.struct = struct;
        this.stride = strideOf(struct);
        flatten(struct, "", 0);
    }

    /** Returns the size, padded to the alignment so that every struct of a list is aligned. */
    public static int strideOf(StructLayout struct) {
        long stride =
                Math.ceilDiv(struct.byteSize(), struct.byteAlignment()) * struct.byteAlignment();
        if (stride < 1 || stride > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "a struct must have from 1 to " + MAX_BYTES + " bytes, not " + stride);
        }
        return (int) stride;
    }

    /**
     * The offset alone would not do: a nested layout shares it with its first value, and a union's
     * members with each other.
     */
    public static int offsetOf(StructLayout struct, Class<?> type, PathElement... path) {
        int offset = Math.toIntExact(struct.byteOffset(path));
        MemoryLayout member = struct;
        for (PathElement step : path) {
            member =
                    member instanceof SequenceLayout sequence
                            ? sequence.elementLayout()
                            : member.select(step);
        }
        if (!(member instanceof ValueLayout value) || value.carrier() != type) {
            throw new IllegalArgumentException(
                    "the member "
                            + member
                            + " of "
                            + struct
                            + " is no "
                            + type
                            + ": use the field class of its type");
        }
        return offset;
    }

    public static void checkField(StructLayout struct, int offset, int fieldStride, Class<?> type) {
        if (fieldStride != strideOf(struct) || !hasValueAt(struct, offset, type)) {
            throw new IllegalArgumentException(
                    "the member at "
                            + offset
                            + " of "
                            + struct
                            + " is no "
                            + type
                            + ", or the stride is not "
                            + fieldStride
                            + ": make fields with of()");
        }
    }

    public int memberCount() {
        return members.size();
    }

    /** Returns a member's value as bits, the same for all NaNs. */
    public long bitsOf(int number, Span structs, int index) {
        MemorySegment memory = structs.memory;
        Member member = members.get(number);
        long at = structs.start + (long) index * stride + member.offset;
        return switch (member.layout) {
            case ValueLayout.OfFloat _ ->
                    Float.floatToIntBits(memory.get(ValueLayout.JAVA_FLOAT_UNALIGNED, at));
            case ValueLayout.OfDouble _ ->
                    Double.doubleToLongBits(memory.get(ValueLayout.JAVA_DOUBLE_UNALIGNED, at));
            case ValueLayout.OfByte _, ValueLayout.OfBoolean _ ->
                    memory.get(ValueLayout.JAVA_BYTE, at);
            case ValueLayout.OfShort _ -> memory.get(ValueLayout.JAVA_SHORT_UNALIGNED, at);
            case ValueLayout.OfChar _ -> memory.get(ValueLayout.JAVA_CHAR_UNALIGNED, at);
            case ValueLayout.OfInt _ -> memory.get(ValueLayout.JAVA_INT_UNALIGNED, at);
            default -> memory.get(ValueLayout.JAVA_LONG_UNALIGNED, at);
        };
    }

    /**
     * Writes the first structs as rows. Bits go as they are, since a union may read them otherwise.
     */
    public void save(Span structs, int count, Encoder out) {
        out.rows("structs", count, members.size());
        for (int number = 0; number < members.size(); number++) {
            out.column(members.get(number).name, members.get(number).cellType());
        }
        MemorySegment memory = structs.memory;
        for (int index = 0; index < count; index++) {
            for (int number = 0; number < members.size(); number++) {
                Member member = members.get(number);
                long at = structs.start + (long) index * stride + member.offset;
                switch ((int) member.layout.byteSize()) {
                    case Byte.BYTES -> out.cell(memory.get(ValueLayout.JAVA_BYTE, at));
                    case Short.BYTES -> out.cell(memory.get(ValueLayout.JAVA_SHORT_UNALIGNED, at));
                    case Integer.BYTES -> out.cell(memory.get(ValueLayout.JAVA_INT_UNALIGNED, at));
                    default -> out.cell(memory.get(ValueLayout.JAVA_LONG_UNALIGNED, at));
                }
            }
        }
    }

    /** Fills structs of zeros from saved rows, member by member. */
    public void load(Span structs, SavedRows rows, LoadOptions options) {
        int[] sources =
                Matching.of(
                        rows.columns().stream().map(column -> column.name).toList(),
                        members.stream().map(Member::name).toList(),
                        "member",
                        options);
        for (int number = 0; number < sources.length; number++) {
            if (sources[number] >= 0) {
                Member member = members.get(number);
                load(structs, member, rows.columns().get(sources[number]).as(member.cellType()));
            }
        }
    }

    private void load(Span structs, Member member, SavedColumn saved) {
        MemorySegment memory = structs.memory;
        for (int index = 0; index < saved.count; index++) {
            long at = structs.start + (long) index * stride + member.offset;
            switch ((int) member.layout.byteSize()) {
                case Byte.BYTES -> memory.set(ValueLayout.JAVA_BYTE, at, saved.byteAt(index));
                case Short.BYTES ->
                        memory.set(ValueLayout.JAVA_SHORT_UNALIGNED, at, saved.shortAt(index));
                case Integer.BYTES ->
                        memory.set(ValueLayout.JAVA_INT_UNALIGNED, at, saved.intAt(index));
                default -> memory.set(ValueLayout.JAVA_LONG_UNALIGNED, at, saved.longAt(index));
            }
        }
    }

    /** Returns one struct as {@code {x=1.0, colour=255}}. */
    public String describe(Span structs, int index) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int number = 0; number < members.size(); number++) {
            long bits = bitsOf(number, structs, index);
            String value =
                    switch (members.get(number).layout) {
                        case ValueLayout.OfFloat _ ->
                                Float.toString(Float.intBitsToFloat((int) bits));
                        case ValueLayout.OfDouble _ ->
                                Double.toString(Double.longBitsToDouble(bits));
                        default -> Long.toString(bits);
                    };
            text.add(members.get(number).name + "=" + value);
        }
        return text.toString();
    }

    /** It descends to the offset, so that a field of a long sequence costs no walk of that. */
    private static boolean hasValueAt(MemoryLayout layout, long offset, Class<?> type) {
        if (offset < 0 || offset >= layout.byteSize()) {
            return false;
        }
        if (layout instanceof SequenceLayout sequence) {
            MemoryLayout element = sequence.elementLayout();
            return hasValueAt(element, offset % element.byteSize(), type);
        }
        if (layout instanceof GroupLayout group) {
            long within = offset;
            for (MemoryLayout member : group.memberLayouts()) {
                if (hasValueAt(member, within, type)) {
                    return true;
                }
                within -= stepOver(member, group);
            }
        }
        return layout instanceof ValueLayout value && offset == 0 && value.carrier() == type;
    }

    /** The members of a union all lie at its start. */
    private static long stepOver(MemoryLayout member, GroupLayout group) {
        return group instanceof StructLayout ? member.byteSize() : 0;
    }

    private void flatten(MemoryLayout layout, String name, long offset) {
        if (layout instanceof ValueLayout value) {
            if (value.order() != ByteOrder.nativeOrder()) {
                throw new IllegalArgumentException(
                        "the member "
                                + name
                                + " is not in this machine's byte order: leave out withOrder()");
            }
            members.add(new Member(name, offset, value));
        } else if (layout instanceof SequenceLayout sequence && sequence.byteSize() > 0) {
            for (int index = 0; index < sequence.elementCount(); index++) {
                flatten(
                        sequence.elementLayout(),
                        name + "[" + index + "]",
                        offset + index * sequence.elementLayout().byteSize());
            }
        } else if (layout instanceof GroupLayout group) {
            long at = offset;
            for (int index = 0; index < group.memberLayouts().size(); index++) {
                MemoryLayout member = group.memberLayouts().get(index);
                String own = member.name().orElse(Integer.toString(index));
                flatten(member, name.isEmpty() ? own : name + "." + own, at);
                at += stepOver(member, group);
            }
        }
    }
}
