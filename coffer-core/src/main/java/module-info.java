/** Coffer's containers and the budgets that own their memory. */
// It is open because Jackson calls private methods. The modules that see its internals are built
// after it, and Kryo has no descriptor.
@SuppressWarnings({"module", "requires-automatic"})
open module dev.coffer.core {
    requires static transitive org.jspecify;
    requires static com.esotericsoftware.kryo;
    requires static com.fasterxml.jackson.annotation;
    requires static com.fasterxml.jackson.databind;
    requires static tools.jackson.databind;

    exports dev.coffer;
    exports dev.coffer.algorithm;
    exports dev.coffer.collect;
    exports dev.coffer.function;
    exports dev.coffer.hash;
    exports dev.coffer.internal to
            dev.coffer.inspect,
            dev.coffer.kotlin,
            dev.coffer.offheap;
    exports dev.coffer.internal.files to
            dev.coffer.config;
    exports dev.coffer.internal.marks to
            dev.coffer.offheap;
    exports dev.coffer.internal.save to
            dev.coffer.offheap;
    exports dev.coffer.internal.stream to
            dev.coffer.offheap;
    exports dev.coffer.intrusive;
    exports dev.coffer.linked;
    exports dev.coffer.memory;
    exports dev.coffer.ordered;
    exports dev.coffer.pool;
    exports dev.coffer.save;
    exports dev.coffer.sequence;
    exports dev.coffer.table;
    exports dev.coffer.text;

    // These are no API, but hold the containers' base classes. Java infers such a class for
    // List.of(aList, aMap), and reflection finds inherited methods there. Both need them exported.
    exports dev.coffer.internal.foreign;
    exports dev.coffer.internal.hash;
    exports dev.coffer.internal.linked;
    exports dev.coffer.internal.ordered;
    exports dev.coffer.internal.pool;
    exports dev.coffer.internal.sequence;
    exports dev.coffer.internal.storage;
}
