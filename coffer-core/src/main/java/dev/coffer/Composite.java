package dev.coffer;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.internal.composite.Parts;
import dev.coffer.internal.composite.Rounds;
import dev.coffer.internal.composite.Viewpoint;
import dev.coffer.internal.marks.Advice;
import dev.coffer.internal.marks.StaysBehind;
import dev.coffer.internal.marks.Tripwire;
import java.io.NotSerializableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * State that is made of containers or other {@link Restorable} parts, and so can be copied, rolled
 * back and released as one. Choose it for a class that must exist twice, such as a world and its
 * imagined future.
 *
 * <pre>{@code
 * final class World extends Composite<World> {
 *     final IntList gold = part(new IntList());
 *     final LongIntMap health = part(new LongIntMap());
 * }
 * }</pre>
 *
 * <p>The protected method {@code part} declares a part, and returns it. Every object of the class
 * must declare the same parts in the same order. To cover plain fields too, override {@link
 * #copyFrom} and {@link #checksum}, and call these. To save those too, implement {@code Savable}.
 * Nothing here allocates but {@code part}.
 *
 * <p>In a {@code History}, each container costs what changed. But if an override reads a container
 * of the other composite, or {@code checksum} reads one directly, every save copies them all.
 *
 * @param <T> the extending class
 */
@StaysBehind
public abstract class Composite<T extends Composite<T>> implements Restorable<T> {
    /** A copy made field by field would have other containers in its fields than in its list. */
    @SuppressWarnings("unused")
    private final Object tripwire =
            new Tripwire("a Composite cannot be copied field by field. " + StaysBehind.USE_SAVES);

    private final List<Restorable<?>> parts = new ArrayList<>();
    private final List<@Nullable String> names = new ArrayList<>();

    /** In a history's snapshot: for each container, what gives its checksum in its place. */
    private @Nullable Checksummed[] standIns = {};

    static {
        Parts.reachThrough(
                new Parts() {
                    @Override
                    protected void setStandIns(
                            Composite<?> composite, @Nullable Checksummed[] standIns) {
                        composite.standIns = standIns;
                    }

                    @Override
                    protected List<Restorable<?>> partsOf(Composite<?> composite) {
                        return composite.parts;
                    }

                    @Override
                    protected List<@Nullable String> namesOf(Composite<?> composite) {
                        return composite.names;
                    }
                });
    }

    /** Starts with no parts. */
    protected Composite() {}

    /** Declares a part, and returns it. */
    protected final <P extends Restorable<P>> P part(P part) {
        parts.add(Objects.requireNonNull(part, "part"));
        names.add(null);
        part.placedAt(0, parts.size() - 1);
        return part;
    }

    /**
     * Declares a part under the name that saves know it by, and returns it. A later version of the
     * class may then add, drop or reorder parts, and still load the old saves.
     */
    protected final <P extends Restorable<P>> P part(String name, P part) {
        if (name.isEmpty() || names.contains(name)) {
            throw new IllegalArgumentException(
                    "each part needs a name of its own, but got \"" + name + "\"");
        }
        part(part);
        names.set(names.size() - 1, name);
        return part;
    }

    @Override
    public void placedAt(int level, int place) {
        for (int index = 0; index < parts.size(); index++) {
            parts.get(index).placedAt(level + 1, place);
        }
    }

    /** Copies every part, or throws and changes none. */
    @Override
    public void copyFrom(T source) {
        prepareCopyFrom(source);
        for (int index = 0; index < parts.size(); index++) {
            if (isCopied(index, source)) {
                target(index).copyFrom(partOf(source, index));
            }
        }
    }

    @Override
    public void prepareCopyFrom(T source) {
        Parts.checkAlike(this, source);
        int round = 0;
        while (Rounds.needAnother(prepareParts(source), round, parts.size(), getClass())) {
            round++;
        }
    }

    @Override
    public long checksum() {
        Viewpoint view = Viewpoint.current();
        long checksum = Checksum.START;
        for (int index = 0; index < parts.size(); index++) {
            Checksummed standIn = standInFor(index);
            Checksummed part = standIn == null ? parts.get(index) : standIn;
            checksum =
                    Checksum.add(checksum, view == null ? part.checksum() : view.checksumOf(part));
        }
        return checksum;
    }

    @Override
    public long storageBytes() {
        long bytes = 0;
        for (int index = 0; index < parts.size(); index++) {
            bytes += parts.get(index).storageBytes();
        }
        return bytes;
    }

    @Override
    public void release() {
        for (int index = 0; index < parts.size(); index++) {
            if (standInFor(index) == null) {
                parts.get(index).release();
            }
        }
    }

    /** Refuses Java serialization, which would give back a subclass's fields and no parts. */
    protected Object writeReplace() throws NotSerializableException {
        throw new NotSerializableException(Advice.forClass(getClass()));
    }

    /** Returns whether that took storage. */
    private boolean prepareParts(Composite<T> source) {
        boolean tookStorage = false;
        for (int index = 0; index < parts.size(); index++) {
            if (isCopied(index, source)) {
                long before = parts.get(index).storageBytes();
                target(index).prepareCopyFrom(partOf(source, index));
                tookStorage |= parts.get(index).storageBytes() != before;
            }
        }
        return tookStorage;
    }

    private boolean isCopied(int index, Composite<T> source) {
        return standInFor(index) == null && source.standInFor(index) == null;
    }

    private @Nullable Checksummed standInFor(int index) {
        return index < standIns.length ? standIns[index] : null;
    }

    @SuppressWarnings("unchecked") // checkAlike has seen that the source's part is of its class.
    private Restorable<Object> target(int index) {
        return (Restorable<Object>) parts.get(index);
    }

    private static Object partOf(Composite<?> source, int index) {
        return source.parts.get(index);
    }

    @JsonValue
    private Object jsonForm() {
        throw Advice.refusal(this);
    }
}
