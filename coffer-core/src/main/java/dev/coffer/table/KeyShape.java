package dev.coffer.table;

import dev.coffer.hash.Hashing;
import dev.coffer.internal.Failures;
import dev.coffer.internal.SortableBits;
import dev.coffer.internal.ValueKeys;
import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns of an index's key, and how to hash and compare them.
 *
 * <p>What is searched for travels as {@code (bits, probe, moreBits, more)}, so that nothing is
 * boxed and a search writes nothing. The first two are one of these:
 *
 * <ul>
 *   <li>a null probe: the first column's primitive, in the bits;
 *   <li>{@link #ROW}: the whole key of the row whose position is in the bits;
 *   <li>a {@link Key}: the values in it;
 *   <li>any other object: the first column's value.
 * </ul>
 *
 * <p>{@code more} is null unless a look-up gave two values. It is then the second value, or {@link
 * #NUMBER} if that was a primitive. A primitive column reads only {@code moreBits}.
 */
@SuppressWarnings("ReferenceEquality")
final class KeyShape {
    static final Object ROW = new Object();
    static final Object NUMBER = new Object();

    private static final long ODD = 0x9e3779b97f4a7c15L;

    final KeyedIndex index;
    final Column[] columns;
    final Column first;
    final boolean hasObjects;

    /** Whether the key is one primitive, which its bits then stand for exactly. */
    final boolean isPrimitive;

    /** Whether the first column's bits fit an {@code int}. */
    final boolean startsNarrow;

    /** All ones if the first column's order is reversed. */
    final long flip;

    /** Whether a {@linkplain #prefixAt prefix} has the second column in it too. */
    final boolean isPaired;

    /** The second column if {@link #isPaired}, and otherwise the first. */
    private final Column second;

    private final long secondFlip;

    /** Keeps a double's high half. Its bits are far beyond the range of an int. */
    private final int secondShift;

    private final KeyRule[] rules;

    KeyShape(KeyedIndex index, KeyPart[] parts, boolean hashed) {
        if (parts.length == 0) {
            throw new IllegalArgumentException("an index needs at least one column");
        }
        this.index = index;
        this.rules = Stream.of(parts).map(KeyRule::of).toArray(KeyRule[]::new);
        this.columns = Stream.of(rules).map(KeyRule::column).toArray(Column[]::new);
        checkRules(rules, index.table, hashed);
        if (Stream.of(columns).distinct().count() < columns.length) {
            throw new IllegalArgumentException(
                    "a column is in the key " + this + " twice: name each once");
        }
        this.first = columns[0];
        this.hasObjects = Stream.of(columns).anyMatch(column -> column.kind == Column.Kind.OBJECT);
        this.isPrimitive = columns.length == 1 && !hasObjects;
        this.startsNarrow = first instanceof IntColumn || first instanceof FloatColumn;
        this.flip = rules[0].reversed() ? -1 : 0;
        this.isPaired = startsNarrow && columns.length > 1 && columns[1].kind != Column.Kind.OBJECT;
        this.second = columns[isPaired ? 1 : 0];
        this.secondFlip = isPaired && rules[1].reversed() ? -1 : 0;
        this.secondShift = second instanceof DoubleColumn ? Integer.SIZE : 0;
    }

    /** Returns the same key over another table's columns. */
    KeyPart[] partsIn(Schema other) {
        return Stream.of(rules)
                .map(rule -> rule.on((Column) other.parts[rule.column().ordinal]))
                .toArray(KeyPart[]::new);
    }

    boolean isLike(KeyShape other) {
        boolean alike = rules.length == other.rules.length;
        for (int part = 0; alike && part < rules.length; part++) {
            alike = rules[part].isLike(other.rules[part]);
        }
        return alike;
    }

    boolean covers(Column column) {
        for (Column own : columns) {
            if (own == column) {
                return true;
            }
        }
        return false;
    }

    /** An object always counts as changed, since it may have been changed in place. */
    boolean isChangedBy(Values values, int position) {
        for (Column column : columns) {
            if (values.given[column.ordinal]
                    && (column.kind == Column.Kind.OBJECT
                            || values.bits[column.ordinal] != column.bitsAt(position))) {
                return true;
            }
        }
        return false;
    }

    /** Returns the bits of a look-up's first or second value, or throws if it suits no column. */
    long bitsFor(int part, long key) {
        Column column = columnFor(part);
        return column.kind == Column.Kind.WHOLE ? key : bitsFor(column, (double) key, "a number");
    }

    long bitsFor(int part, double key) {
        return bitsFor(columnFor(part), key, "a floating-point number");
    }

    /** Returns the bits of a look-up's only argument, which may be a {@link Key}. */
    long bitsFor(Object key) {
        Objects.requireNonNull(key, "null keys are refused");
        return probeFor(key) != null ? 0 : bitsFor(0, key);
    }

    long bitsFor(int part, Object key) {
        Column column = columnFor(part);
        if (Objects.requireNonNull(key, "null keys are refused") instanceof Key) {
            throw new IllegalArgumentException(
                    index.name() + " was asked for a Key and another value: pass the Key alone");
        }
        if (column.kind == Column.Kind.OBJECT) {
            return 0;
        }
        if (key instanceof Float || key instanceof Double) {
            return bitsFor(part, ((Number) key).doubleValue());
        }
        if (key instanceof Integer
                || key instanceof Long
                || key instanceof Short
                || key instanceof Byte) {
            return bitsFor(part, ((Number) key).longValue());
        }
        throw wrongType(column, "a " + key.getClass().getName());
    }

    @Nullable Object probeFor(Object key) {
        if (key instanceof Key values) {
            checkKey(values);
            return key;
        }
        return first.kind == Column.Kind.OBJECT ? key : null;
    }

    /** Returns how many of the key's columns a probe has. */
    int partsIn(@Nullable Object probe, @Nullable Object more) {
        if (more != null) {
            return 2;
        }
        return probe == ROW ? columns.length : probe instanceof Key key ? key.values.count : 1;
    }

    /**
     * Returns a number in the order of the first column; the same for all if that holds objects.
     */
    long headAt(int position) {
        return first.bitsAt(position) ^ flip;
    }

    long headOf(long bits, @Nullable Object probe) {
        return bitsOf(first, bits, probe) ^ flip;
    }

    /**
     * Returns a number that never falls as the key rises. It is the head, or if {@link #isPaired}
     * the head in the high half and as much of the second column as fits in the low.
     */
    long prefixAt(int position) {
        return isPaired
                ? pair(headAt(position), tailOf(second.bitsAt(position)))
                : headAt(position);
    }

    static long pair(long head, int tail) {
        return (head << Integer.SIZE) + ((long) tail - Integer.MIN_VALUE);
    }

    /** Returns the prefix of a probe, which if {@link #isPaired} must have two columns. */
    long prefixOf(long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        long head = headOf(bits, probe);
        return isPaired ? pair(head, tailOf(bitsOf(1, bits, probe, moreBits, more))) : head;
    }

    /** Returns whether only keys that are equal in so many columns can have a prefix. */
    boolean isExact(long prefix, int parts) {
        if (!isPaired) {
            return parts == 1 && first.kind != Column.Kind.OBJECT;
        }
        // The two ends of the low half also stand for all that lies beyond them.
        return parts == 2 && secondShift == 0 && (int) prefix != 0 && (int) prefix != -1;
    }

    /** Compares a row's key with a probe, as far as the probe goes. */
    int compare(
            int position, long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        for (int part = 0, parts = partsIn(probe, more); part < parts; part++) {
            Column column = columns[part];
            int order =
                    column.kind == Column.Kind.OBJECT
                            ? compareObjects(
                                    rules[part],
                                    objectAt(column, position),
                                    objectOf(part, bits, probe, more))
                            : Long.compare(
                                    column.bitsAt(position),
                                    bitsOf(part, bits, probe, moreBits, more));
            if (order != 0) {
                return (order < 0) == rules[part].reversed() ? 1 : -1;
            }
        }
        return 0;
    }

    boolean matches(
            int position, long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        for (int part = 0; part < columns.length; part++) {
            Column column = columns[part];
            if (column.kind == Column.Kind.OBJECT
                    ? !equal(
                            rules[part],
                            objectOf(part, bits, probe, more),
                            objectAt(column, position))
                    : column.bitsAt(position) != bitsOf(part, bits, probe, moreBits, more)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Hashes a whole key under an odd seed. The seed enters before each column, or a difference in
     * one could be cancelled by the next under every seed.
     */
    int hash(long bits, @Nullable Object probe, long moreBits, @Nullable Object more, long seed) {
        long hash = 1;
        for (int part = 0; part < columns.length; part++) {
            Column column = columns[part];
            hash =
                    mix(
                            hash * seed,
                            column.kind == Column.Kind.OBJECT
                                    ? codeOf(rules[part], objectOf(part, bits, probe, more), seed)
                                    : bitsOf(part, bits, probe, moreBits, more));
        }
        return finish(hash);
    }

    /** Does {@link #hash(long, Object, long, Object, long)} for a key that is one primitive. */
    static int hash(long bits, long seed) {
        return finish(mix(seed, bits));
    }

    /** Does {@link #hash(long, Object, long, Object, long)} for a key that is two primitives. */
    static int hash(long bits, long moreBits, long seed) {
        return finish(mix(mix(seed, bits) * seed, moreBits));
    }

    /**
     * Refuses a key that could never be ordered, even while there is no other to compare it with.
     */
    void checkOrderable(int position) {
        for (KeyRule rule : rules) {
            if (rule.column().kind == Column.Kind.OBJECT) {
                Object value = objectAt(rule.column(), position);
                if (rule.comparator() == null && !(value instanceof Comparable)) {
                    throw new ClassCastException(
                            value.getClass().getName()
                                    + " is not Comparable: index the column by orderedBy()");
                }
            }
        }
    }

    /** Returns a row's key as {@code (x=1, y=2)}. */
    String describe(int position) {
        return Stream.of(columns)
                .map(column -> column.name() + "=" + Failures.describe(column.boxedAt(position)))
                .collect(Collectors.joining(", ", "(", ")"));
    }

    @Override
    public String toString() {
        return Stream.of(rules).map(KeyRule::toString).collect(Collectors.joining(", ", "(", ")"));
    }

    private static void checkRules(KeyRule[] rules, Table table, boolean hashed) {
        for (KeyRule rule : rules) {
            rule.column().checkBelongsTo(table);
            if (hashed ? rule.reversed() || rule.comparator() != null : rule.hashing() != null) {
                throw new IllegalArgumentException(
                        rule.column().name()
                                + (hashed
                                        ? " has an order, which a hash index cannot use"
                                        : " has a hashing, which only a hash index can use")
                                + ": pass the plain column");
            }
        }
    }

    /** Returns the nearest int to the second column's value, in the key's order. */
    private int tailOf(long secondBits) {
        long ordered = (secondBits ^ secondFlip) >> secondShift;
        return (int) (ordered == (int) ordered ? ordered : ordered >> 63 ^ Integer.MAX_VALUE);
    }

    private Column columnFor(int part) {
        if (part == 0) {
            return first;
        }
        if (columns.length == 1) {
            throw new IllegalArgumentException(
                    index.name() + " was asked for two values, but has one column: pass one value");
        }
        return columns[part];
    }

    private long bitsFor(Column column, double key, String what) {
        if (column.kind != Column.Kind.FLOATING) {
            throw wrongType(column, what);
        }
        return column instanceof FloatColumn
                ? SortableBits.ofFloat((float) key)
                : SortableBits.ofDouble(key);
    }

    private IllegalArgumentException wrongType(Column column, String what) {
        return new IllegalArgumentException(
                index.name()
                        + " was asked for "
                        + what
                        + ", but "
                        + column.name()
                        + " is of class "
                        + column.getClass().getSimpleName()
                        + ": pass a key of that column's type");
    }

    private void checkKey(Key key) {
        if (key.shape != this) {
            throw new IllegalArgumentException(
                    "this key is for "
                            + key.shape.index.name()
                            + ", not "
                            + index.name()
                            + ": get one from that index's newKey()");
        }
        for (int part = 0; part < Math.max(key.values.count, 1); part++) {
            if (!key.values.given[columns[part].ordinal]) {
                throw new IllegalArgumentException(
                        "this key for "
                                + index.name()
                                + " lacks "
                                + columns[part].name()
                                + ": set that column too");
            }
        }
    }

    @SuppressWarnings("unchecked") // Natural order casts as the JDK does.
    private int compareObjects(KeyRule rule, Object a, Object b) {
        int seen = index.version();
        Comparator<Object> comparator = rule.comparator();
        int order =
                comparator == null
                        ? ((Comparable<Object>) a).compareTo(b)
                        : comparator.compare(a, b);
        index.checkUnchangedSince(seen);
        return order;
    }

    private boolean equal(KeyRule rule, Object a, Object b) {
        int seen = index.version();
        boolean equal = a == b || hashingOf(rule).equal(a, b);
        index.checkUnchangedSince(seen);
        return equal;
    }

    /**
     * What {@link ValueKeys} can read hashes by its whole content, so none can be made to collide.
     */
    private long codeOf(KeyRule rule, Object value, long seed) {
        Hashing<?> hashing = hashingOf(rule);
        boolean caseBlind = hashing == Hashing.caseBlind();
        if (caseBlind
                ? value instanceof String
                : hashing == Hashing.natural() && ValueKeys.isReadable(value)) {
            return ValueKeys.seededHash(value, caseBlind, seed);
        }
        int seen = index.version();
        int code = hashingOf(rule).hash(value);
        index.checkUnchangedSince(seen);
        return code;
    }

    private static Hashing<Object> hashingOf(KeyRule rule) {
        return Objects.requireNonNullElse(rule.hashing(), Hashing.natural());
    }

    private long bitsOf(
            int part, long bits, @Nullable Object probe, long moreBits, @Nullable Object more) {
        return more != null && part == 1 ? moreBits : bitsOf(columns[part], bits, probe);
    }

    private static long bitsOf(Column column, long bits, @Nullable Object probe) {
        if (probe == ROW) {
            return column.bitsAt((int) bits);
        }
        return probe instanceof Key key ? key.values.bits[column.ordinal] : bits;
    }

    private Object objectOf(int part, long bits, @Nullable Object probe, @Nullable Object more) {
        if (more != null && part == 1) {
            return more;
        }
        Column column = columns[part];
        if (probe == ROW) {
            return objectAt(column, (int) bits);
        }
        return Objects.requireNonNull(
                probe instanceof Key key ? key.values.objects[column.ordinal] : probe,
                "null keys are refused");
    }

    private static Object objectAt(Column column, int position) {
        return Objects.requireNonNull(column.objectAt(position), "null keys are refused");
    }

    private static int finish(long mixed) {
        // Without this round, keys that differ only in their high bits cluster under some seeds.
        long hash = mixed * ODD;
        return (int) (((hash ^ hash >>> 29) * ODD) >>> 32);
    }

    private static long mix(long hash, long value) {
        long product = (hash ^ value) * ODD;
        return product ^ product >>> 32;
    }
}
