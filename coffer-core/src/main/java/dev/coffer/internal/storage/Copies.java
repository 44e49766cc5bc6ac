package dev.coffer.internal.storage;

import dev.coffer.memory.Overflow;

/** The steps of an exact copy, into a container that exists or into a new one. */
final class Copies {
    private Copies() {}

    /** Does {@link AbstractContainer#copy}. */
    @SuppressWarnings("unchecked") // A container's type argument is its own class.
    static <C extends AbstractContainer<C>> C of(AbstractContainer<C> original) {
        long seen = original.version();
        C copy = original.emptyCopy();
        boolean isWhole = false;
        try {
            Overflow overflow = original.storage.overflow;
            if (overflow != null) {
                copy.takeFixedRules((C) original);
                copy.fix(original.fixedCapacity(), overflow);
                // That may have run a budget's handler, which could change the original.
                original.checkVersion(seen);
            }
            copy.copyFrom((C) original);
            isWhole = true;
        } finally {
            if (!isWhole) {
                copy.release();
            }
        }
        return copy;
    }

    /** Does {@link AbstractContainer#copyFrom}. */
    @SuppressWarnings("ReferenceEquality")
    static <C extends AbstractContainer<C>> void overwrite(AbstractContainer<C> target, C source) {
        prepare(target, source);
        if (source != target) {
            CopyWitness.note(target, source);
            target.beforeRewrite();
            target.removeEverything();
            target.copyElements(source);
            target.size = source.size;
        }
        target.changed();
    }

    /** Does {@link AbstractContainer#prepareCopyFrom}. */
    @SuppressWarnings("ReferenceEquality")
    static <C extends AbstractContainer<C>> void prepare(AbstractContainer<C> target, C source) {
        target.checkWritable();
        if (source != target) {
            // Growing may run a budget's handler, which could change the source.
            long seen = source.version();
            target.prepareCopy(source);
            source.checkVersion(seen);
        }
    }
}
