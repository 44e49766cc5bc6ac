package dev.coffer.internal.storage;

import dev.coffer.internal.Failures;
import dev.coffer.internal.save.Codecs;
import dev.coffer.internal.save.Encoder;
import dev.coffer.internal.save.MissingCodec;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.memory.ArrayAllocator;
import dev.coffer.memory.Budget;
import dev.coffer.save.Codec;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What saving and loading have in common for all containers: codecs, guards and storage. */
public final class Saving {
    /** One object, since a {@link Storage} has room for only one more reference. */
    record CodecPair(Codec<?> keys, Codec<?> values) {}

    private Saving() {}

    public static Codec<?> keyCodec(AbstractContainer<?> container) {
        CodecPair codecs = container.storage.codecs;
        return codecs == null ? Codecs.NO_KEY_CODEC : codecs.keys;
    }

    /** Returns the codec of the values, or of the elements of a container that has no keys. */
    public static Codec<?> valueCodec(AbstractContainer<?> container) {
        CodecPair codecs = container.storage.codecs;
        return codecs == null ? Codecs.NO_CODEC : codecs.values;
    }

    public static void setKeyCodec(AbstractContainer<?> container, Codec<?> codec) {
        container.checkWritable();
        container.beforeRewrite();
        container.ownStorage().codecs =
                new CodecPair(Objects.requireNonNull(codec, "codec"), valueCodec(container));
    }

    public static void setValueCodec(AbstractContainer<?> container, Codec<?> codec) {
        container.checkWritable();
        container.beforeRewrite();
        container.ownStorage().codecs =
                new CodecPair(keyCodec(container), Objects.requireNonNull(codec, "codec"));
    }

    /** Ends an {@code emptyCopy}. */
    public static <C extends AbstractContainer<C>> C withCodecsOf(C source, C copy) {
        if (source.storage.codecs != null) {
            copy.ownStorage().codecs = source.storage.codecs;
        }
        return copy;
    }

    /** Words a comparator for a save, which can tell only whether there is one. */
    public static String orderOf(@Nullable Object comparator) {
        return comparator == null ? "natural" : "a comparator's";
    }

    public static @Nullable String givenName(AbstractContainer<?> container) {
        return container.storage.name;
    }

    public static void save(AbstractContainer<?> container, Encoder out) {
        if (container.isBusy()) {
            throw Failures.savedWhileBusy(container.name());
        }
        outline(container, out);
    }

    /** Does {@link #save} also for a container that a history has locked, to show its past. */
    public static void outline(AbstractContainer<?> container, Encoder out) {
        long seen = container.version();
        try {
            container.saveState(out);
        } catch (MissingCodec missing) {
            boolean hasTwo = container.getClass().getTypeParameters().length == 2;
            throw missing.in(
                    container.name(),
                    !hasTwo ? "setCodec" : missing.isOfKey ? "setKeyCodec" : "setValueCodec");
        }
        container.checkVersion(seen);
        out.end();
    }

    /**
     * Returns a validated container with the saved state and a target's rules. It is charged to no
     * budget of the user's, since a load must fit wherever a copy would.
     *
     * @param cleanUps takes what must be run once the copy has served, last first
     */
    public static <C extends AbstractContainer<C>> C loadCopy(
            SavedNode in, AbstractContainer<C> container, List<Runnable> cleanUps) {
        @SuppressWarnings("unchecked") // A container's type argument is its own class.
        C target = (C) container;
        C copy = target.emptyCopyOn(target.storage.openScratch(cleanUps));
        if (target.storage instanceof ExternalStorage) {
            cleanUps.add(copy::release);
        }
        copy.loadState(in, target);
        if (!in.takeSoundMark()) {
            copy.validate();
        }
        return copy;
    }

    /** Throws unless a target may have a capacity, and the load may take as much for its copy. */
    public static void admit(SavedNode in, AbstractContainer<?> target, long capacity) {
        Refusal.unless(capacity <= target.layout().maxCapacity(), "no container is that large");
        target.storage.admit(target, capacity);
        long bytes = target.layout().bytesFor((int) capacity);
        if (capacity > target.reserved) {
            checkBudget(target, bytes - target.storageBytes());
        }
        in.load.claim(bytes);
    }

    /** Does {@link #admit}, and gives the copy that capacity. */
    public static void makeRoom(
            SavedNode in, AbstractContainer<?> target, AbstractContainer<?> copy, long capacity) {
        admit(in, target, capacity);
        copy.setCapacity((int) capacity);
    }

    /** Returns whether a target may take a loaded copy's arrays, which spares it a copy. */
    public static boolean canAdopt(Object target, Object copy) {
        return target instanceof AbstractContainer<?> mine
                && copy instanceof AbstractContainer<?> theirs
                && !mine.isFixed()
                && mine.allocator().equals(ArrayAllocator.plain())
                && mine.reserved < theirs.reserved;
    }

    @SuppressWarnings("unchecked") // They are of one class.
    public static <C extends AbstractContainer<C>> void adopt(Object target, Object copy) {
        ((C) target).swap((C) copy);
    }

    /** A pool or an off-heap allocator may hold idle bytes, which its budget counts as in use. */
    private static void checkBudget(AbstractContainer<?> target, long moreBytes) {
        Budget budget = target.allocator().budget();
        if (budget != null
                && moreBytes
                        > (target.allocator() instanceof Budget
                                ? budget.availableBytes()
                                : budget.limit())) {
            // This runs the budget's handlers, and throws its own exception if they cannot help.
            budget.charge(moreBytes);
            budget.credit(moreBytes);
        }
    }
}
