package dev.coffer.memory;

import java.lang.ref.ReferenceQueue;

/**
 * The charges of unnamed containers of one class that were made one after another.
 *
 * <p>Only those containers keep their batch alive. The ledger holds just its total. So when
 * temporaries are dropped, the collector takes their charges with them, without waiting for the
 * budget to be used again.
 */
final class Batch {
    static final int MOST_MEMBERS = 256;

    final Charge head;

    /** Owned by this batch: the sum of the open charges in its ring. */
    final Charge total;

    /** How many containers have ever joined. */
    int members;

    Batch(Budget budget, String type, ReferenceQueue<Object> collected) {
        head = Charge.headFor(budget);
        total = new Charge(budget, this, type, true, collected);
        total.owners = 0;
    }
}
