<#-- Helpers for the templates of algorithms, and of the lists' methods that call them.
     Needs: elementTypes, for `only`. `check` needs the parameters `values`, `from` and `to`, and with a comparator `order`. -->
<#import "/common.ftl" as common>

<#macro imports>
import dev.coffer.internal.Arguments;
import dev.coffer.internal.LinearSearch;
import dev.coffer.internal.NaturalOrder;
import dev.coffer.internal.ShuffleDraws;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
<@common.importCallbacks/>
</#macro>

<#-- The element types with these keywords. -->
<#function only kinds>
  <#return elementTypes?filter(t -> kinds?split(" ")?seq_contains(t.kind()))>
</#function>

<#-- A form is one overload of an algorithm: an element type with or without a comparator.
     `parameter` and `argument` end the lists of a declaration and a call; `by` ends a sentence.
     `anyArray` is `array` without the type variable, for where the objects' class is of no concern. -->
<#function form E natural>
  <#return {
      "E": E, "natural": natural, "type": E.type(), "array": E.type() + "[]",
      "generic": common.typeParameters(E),
      "anyArray": E.array(),
      "parameter": natural?then("", ", " + E.comparator() + " order"),
      "argument": natural?then("", ", order"),
      "by": natural?then("", " by a comparator")}>
</#function>

<#-- The forms of an algorithm that needs an order. Objects always bring a comparator. -->
<#function ordered types>
  <#local forms = []>
  <#list types as E>
    <#local forms += E.isObject()?then([], [form(E, true)]) + [form(E, false)]>
  </#list>
  <#return forms>
</#function>

<#-- The forms of an algorithm that needs none. -->
<#function unordered types><#return types?map(E -> form(E, true))></#function>

<#function less f a b>
  <#return f.natural?then(f.E.less(a, b), "order.compare(${a}, ${b}) < 0")>
</#function>

<#function notLess f a b><#return less(f, a, b)?replace(" < ", " >= ")></#function>

<#function compare f a b>
  <#return f.natural?then(f.E.boxed(), "order") + ".compare(${a}, ${b})">
</#function>

<#-- A primitive as an int or long that orders as it does, and that integer's type. -->
<#function rank E value><#return E.isFloating()?then("NaturalOrder.rank(${value})", value)></#function>
<#function rankType E><#return (E.bits() == 64)?then("long", "int")></#function>

<#-- Starts a public method on `values[from..to)`. -->
<#macro check f notEmpty=false>
        ${notEmpty?then("Arguments.checkNotEmpty", "Objects.checkFromToIndex")}(from, to, values.length);
<#if !f.natural>
        Objects.requireNonNull(order, "order");
</#if>
</#macro>
