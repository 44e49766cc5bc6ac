package com.example

import java.io.ByteArrayOutputStream
import java.io.File
import java.io.PrintStream
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

class ManualTest {
    private val root = File(System.getProperty("root.dir", ".."))
    private val page = root.resolve("docs/kotlin.md").readText()

    @Test
    fun theSampleIsTheCompiledOneAndPrintsWhatThePageSays() {
        val source = root.resolve("coffer-kotlin/src/test/kotlin/com/example/manual/Sample.kt")
        assertEquals(source.readText().substringAfter("\n\n"), firstBlock("kotlin"))

        val console = System.out
        val printed = ByteArrayOutputStream()
        System.setOut(PrintStream(printed))
        try {
            com.example.manual.main()
        } finally {
            System.setOut(console)
        }
        assertEquals(firstBlock("text").lines(), printed.toString().lines())
    }

    private fun firstBlock(language: String) =
        page.substringAfter("```$language\n").substringBefore("```")
}
