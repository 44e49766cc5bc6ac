<#-- The removeIf of a container whose elements lie in a row.
     Needs: the guards of AbstractContainer. `removeIf` also needs imports of Objects, BiPredicate and the element
     type's predicate. -->

<#-- The body of a method that removes elements in one pass, and returns whether any went. Nothing can read or change
     the container meanwhile. If the condition throws, the elements that it has not passed all stay, in order.
       goes        a condition on the element at `index`. It is negated as it stands, so bracket any operators
       load        a statement that comes before the condition, such as the declaration of a variable for the element
       nested      statements that move the element at `index` to `kept`
       start, end  the range of the indexes in use
       close       a statement that removes the range [kept..index), and so lowers the size -->
<#macro compact goes load="" start="0" end="size" close="removeRange(kept, index)">
        int end = ${end};
        int kept = ${start};
        int index = ${start};
        lockAgainstReads();
        try {
            for (; index < end; index++) {
  <#if load?has_content>
                ${load};
  </#if>
                if (!${goes}) {
                    <#nested>
                    kept++;
                }
            }
        } finally {
            unlock();
            ${close};
        }
        return kept < end;
</#macro>

<#-- removeIf for elements of type E, without its Javadoc. For objects it overrides Collection's, and comes with
     `removeWhere`, which removeAll and retainAll can call with no garbage. The nested text is the body. It is passed
     the start of a call of the test, which it ends with the element and a bracket. -->
<#macro removeIf E>
  <#if E.isObject()>
    @Override
    public boolean removeIf(${E.predicate()} test) {
        return removeWhere(Predicate::test, test);
    }

    /** The test takes its argument separately, so that no lambda has to capture it. */
    private <A> boolean removeWhere(BiPredicate<A, E> test, A argument) {
        Objects.requireNonNull(argument);
        <#nested "test.test(argument, ">
    }
  <#else>
    public boolean removeIf(${E.predicate()} test) {
        Objects.requireNonNull(test);
        <#nested "test.test(">
    }
  </#if>
</#macro>
