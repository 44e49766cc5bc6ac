/** Allocators of memory outside the heap, and the containers on them. */
// It is open, as core is, because serializers call private methods. Kryo has no descriptor.
@SuppressWarnings("requires-automatic")
open module dev.coffer.offheap {
    requires transitive dev.coffer.core;
    requires static com.esotericsoftware.kryo;
    // Only to ask the C library to return free pages. Without it they serve later requests.
    requires static java.management;

    exports dev.coffer.offheap;
}
