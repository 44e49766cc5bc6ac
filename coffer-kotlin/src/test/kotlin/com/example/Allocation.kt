// The tests lie outside Coffer's packages, so that they see the extensions as a user does.
package com.example

import com.sun.management.ThreadMXBean
import java.lang.management.ManagementFactory

/** So many elements that a single box for each cannot be taken for a loop's one object. */
const val COUNT = 1000

/** Above the numbers whose boxes the JVM caches. */
const val BASE = 1000

const val SUM = COUNT.toLong() * BASE + COUNT * (COUNT - 1L) / 2

private val threads = ManagementFactory.getPlatformMXBean(ThreadMXBean::class.java)

/** Returns the least that a run allocates. Loading and compiling add to a few runs, boxing to all. */
fun bytesOf(work: Runnable): Long =
    (1..30).minOf {
        val before = threads.currentThreadAllocatedBytes
        work.run()
        threads.currentThreadAllocatedBytes - before
    }

inline fun eachNumber(action: (Int) -> Unit) {
    for (number in BASE..<BASE + COUNT) action(number)
}
