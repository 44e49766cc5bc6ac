package com.example

import dev.coffer.ReadableIntIntMap
import dev.coffer.hash.*
import dev.coffer.kotlin.*
import dev.coffer.linked.*
import dev.coffer.ordered.*
import dev.coffer.pool.*
import dev.coffer.sequence.*
import dev.coffer.table.Table
import org.junit.jupiter.api.Assertions.*
import org.junit.jupiter.api.Test
import org.junit.jupiter.api.assertThrows

class OperatorsTest {
    @Test
    fun theCounterSeesBoxing() {
        val map = HashMap<Int, Int>()
        assertTrue(bytesOf { eachNumber { map[it] = it } } >= 16 * COUNT)
    }

    @Test
    fun linkedMapsAndPairsAreIndexedWithoutGarbage() {
        val linked = IntIntLinkedMap()
        val pairs = LongPairIntMap()
        val id = java.util.UUID(-1, -2)
        val bytes = bytesOf {
            eachNumber {
                linked[it] = it
                pairs[it.toLong(), 7] = it
                pairs[id] = it
                check(it in linked && linked[it] == it && pairs[it.toLong(), 7] == it)
                check(id in pairs && pairs[id] == it)
            }
        }
        assertEquals(0, bytes)
        assertEquals(linked.size + 1, pairs.size)
    }

    @Test
    fun mapsOfEveryFamilyAreIndexedWithoutGarbage() {
        val hash = IntIntMap()
        val wide = LongDoubleMap()
        val segmented = IntLongSegmentedMap()
        val tree = LongIntTreeMap()
        val vector = IntIntVectorMap()
        val cache = LongLruCache<String>(COUNT)
        val bytes = bytesOf {
            eachNumber {
                val key = it.toLong()
                hash[it] = it
                hash[it] += 1
                wide[key] = it / 2.0
                segmented[it] = key
                tree[key] = it
                vector[it] = it
                cache[key] = "cached"
                check(hash[it] == it + 1 && wide[key] == it / 2.0 && segmented[it] == key)
                check(tree[key] == it && vector[it] == it && cache[key] == "cached")
                check(it in hash && key in wide && it in segmented && key in tree && it in vector)
                check(-it !in hash && -key !in wide && -it !in segmented && -key !in tree)
                check(key in cache && -key !in cache && -it !in vector)
            }
            check(hash.size + wide.size + segmented.size == 3 * COUNT)
            check(tree.size + vector.size + cache.size == 3 * COUNT)
        }
        assertEquals(0, bytes)
    }

    @Test
    fun objectKeysAndValuesKeepTheirTypes() {
        val costs = ObjectFloatMap<String>()
        val names = IntObjectMap<String?>()
        val both = ObjectObjectMap<String, String>()
        val bytes = bytesOf {
            costs["elf"] = 17.5f
            names[BASE] = null
            both["elf"] = "archer"
            check("elf" in costs && BASE in names && "elf" in both && "orc" !in both)
            check(costs["elf"] == 17.5f && names[BASE] == null && both["elf"] == "archer")
            check(costs.size + names.size + both.size == 3)
        }
        assertEquals(0, bytes)
    }

    @Test
    fun sequencesSetsAndHeapsAreAskedWithoutGarbage() {
        val list = IntList.of(BASE, BASE)
        val deque = DoubleDeque.of(0.5)
        val set = LongTreeSet().apply { add(5000) }
        val heap = IntHeap().apply { add(BASE) }
        val counts = IntMultiset().apply { add(BASE) }
        val several = IntIntMultimap().apply { add(BASE, 1) }
        val bits = Bits().apply { resize(9) }
        val bytes = bytesOf {
            list[1] = BASE + 1
            deque[0] = 1.5
            bits[3] = true
            check(list[1] == BASE + 1 && deque[0] == 1.5 && bits[3])
            check(BASE in list && 1.5 in deque && 5000L in set && BASE in heap)
            check(BASE in counts && BASE in several && 7 !in several)
            check(list.size == 2 && bits.size == 9)
            check(deque.size + set.size + heap.size + counts.size + several.size == 5)
        }
        assertEquals(0, bytes)
    }

    @Test
    fun everyKindOfContainerHasASize() {
        val sizes =
            listOf(
                ObjectList.of("a").size,
                ObjectList.of("a").readOnly().size,
                ObjectSet<String>().apply { add("a") }.size,
                SlotMap<String>().apply { add("a") }.size,
                SparseIntSet().apply { add(3) }.size,
                IntLinkedList(IntNodePool()).apply { addLast(3) }.size,
                IntAddressableHeap().apply { add(3, 4) }.size,
                Table().apply { stage().insert() }.size,
            )
        assertEquals(List(8) { 1 }, sizes)
    }

    @Test
    fun aReadOnlyMapHasTheOperatorsThatRead() {
        val map: ReadableIntIntMap = IntIntMap().apply { put(BASE, 2) }.readOnly()
        assertEquals(0, bytesOf { check(BASE in map && map[BASE] == 2 && map.size == 1) })
        assertThrows<NoSuchElementException> { map[3] }
    }
}
