<#-- The tests that hashed and sorted maps share: of computeIfAbsent, and of old values. -->
<#include "old-value-checks.ftl">

    @Example
    void aFunctionThatThrowsOrReentersAddsNothing() {
        ${self} one = new ${self}();
        ${t.plain(K)} key = ${t.sample(K, "0")};
        ${t.plain(V)} value = ${t.sample(V, "3")};
        assertThrows(ArithmeticException.class, () -> one.computeIfAbsent(key, absent -> {
            throw new ArithmeticException();
        }));
        assertEquals(0, one.size());
        assertThrows(ConcurrentModificationException.class, () -> one.computeIfAbsent(key, absent -> {
            assertTrue(one.isBusy());
            one.put(${t.sample(K, "1")}, value);
            return value;
        }));
        one.validate();
        assertEquals(0, one.size());
    }
<#if V.isObject()>

    @Example
    void aFunctionThatGivesNullAddsNothing() {
        ${self} one = new ${self}();
        assertEquals(null, one.computeIfAbsent(${t.sample(K, "0")}, absent -> null));
        one.validate();
        assertEquals(0, one.size());
    }
</#if>
