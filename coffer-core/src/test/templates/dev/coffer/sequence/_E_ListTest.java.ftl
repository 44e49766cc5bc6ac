<#ftl attributes={"E": "byte short char int long float double Object"}>
<#import "/testing.ftl" as t>
<#assign name = E.name() + "List", self = t.instance(name, E), plain = t.plain(E), boxed = t.boxed(E)>
<#assign new = "new " + name + E.isObject()?then("<Item>", ""), view = E.isObject()?then("", ".asList()")>
package dev.coffer.sequence;

<@t.imports/>

class ${className} {
    private ${self} list;
    private List<${boxed}> model;

    @Example
    void conformsToGuavasSuite() {
        GuavaSuites.<${boxed}>checkList(() -> ${new}()${view}, Samples::of${E.name()}, ${E.isObject()?c});
    }

<@t.model>
        list = ${new}(new ArrayPool(Budget.root("test")));
        model = new ArrayList<>();
        for (long number : numbers) {
            Step step = new Step(number);
            switch (step.below(8)) {
                case 0, 1, 2 -> insert(step);
                case 3, 4 -> {
                    if (!model.isEmpty()) {
                        change(step);
                    }
                }
                case 5 -> resize(step);
                default -> read(step);
            }
            list.validate();
            assertEquals(model, list${view});
        }
</@t.model>

    @Example
    void refusesBadArgumentsAndStaysWhole() {
        ${plain} value = ${t.sample(E, "9")};
        ${plain}[] three = {value, value, value};
        ${self} two = ${name}.fixed(4);
        two.addAll(three, 0, 2);
        List<Runnable> outOfRange = List.of(
                () -> two.get(2), () -> two.get(-1), () -> two.set(2, value), () -> two.add(3, value),
                () -> two.removeAt(2), () -> two.removeAtUnordered(2), () -> two.removeRange(1, 3),
                () -> two.removeRange(2, 1), () -> two.addAll(three, 2, 4), () -> two.addAll(3, three, 0, 1),
                () -> two.addAll(0, two, 1, 3), () -> two.setAll(1, three, 0, 2), () -> two.copyTo(0, 3, three, 0),
                () -> two.copyTo(0, 2, three, 2), () -> two.resize(-1, value));
        outOfRange.forEach(call -> assertThrows(IndexOutOfBoundsException.class, call::run));
        assertThrows(IllegalArgumentException.class, () -> two.addCopies(0, -1, value));
        assertThrows(ContainerFullException.class, () -> two.addAll(three));
        assertThrows(ContainerFullException.class, () -> two${view}.addAll(List.of(value, value, value)));
        assertEquals(${name}.of(value, value), two);
        assertThrows(ContainerFullException.class, () -> ${name}.of(value).addCopies(0, Integer.MAX_VALUE, value));

        two.clear();
        assertThrows(NoSuchElementException.class, two::getFirst);
        assertThrows(NoSuchElementException.class, two::removeLast);
    }

    @Example
    void aThrowingTestLeavesTheRestInOrder() {
        ${self} five = ${name}.of(<#list 0..4 as id>${t.sample(E, id)}<#sep>, </#list>);
        int[] calls = {0};
        assertThrows(ArithmeticException.class, () -> five.removeIf(value -> 1 / (3 - calls[0]++) == 0 && calls[0] == 2));
        five.validate();
        assertEquals(${name}.of(<#list [0, 2, 3, 4] as id>${t.sample(E, id)}<#sep>, </#list>), five);
    }
<#if E.isFloating()>

    @Example
    void comparesAsTheBoxedTypeDoes() {
        ${plain} oddNaN = ${t.sample(E, "7")};
        ${self} values = ${name}.of(-0f, oddNaN, 0f);
        assertEquals(1, values.indexOf(${boxed}.NaN));
        assertEquals(2, values.indexOf(0f));
        assertEquals(0, values.lastIndexOf(-0f));
        assertEquals(${name}.of(-0f, ${boxed}.NaN, 0f), values);
        assertNotEquals(${name}.of(0f, oddNaN, 0f), values);
    }
</#if>

    private void insert(Step step) {
        int at = step.between(0, model.size());
        ${plain} value = pick(step);
        ${plain}[] values = {pick(step), pick(step), pick(step), pick(step)};
        List<${boxed}> boxed = List.of(values[0], values[1], values[2], values[3]);
        switch (step.below(7)) {
            case 0 -> {
                list.add(at, value);
                model.add(at, value);
            }
            case 1 -> {
                list.addAll(at, values, 1, 3);
                model.addAll(at, boxed.subList(1, 3));
            }
            case 2 -> {
                list.addAll(at, ${name}.of(values));
                model.addAll(at, boxed);
            }
            case 3 -> {
                int from = step.between(0, model.size());
                int to = Math.min(model.size(), from + step.below(9));
                at = Math.min(model.size(), Math.max(0, from + step.between(-3, 11)));
                list.addAll(at, list, from, to);
                model.addAll(at, new ArrayList<>(model.subList(from, to)));
            }
            case 4 -> {
                list.addCopies(at, 3, value);
                model.addAll(at, Collections.nCopies(3, value));
            }
            case 5 -> {
                list.resize(model.size() + 2, value);
                model.addAll(Collections.nCopies(2, value));
            }
            default -> {
                list.add(value);
                model.add(value);
            }
        }
    }

    private void change(Step step) {
        int at = step.below(model.size());
        int to = Math.min(model.size(), at + step.below(12));
        ${plain} value = pick(step);
        ${boxed} boxed = value;
        switch (step.below(9)) {
            case 0 -> assertEquals(model.set(at, value), (Object) list.set(at, value));
            case 1 -> assertEquals(model.remove(at), (Object) list.removeAt(at));
            case 2 -> {
                Collections.swap(model, at, model.size() - 1);
                assertEquals(model.remove(model.size() - 1), (Object) list.removeAtUnordered(at));
            }
            case 3 -> assertEquals(model.remove(model.size() - 1), (Object) list.removeLast());
            case 4 -> assertEquals(model.remove(boxed), list.removeValue(value));
            case 5 -> assertEquals(model.removeIf(boxed::equals), list.removeIf(boxed::equals));
            case 6 -> {
                list.removeRange(at, to);
                model.subList(at, to).clear();
            }
            case 7 -> {
                list.setAll(at, new ${plain}[] {pick(step), value}, 1, 2);
                model.set(at, value);
            }
            default -> {
                if (step.below(20) == 0) {
                    list.resize(at, value);
                    list.fill(value);
                    model = new ArrayList<>(Collections.nCopies(at, value));
                }
            }
        }
    }

    private void read(Step step) {
        ${plain} value = pick(step);
        assertEquals(model.indexOf(value), list.indexOf(value));
        assertEquals(model.lastIndexOf(value), list.lastIndexOf(value));
        assertEquals(model.contains(value), list.contains(value));
        assertEquals(model.hashCode(), list.hashCode());
        assertEquals(model.toString(), list.toString());
        ${plain}[] copy = new ${plain}[model.size()];
        list.copyTo(0, copy.length, copy, 0);
        assertArrayEquals(copy, list.toArray());
        assertEquals(${name}.of(copy), list);
    }

<@t.storageStep subject="list" name=name self=self/>

    private static ${plain} pick(Step step) {
        return ${t.sample(E, "step.below(24)")};
    }
}
