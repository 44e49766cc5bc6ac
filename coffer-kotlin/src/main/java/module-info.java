/** Kotlin's operators and loops for Coffer's containers. */
module dev.coffer.kotlin {
    requires transitive dev.coffer.core;
    requires transitive kotlin.stdlib;
    requires static dev.coffer.offheap;

    exports dev.coffer.kotlin;
    exports dev.coffer.kotlin.offheap;

    // No API, but inlined loops call it from the user's module.
    exports dev.coffer.kotlin.internal;
}
