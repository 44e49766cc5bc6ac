package com.example.manual

import dev.coffer.hash.IntIntMap
import dev.coffer.kotlin.*
import dev.coffer.sequence.IntList

fun main() {
    val wounded = IntList.of(7, 8)
    val health = IntIntMap()
    for (unit in wounded) health[unit] = 30
    health[7] -= 12
    if (8 in health) println("${health.size} of ${wounded.size} units, and one has ${health[7]}")

    var total = 0
    health.each { _, points -> total += points }
    println(total)
}
