package dev.coffer.memory;

import dev.coffer.internal.platform.Platform;
import dev.coffer.internal.storage.Debt;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that one container, loose array, {@link Account} or {@link Batch} owes a budget. It
 * outlives an owner that is dropped, so that the debt can be written down as unreleased.
 *
 * <p>Open charges form a ring around a head with no owner. A closed charge links to itself and can
 * be opened again, so a container allocates only one. The budget's lock guards all fields.
 */
@SuppressWarnings("ReferenceEquality")
final class Charge extends WeakReference<Object> implements Debt {
    final Budget budget;

    /** The owner's class, as text so that no class loader is kept. */
    final String type;

    /** False if the memory outlives its owner, as that of an off-heap allocator does. */
    final boolean diesWithOwner;

    /** Reports read this with no lock, and may see the name before. */
    @Nullable String name;

    /** Null if the ledger itself holds this. */
    @Nullable Batch batch;

    /** While this lives, a cleaner may still credit it, though the owner is gone. */
    @Nullable WeakReference<Account> account;

    long bytes;

    /** How many owners this stands for: one, or a batch's open charges. */
    int owners = 1;

    /** When this was last opened, among the charges of its ledger. */
    long opened;

    Charge next = this;
    private Charge previous = this;
    private boolean mayOverdraw;

    Charge(
            Budget budget,
            @Nullable Object owner,
            String type,
            boolean diesWithOwner,
            @Nullable ReferenceQueue<Object> collected) {
        super(owner, collected);
        this.budget = budget;
        this.type = type;
        this.diesWithOwner = diesWithOwner;
    }

    static Charge headFor(Budget budget) {
        return new Charge(budget, null, "", false, null);
    }

    @Override
    public void request(long cost, ArrayAllocator requester) {
        if (mayOverdraw) {
            synchronized (budget.tree) {
                budget.post(this, cost);
            }
        } else {
            budget.request(this, cost, requester);
        }
    }

    @Override
    public void allowOverdraft(boolean isAllowed) {
        mayOverdraw = isAllowed;
    }

    @Override
    public void refund(long amount) {
        budget.refund(this, amount);
    }

    @Override
    public void rename(@Nullable String newName) {
        synchronized (budget.tree) {
            budget.ledger.rename(this, newName);
        }
    }

    /** The total stays, so no limit can object. */
    @Override
    public void exchange(Debt other) {
        Charge that = (Charge) other;
        synchronized (budget.tree) {
            long difference = that.bytes - bytes;
            budget.ledger.adjust(this, difference);
            budget.ledger.adjust(that, -difference);
        }
    }

    /** The collector may report a batch and not its members, if a finalizer can reach those. */
    boolean wasCollected() {
        return diesWithOwner
                && (Platform.isCleared(this) || (batch != null && Platform.isCleared(batch.total)));
    }

    String ownerName() {
        String given = name;
        return given == null ? type : given;
    }

    /** Adds to the bytes owed, keeping this in the ring exactly while it owes some. */
    void adjust(long change, Charge head) {
        bytes += change;
        if (bytes == 0) {
            previous.next = next;
            next.previous = previous;
            previous = this;
            next = this;
        } else if (next == this) {
            previous = head.previous;
            next = head;
            previous.next = this;
            head.previous = this;
        }
    }
}
