<#-- Helpers for the tests of algorithms on one element type. -->
<#import "/testing.ftl" as t>

<#macro imports E>
<#list ["COARSE", "all", "assertPermuted", "awkward", "boxed", "of", "randomBits", "sorted"] as member>
import static dev.coffer.algorithm.${E.name()}Inputs.${member};
</#list>
<@t.imports/>
<#if !E.isObject()>
import dev.coffer.function.${E.name()}Comparator;
</#if>
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
</#macro>

<#function comparator E><#return E.isObject()?then("Comparator<Item>", E.comparator())></#function>

<#-- The last argument of a call in natural order. -->
<#function natural E><#return E.isObject()?then(", Comparator.naturalOrder()", "")></#function>

<#-- The two orders to test in: a call's last argument, and the model's comparator. -->
<#function orders E>
  <#return [
      {"name": "Naturally", "argument": natural(E), "model": "Comparator.naturalOrder()"},
      {"name": "ByAComparator", "argument": ", COARSE", "model": "COARSE::compare"}]>
</#function>
