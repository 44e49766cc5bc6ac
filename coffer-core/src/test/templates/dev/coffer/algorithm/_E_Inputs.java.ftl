<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign plain = t.plain(E), boxed = t.boxed(E), object = E.isObject()>
package dev.coffer.algorithm;

<@t.imports/>
<#if !object>
import dev.coffer.function.${E.name()}Comparator;
</#if>

/** Arrays to run algorithms on, and ways to compare them with a {@code java.util} model. */
final class ${className} {
    /** An order in which most values tie with others that differ, so that stability shows. */
    static final ${object?then("Comparator<Item>", E.comparator())} COARSE = (a, b) -> (${E.hash("a")} & 7) - (${E.hash("b")} & 7);

    private ${className}() {}

    static ${plain} of(int number) {
        return <#if object>new Item(number)<#elseif E.bits() lt 32>(${plain}) number<#else>number</#if>;
    }

    static ${plain}[] of(int[] numbers) {
        ${plain}[] values = new ${plain}[numbers.length];
        for (int index = 0; index < values.length; index++) {
            values[index] = of(numbers[index]);
        }
        return values;
    }

    /** Picks among the first few samples: the extremes, and for floats both zeros and two NaNs. */
    static ${plain}[] awkward(int size, int distinct, Random random) {
        ${plain}[] values = new ${plain}[size];
        for (int index = 0; index < size; index++) {
            values[index] = ${t.sample(E, "random.nextInt(distinct)")};
        }
        return values;
    }

    static ${plain}[] randomBits(int size) {
        Random random = new Random(size);
        ${plain}[] values = new ${plain}[size];
        for (int index = 0; index < size; index++) {
<#assign bits = (E.bits() == 64)?then("random.nextLong()", "random.nextInt()")>
            values[index] = ${(E.isFloating() || E.bits() == 64)?then(E.fromBits(bits), "of(" + bits + ")")};
        }
        return values;
    }

    /** Returns an input of every kind. */
    static List<${plain}[]> all(int size) {
        List<${plain}[]> inputs = new ArrayList<>();
        for (Shape shape : Shape.values()) {
            inputs.add(of(shape.numbers(size)));
        }
        inputs.add(awkward(size, 12, new Random(size)));
        inputs.add(randomBits(size));
        return inputs;
    }

    static List<${boxed}> boxed(${plain}[] values) {
        List<${boxed}> list = new ArrayList<>(values.length);
        for (${plain} value : values) {
            list.add(value);
        }
        return list;
    }

    /** Returns what the array should hold once a range of it is sorted stably. */
    static List<${boxed}> sorted(${plain}[] values, int from, int to, Comparator<${boxed}> order) {
        List<${boxed}> list = boxed(values);
        list.subList(from, to).sort(order);
        return list;
    }

    /** Asserts that a range holds the very same elements in some order, and that nothing else moved. */
    static void assertPermuted(${plain}[] before, ${plain}[] after, int from, int to) {
        assertArrayEquals(identities(before, from, to), identities(after, from, to));
    }

    private static long[] identities(${plain}[] values, int from, int to) {
        long[] identities = new long[values.length];
        Arrays.setAll(identities, index -> ${object?then("System.identityHashCode(values[index])", E.toBits("values[index]"))});
        Arrays.sort(identities, from, to);
        return identities;
    }
}
