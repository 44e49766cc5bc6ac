/** Coffer's containers and the budgets that own their memory. */
@SuppressWarnings("module") // The modules that see its internals are built after it.
module dev.coffer.core {
    requires static transitive org.jspecify;

    exports dev.coffer;
    exports dev.coffer.algorithm;
    exports dev.coffer.function;
    exports dev.coffer.hash;
    exports dev.coffer.internal to
            dev.coffer.inspect,
            dev.coffer.offheap;
    exports dev.coffer.internal.hash to
            dev.coffer.offheap;
    exports dev.coffer.internal.sequence to
            dev.coffer.offheap;
    exports dev.coffer.internal.storage to
            dev.coffer.offheap;
    exports dev.coffer.intrusive;
    exports dev.coffer.linked;
    exports dev.coffer.memory;
    exports dev.coffer.ordered;
    exports dev.coffer.pool;
    exports dev.coffer.sequence;
    exports dev.coffer.table;
    exports dev.coffer.text;

    // Containers inherit public methods from classes in these, and reflection must reach those.
    opens dev.coffer.internal.hash;
    opens dev.coffer.internal.linked;
    opens dev.coffer.internal.pool;
    opens dev.coffer.internal.sequence;
    opens dev.coffer.internal.storage;
}
