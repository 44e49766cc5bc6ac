package dev.coffer.internal.history;

import dev.coffer.Checksummed;
import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.internal.composite.Parts;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.HollowPart;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.memory.Container;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The past of a composite. Each container in it has a track of its own, so that it costs what
 * changed. The composite's copies then serve only for its plain fields and its other parts, and
 * their containers are <em>hollow</em>: they hold nothing, and throw at any use. A read by index
 * throws as it would on any empty container, since it has no time for a check of its own.
 *
 * <p>If the composite's own code turns out to use those, they are filled and the step is repeated.
 * From then on the composite is copied whole.
 */
@SuppressWarnings("ReferenceEquality")
final class CompositeTrack extends ObjectTrack {
    private boolean isHollow;

    CompositeTrack(Tracks all, Composite<?> live, Copier copier) {
        super(all, live, copier);
    }

    /** A first trial spares most composites that use their containers a change of mind later. */
    @Override
    void tryOut(Object emptyCopy) {
        List<Object> copies = new ArrayList<>(spareCopies);
        copies.add(emptyCopy);
        Composite<?> trial = (Composite<?>) newCopy();
        List<Runnable> holds = new ArrayList<>();
        forContainers(
                trial,
                (part, livePart) -> {
                    AbstractContainer<?> sample = ContainerTrack.coreOf(part);
                    int fixed = sample.isFixed() ? sample.capacity() : 0;
                    holds.add(() -> hold(livePart, sample.allocator()).promise(fixed));
                });
        isHollow = worksHollow(trial);
        if (isHollow) {
            holds.forEach(Runnable::run);
            copies.forEach(this::hollow);
        }
        super.tryOut(emptyCopy);
    }

    @Override
    Object newCopy() {
        Object copy = super.newCopy();
        if (isHollow) {
            hollow(copy);
        }
        return copy;
    }

    @Override
    boolean prepare(Object target, Object source) {
        try {
            return super.prepare(target, source);
        } catch (HollowPart | IndexOutOfBoundsException used) {
            fillIn(used);
            return super.prepare(target, source);
        }
    }

    @Override
    void copy(Object target, Object source) {
        try {
            super.copy(target, source);
        } catch (HollowPart | IndexOutOfBoundsException used) {
            fillIn(used, target);
            super.copy(target, source);
        }
    }

    @Override
    long checksumOf(@Nullable Version version) {
        try {
            return super.checksumOf(version);
        } catch (HollowPart | IndexOutOfBoundsException used) {
            fillIn(used);
            return super.checksumOf(version);
        }
    }

    @Override
    void release() {
        // The composite's own release may call those of its parts.
        spareCopies.forEach(this::reissueAll);
        reissueAll(blank);
        super.release();
        isHollow = false;
    }

    @Override
    void end() {
        super.end();
        listInnerParts((Composite<?>) live(), false);
    }

    /** Tells the history which objects a composite's copies cover, or that they no longer do. */
    void listInnerParts(Composite<?> composite, boolean areCovered) {
        List<Restorable<?>> parts = Parts.of(composite);
        for (int number = 0; number < parts.size(); number++) {
            Restorable<?> part = parts.get(number);
            if (isContainer(part)) {
                continue;
            }
            if (areCovered) {
                all.innerParts().put(part, new InnerPart(composite, number));
            } else {
                all.innerParts().remove(part);
            }
            if (part instanceof Composite<?> inner) {
                listInnerParts(inner, areCovered);
            }
        }
    }

    /**
     * Gives every copy its own containers, with the contents of its frame.
     *
     * @param others copies that are neither spare nor a version's just now
     */
    void fillIn(RuntimeException used, Object... others) {
        if (!isHollow) {
            throw used;
        }
        List<Object> copies = new ArrayList<>(spareCopies);
        copies.addAll(List.of(others));
        copies.add(blank);
        for (Version version = first; version != null; version = version.next) {
            long frame = version.frame;
            copies.add(version.copy);
            forContainers(version.copy, (part, livePart) -> fill(part, livePart, frame));
        }
        for (Object copy : copies) {
            reissueAll(copy);
            dropStandIns(copy);
        }
        isHollow = false;
    }

    private void fill(Restorable<?> part, Restorable<?> livePart, long frame) {
        reissue(part);
        if (all.find(livePart) instanceof ContainerTrack leaf) {
            Rebuilding.copyInto(part, leaf, leaf.versionAt(frame));
        }
    }

    private void reissueAll(@Nullable Object copy) {
        forContainers(copy, (part, livePart) -> reissue(part));
    }

    private static void reissue(Restorable<?> part) {
        AbstractContainer<?> core = ContainerTrack.coreOf(part);
        if (Tracking.isWithdrawn(core)) {
            Tracking.unhollow(core);
        }
    }

    private static void dropStandIns(@Nullable Object copy) {
        if (copy instanceof Composite<?> composite) {
            Parts.hollow(composite, new Checksummed[0]);
            Parts.of(composite).forEach(CompositeTrack::dropStandIns);
        }
    }

    private void hollow(Object copy) {
        hollow((Composite<?>) copy, (Composite<?>) live(), false);
    }

    private void hollow(Composite<?> copy, Composite<?> original, boolean isTrial) {
        Parts.checkAlike(copy, original);
        @Nullable Checksummed[] standIns = new Checksummed[Parts.of(copy).size()];
        for (int index = 0; index < standIns.length; index++) {
            Restorable<?> part = Parts.of(copy).get(index);
            Restorable<?> livePart = Parts.of(original).get(index);
            if (part == livePart) {
                // The factory shares it, so a copy must neither fill nor release it.
                standIns[index] = part;
            } else if (part instanceof Composite<?> inner) {
                hollow(inner, (Composite<?>) livePart, isTrial);
            } else if (isContainer(part)) {
                AbstractContainer<?> core = ContainerTrack.coreOf(part);
                if (!Tracking.isWithdrawn(core)) {
                    part.release();
                    Tracking.hollow(core);
                }
                standIns[index] = () -> isTrial ? 0 : all.checksumOf(livePart);
            }
        }
        Parts.hollow(copy, standIns);
    }

    /** Passes each container of a copy with its live counterpart, unless the factory shares it. */
    private void forContainers(
            @Nullable Object copy, BiConsumer<Restorable<?>, Restorable<?>> action) {
        if (copy instanceof Composite<?> composite) {
            forContainers(composite, (Composite<?>) live(), action);
        }
    }

    private static void forContainers(
            Composite<?> copy,
            Composite<?> original,
            BiConsumer<Restorable<?>, Restorable<?>> action) {
        Parts.checkAlike(copy, original);
        for (int index = 0; index < Parts.of(copy).size(); index++) {
            Restorable<?> part = Parts.of(copy).get(index);
            Restorable<?> livePart = Parts.of(original).get(index);
            if (part != livePart && part instanceof Composite<?> inner) {
                forContainers(inner, (Composite<?>) livePart, action);
            } else if (part != livePart && isContainer(part)) {
                action.accept(part, livePart);
            }
        }
    }

    private boolean worksHollow(Composite<?> trial) {
        hollow(trial, (Composite<?>) live(), true);
        try {
            copier.copy(trial, live());
            copier.copy(trial, trial);
            trial.checksum();
        } catch (HollowPart | IndexOutOfBoundsException used) {
            return false;
        } catch (RuntimeException unrelated) {
            // A save or a checksum will meet the same, and report it.
        } finally {
            reissueAll(trial);
            trial.release();
        }
        return true;
    }

    private static boolean isContainer(Restorable<?> part) {
        return part instanceof Container || part instanceof StringPool;
    }
}
