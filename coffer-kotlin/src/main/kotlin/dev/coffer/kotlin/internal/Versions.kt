// How a loop without a cursor notices that its container has changed. Users' code calls these after
// inlining, so their signatures must stay, and they name none of core's internal types.
package dev.coffer.kotlin.internal

import dev.coffer.internal.Sources
import dev.coffer.internal.linked.Heads
import dev.coffer.internal.linked.NodePool
import dev.coffer.internal.storage.AbstractContainer
import dev.coffer.internal.storage.Guards

/** Returns the container behind any read-only wrapper, or null for a sequence of the user's own. */
@PublishedApi
internal fun watchedPartOf(source: Any): Any? = Sources.unwrap(source) as? AbstractContainer<*>

@PublishedApi
internal fun versionOf(watched: Any?): Long =
    if (watched == null) 0 else Guards.versionOf(watched as AbstractContainer<*>)

@PublishedApi
internal fun checkVersion(watched: Any?, seen: Long) {
    if (watched != null) Guards.checkVersion(watched as AbstractContainer<*>, seen)
}

@PublishedApi
internal fun stampOf(pool: Any): Int = Guards.stampOf(pool as NodePool<*>)

@PublishedApi
internal fun listVersionOf(pool: Any, head: Long): Long = Heads.version(pool as NodePool<*>, head)

@PublishedApi
internal fun checkListVersion(pool: Any, head: Long, seen: Long, seenOfPool: Int) {
    Heads.checkVersion(pool as NodePool<*>, head, seen, seenOfPool)
}
