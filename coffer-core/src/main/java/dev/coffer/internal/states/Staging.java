package dev.coffer.internal.states;

import dev.coffer.Composite;
import dev.coffer.Restorable;
import dev.coffer.Stateful;
import dev.coffer.internal.composite.Rounds;
import dev.coffer.internal.platform.Backports;
import dev.coffer.internal.save.Loading;
import dev.coffer.internal.save.Matching;
import dev.coffer.internal.save.Refusal;
import dev.coffer.internal.save.SavedNode;
import dev.coffer.internal.storage.AbstractContainer;
import dev.coffer.internal.storage.Guards;
import dev.coffer.internal.storage.Saving;
import dev.coffer.memory.BudgetExceededException;
import dev.coffer.memory.ContainerFullException;
import dev.coffer.save.Savable;
import dev.coffer.table.History;
import dev.coffer.text.StringPool;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Makes a load all or nothing. It first builds a checked copy for each part of the target, then
 * gets the storage for all of them, and only then copies.
 */
final class Staging {
    private final List<Step> steps = new ArrayList<>();

    /** What must be given back at the end, last first. */
    private final List<Runnable> cleanUps = new ArrayList<>();

    private record Step(Restorable<Object> target, Object copy) {}

    private Staging() {}

    static void load(SavedNode node, Stateful target) {
        if (target instanceof History history && history.isBusy()) {
            throw new ConcurrentModificationException(
                    "a History cannot be loaded from a callback of one of its own operations: load"
                            + " after that returns");
        }
        new Staging().run(staging -> staging.stage(node, target, target));
        if (target instanceof History history) {
            history.clear();
        }
    }

    private void run(Consumer<Staging> plan) {
        try {
            stageOrRefuse(plan);
            int round = 0;
            while (Rounds.needAnother(prepare(), round, steps.size(), Composite.class)) {
                round++;
            }
            steps.forEach(Staging::commit);
        } finally {
            for (int last = cleanUps.size() - 1; last >= 0; last--) {
                cleanUps.get(last).run();
            }
        }
    }

    /**
     * Saved values reach comparators, codecs and the containers' own checks, which may all throw.
     */
    private void stageOrRefuse(Consumer<Staging> plan) {
        try {
            plan.accept(this);
        } catch (Refusal
                | BudgetExceededException
                | ContainerFullException
                | ConcurrentModificationException
                | Kinds.NotSavable known) {
            throw known;
        } catch (RuntimeException failure) {
            throw new Refusal("a saved value was refused: " + failure, failure);
        }
    }

    /**
     * Plans to load a node under a target's names, rules, codecs and seeds.
     *
     * @param into the target, or its counterpart within what a {@link Savable} has made
     */
    private void stage(SavedNode node, Stateful target, Stateful into) {
        Kinds.checkKnown(target);
        if (target instanceof AbstractContainer<?> container) {
            add(into, Saving.loadCopy(node, container, cleanUps));
        } else if (target instanceof StringPool pool) {
            add(into, SavedStrings.loadCopy(node, pool));
        } else if (target instanceof Savable<?> own) {
            add(into, copyOfOwn(node, own));
        } else {
            stageParts(partsIn(node, false), target, into);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private Restorable<?> copyOfOwn(SavedNode node, Savable<?> target) {
        boolean hasParts = target instanceof Composite;
        SavedNode parts = hasParts ? partsIn(node, true) : node;
        SavedNode fields =
                !hasParts ? node : parts == node ? node.emptyOne(Kinds.OWN) : node.node(Kinds.OWN);
        Object made = target.loadCopy(fields.expect(Kinds.OWN));
        if (made == target || !(made instanceof Restorable<?> copy)) {
            throw new IllegalStateException(
                    "loadCopy of " + target.getClass().getName() + " must return a new object");
        }
        cleanUps.add(copy::release);
        if (hasParts) {
            new Staging().run(inner -> inner.stageParts(parts, target, copy));
        }
        return copy;
    }

    @SuppressWarnings("ReferenceEquality")
    private void stageParts(SavedNode node, Stateful holder, Stateful into) {
        Loading load = node.expect(Kinds.PARTS).load;
        List<String> names =
                IntStream.range(0, Kinds.countIn(holder))
                        .mapToObj(part -> Kinds.nameIn(holder, part))
                        .collect(Backports.toList());
        int[] sources = Matching.of(node.names(), names, "part", load.options);
        for (int part = 0; part < sources.length; part++) {
            if (sources[part] >= 0) {
                load.enter(names.get(part).isEmpty() ? "#" + part : names.get(part));
                stage(
                        node.nodeAt(sources[part]),
                        Kinds.partOf(holder, part),
                        Kinds.partOf(into, part));
                load.leave();
            } else if (into != holder) {
                erased(Kinds.partOf(into, part)).copyFrom(Kinds.partOf(holder, part));
            }
        }
    }

    /** A composite may have gained its first plain field since a save, or lost its last. */
    private static SavedNode partsIn(SavedNode node, boolean hasFields) {
        boolean hadFields = node.kind.equals(Kinds.BOTH);
        if (hasFields && node.kind.equals(Kinds.PARTS) && !node.load.options.allowsNew()) {
            throw new Refusal(
                    "the target has plain fields, which the save lacks. Pass LoadOptions.allowNew()"
                            + " to accept that");
        }
        if (hadFields && !hasFields && !node.load.options.allowsDropped()) {
            throw new Refusal(
                    "the save has plain fields, which the target lacks. Pass"
                            + " LoadOptions.allowDropped() to skip them");
        }
        return hadFields ? node.node(Kinds.PARTS) : node.expect(Kinds.PARTS);
    }

    private void add(Stateful into, Object copy) {
        steps.add(new Step(erased(into), copy));
    }

    /** Returns whether that took storage. */
    private boolean prepare() {
        boolean tookStorage = false;
        for (Step step : steps) {
            long before = step.target.storageBytes();
            if (Saving.canAdopt(step.target, step.copy)) {
                Guards.checkWritable((AbstractContainer<?>) (Object) step.target);
            } else {
                step.target.prepareCopyFrom(step.copy);
            }
            tookStorage |= step.target.storageBytes() != before;
        }
        return tookStorage;
    }

    private static void commit(Step step) {
        if (Saving.canAdopt(step.target, step.copy)) {
            Saving.adopt(step.target, step.copy);
        } else {
            step.target.copyFrom(step.copy);
        }
    }

    @SuppressWarnings("unchecked") // Each is only ever copied from one of its own class.
    private static Restorable<Object> erased(Stateful state) {
        return (Restorable<Object>) state;
    }
}
