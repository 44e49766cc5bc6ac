<#-- The test of the forms of put and remove that give the old value, for any map. -->
    @Example
    void getAndPutAndRemoveOrDefaultGiveTheOldValue() {
        ${self} one = new ${self}();
        Map<${t.boxed(K)}, ${t.boxed(V)}> expected = new HashMap<>();
        ${t.plain(V)} none = ${t.sample(V, "900")};
        Random random = new Random(1);
        for (int step = 0; step < 600; step++) {
            ${t.plain(K)} key = ${t.sample(K, "random.nextInt(90)")};
            ${t.plain(V)} value = <#if V.isObject()>step % 5 == 0 ? null : </#if>${t.sample(V, "step")};
            ${t.plain(V)} old = expected.getOrDefault(key, none);
            if (random.nextInt(3) == 0) {
                expected.remove(key);
                assertEquals(old, one.removeOrDefault(key, none));
            } else {
                expected.put(key, value);
                assertEquals(old, one.getAndPut(key, value, none));
            }
        }
        one.validate();
        assertEquals(expected, one<#if !(K.isObject() && V.isObject())>.asMap()</#if>);
        ${t.plain(K)} key = ${t.sample(K, "0")};
        Garbage.assertNone(() -> () -> {
            one.getAndPut(key, none, none);
            one.removeOrDefault(key, none);
        });
    }
