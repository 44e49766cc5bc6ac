package dev.coffer.internal.history;

import dev.coffer.Checksummed;
import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.internal.composite.Parts;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.HollowPart;
import dev.coffer.internal.storage.Tracking;
import dev.coffer.memory.Container;
import dev.coffer.memory.MemorySource;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The past of a composite. Each container in it has a track of its own, so that it costs what
 * changed. The composite's copies then serve only for its plain fields and its other parts, and
 * their containers are <em>hollow</em>: they hold nothing, and throw at any use.
 *
 * <p>If the composite's own {@code copyFrom} or {@code checksum} turns out to use those, it is
 * copied whole instead.
 */
final class CompositeTrack extends ObjectTrack {
    private final List<Track> leaves = new ArrayList<>();
    private boolean hasChosen;
    private boolean isHollow;

    CompositeTrack(Tracks all, Composite<?> live, Copier copier) {
        super(all, live, copier);
    }

    @Override
    Object newCopy() {
        Composite<?> copy = (Composite<?>) super.newCopy();
        if (!hasChosen) {
            // The first copy says where the containers' snapshots come from, and serves as a trial.
            List<MemorySource> allocators = new ArrayList<>();
            List<Restorable<?>> containers = new ArrayList<>();
            hollow(copy, (Composite<?>) live(), allocators, containers);
            isHollow = worksHollow(copy);
            trackAll(containers, allocators);
            hasChosen = true;
            if (!isHollow) {
                copy.release();
                return super.newCopy();
            }
        } else if (isHollow) {
            hollow(copy, (Composite<?>) live(), new ArrayList<>(), new ArrayList<>());
        }
        return copy;
    }

    @Override
    void release() {
        super.release();
        hasChosen = false;
        leaves.forEach(all::letGo);
        leaves.clear();
    }

    private void trackAll(List<Restorable<?>> containers, List<MemorySource> allocators) {
        for (int index = 0; index < containers.size(); index++) {
            Restorable<?> container = containers.get(index);
            // A whole copy shares its elements, so those need their holder's track all the same.
            if (isHollow || Tracking.holdsObjects(ContainerTrack.coreOf(container))) {
                Track leaf = all.trackOfContainer(container, allocators.get(index));
                leaves.add(leaf);
                leaf.holders++;
                if (isPinned) {
                    all.pin(leaf);
                }
            }
        }
    }

    private void hollow(
            Composite<?> copy,
            Composite<?> original,
            List<MemorySource> allocators,
            List<Restorable<?>> containers) {
        Parts.checkAlike(copy, original);
        @Nullable Checksummed[] standIns = new Checksummed[Parts.of(copy).size()];
        for (int index = 0; index < standIns.length; index++) {
            Restorable<?> part = Parts.of(copy).get(index);
            Restorable<?> livePart = Parts.of(original).get(index);
            if (part instanceof Composite<?> inner) {
                hollow(inner, (Composite<?>) livePart, allocators, containers);
            } else if (part instanceof Container || part instanceof StringPool) {
                AbstractContainer<?> core = ContainerTrack.coreOf(part);
                allocators.add(core.allocator());
                containers.add(livePart);
                part.release();
                Tracking.hollow(core);
                standIns[index] = () -> hasChosen ? all.checksumOf(livePart) : 0;
            }
        }
        Parts.hollow(copy, standIns);
    }

    private boolean worksHollow(Composite<?> copy) {
        try {
            copier.copy(copy, live());
            long unused = copy.checksum();
        } catch (HollowPart used) {
            return false;
        } catch (RuntimeException unrelated) {
            // A save or a checksum will meet the same, and report it.
        }
        return true;
    }
}
