package com.example

import dev.coffer.ReadableIntSequence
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

class LoopsTest {
    private var sum = 0L

    @Test
    fun sequences() {
        val list = IntList().apply { eachNumber { add(it) } }
        assertLoops({ for (n in list) sum += n }, { list.each { sum += it } })
        val wrapper = list.readOnly()
        assertLoops({ for (n in wrapper) sum += n }, { wrapper.each { sum += it } })
        val deque = LongDeque().apply { eachNumber { addFirst(it.toLong()) } }
        assertLoops({ for (n in deque) sum += n }, { deque.each { sum += it } })
        val shorts = ShortSegmentedList().apply { eachNumber { add(it.toShort()) } }
        assertLoops({ for (n in shorts) sum += n }, { shorts.each { sum += it } })
        val floats = FloatList().apply { eachNumber { add(it.toFloat()) } }
        assertLoops({ for (n in floats) sum += n.toInt() }, { floats.each { sum += it.toInt() } })
        val objects = ObjectList<Int>().apply { eachNumber { add(it) } }
        assertLoops({ for (n in objects) sum += n }, { objects.each { sum += it } }, 128)
    }

    @Test
    fun sets() {
        val hash = IntSet().apply { eachNumber { add(it) } }
        assertLoops({ for (n in hash) sum += n }, { hash.each { sum += it } })
        val tree = LongTreeSet().apply { eachNumber { add(it.toLong()) } }
        assertLoops({ for (n in tree) sum += n }, { tree.each { sum += it } })
        val sparse = SparseIntSet().apply { eachNumber { add(it) } }
        assertLoops({ for (n in sparse) sum += n }, { sparse.each { sum += it } })
        val bits = Bits().apply { resize(BASE + COUNT) }.apply { eachNumber { set(it) } }
        assertLoops({ for (n in bits) sum += n }, { bits.each { sum += it } })
    }

    @Test
    fun maps() {
        val hash = IntLongMap().apply { eachNumber { put(it, 2L * it) } }
        assertLoops({ for ((k, v) in hash) sum += v - k }, { hash.each { k, v -> sum += v - k } })
        val tree = IntObjectTreeMap<String>().apply { eachNumber { put(it, "") } }
        assertLoops({ for (e in tree) sum += e.key }, { tree.each { k, v -> sum += k + v.length } })
        val counts = IntMultiset().apply { eachNumber { add(it, 2 * it) } }
        assertLoops({ for ((k, n) in counts) sum += n - k }, { counts.each { k, _ -> sum += k } })
        val several = IntIntTreeMultimap().apply { eachNumber { add(7, it) } }
        assertLoops({ for ((_, v) in several) sum += v }, { several.each { _, v -> sum += v } })
        val cache = LongLruCache<String>(COUNT).apply { eachNumber { put(it.toLong(), "") } }
        assertLoops({ for ((k, _) in cache) sum += k }, { cache.each { k, _ -> sum += k } })
    }

    @Test
    fun linkedListsAndTables() {
        val ring = IntLinkedList.circular(IntNodePool()).apply { eachNumber { addLast(it) } }
        assertLoops({ for (n in ring) sum += n }, { ring.each { sum += it } })
        val chain = IntSinglyLinkedList(IntNodePool()).apply { eachNumber { addFirst(it) } }
        assertLoops({ for (n in chain) sum += n }, { chain.each { sum += it } })
        val table = Table()
        val ids = table.intColumn("id")
        val sorted = table.orderedIndex(ids)
        eachNumber { ids[table.stage().insert()] = it }
        assertLoops({ for (row in table) sum += ids[row] }, { table.each { sum += ids[it] } })
        assertLoops({ for (row in sorted) sum += ids[row] }, { sorted.each { sum += ids[it] } })
    }

    @Test
    fun aMapOfObjectsKeepsKotlinsOwnLoop() {
        val map = ObjectObjectMap<String, String>().apply { put("a", "b") }
        for (entry in map) entry.setValue("c")
        assertEquals(0, bytesOf { map.each { key, value -> check(key == "a" && value == "c") } })
    }

    @Test
    fun aChangeDuringALoopThrowsEvenAtTheLastElement() {
        assertLoud { IntList.of(1).let { list -> for (n in list) list.add(n) } }
        assertLoud { IntList.of(1).let { list -> for (n in list.readOnly()) list.removeLast() } }
        assertLoud { IntDeque.of(1).run { each { addLast(removeFirst()) } } }
        assertLoud { IntSet().apply { add(1) }.let { set -> for (n in set) set.remove(n) } }
        assertLoud { IntIntMap().apply { put(1, 1) }.run { each { key, _ -> put(key + 1, 0) } } }
        assertLoud { Bits().apply { add(true) }.run { each { add(true) } } }
        assertLoud { IntLinkedList(IntNodePool()).apply { addLast(1) }.run { each { addLast(2) } } }
    }

    @Test
    fun valuesMayBeReplacedDuringALoop() {
        val map = IntIntMap().apply { put(1, 10) }
        for ((key, value) in map) map[key] = value + 1
        assertEquals(11, map[1])
    }

    @Test
    fun anIteratorKeepsItsPlaceAndItsEnd() {
        val walk = IntList.of(4, 5).iterator()
        assertTrue(walk.hasNext() && walk.hasNext())
        assertEquals(listOf(4, 5), listOf(walk.next(), walk.next()))
        assertThrows<NoSuchElementException> { walk.next() }
        assertFalse(IntSet().iterator().hasNext())
        assertFalse(IntLinkedList(IntNodePool()).iterator().hasNext())
        assertFalse(Bits().iterator().hasNext())
    }

    @Test
    fun aSequenceOfYourOwn() {
        val numbers =
            object : ReadableIntSequence {
                override fun size() = COUNT

                override fun get(index: Int) = BASE + index
            }
        assertLoops({ for (n in numbers) sum += n }, { numbers.each { sum += it } })
    }

    private fun assertLoops(forLoop: Runnable, each: Runnable, mostBytes: Int = 48) {
        for (loop in listOf(forLoop, each)) {
            sum = 0
            loop.run()
            assertEquals(SUM, sum)
        }
        val bytes = bytesOf(forLoop)
        assertTrue(bytes <= mostBytes, "a for loop took $bytes bytes")
        assertEquals(0, bytesOf(each))
    }

    private fun assertLoud(misuse: () -> Unit) {
        assertThrows<ConcurrentModificationException>(misuse)
    }
}
