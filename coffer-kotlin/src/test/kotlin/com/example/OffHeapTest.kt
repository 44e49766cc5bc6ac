package com.example

import dev.coffer.kotlin.*
import dev.coffer.kotlin.offheap.*
import dev.coffer.memory.Budget
import dev.coffer.offheap.GeneralAllocator
import dev.coffer.offheap.OffHeapIntIntMap
import dev.coffer.offheap.OffHeapIntList
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class OffHeapTest {
    private var sum = 0L

    @Test
    fun offHeapContainersHaveTheSameOperators() {
        GeneralAllocator(Budget.root("test"), 1 shl 20).use { allocator ->
            val map = OffHeapIntIntMap(allocator)
            val list = OffHeapIntList(allocator).apply { eachNumber { add(it) } }
            for (number in list) map[number] = number
            val bytes = bytesOf {
                sum = 0
                list.each { map[it] += 1 }
                map.each { key, _ -> sum += key }
                check(BASE in map && map.size == list.size)
            }
            assertEquals(0, bytes)
            assertEquals(SUM, sum)
            map.release()
            list.release()
        }
    }
}
