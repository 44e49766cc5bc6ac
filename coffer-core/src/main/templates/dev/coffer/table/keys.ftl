<#-- A look-up in its three forms with one value, and its nine with two. `extra` are further parameters;
     `body` is an expression in which KEY stands for the four arguments that KeyShape describes.
     Needs: the variable className; the field `shape`; and, for a body that calls firstSlot(KEY),
     the method firstSlotOf(long). -->
<#macro byKey returns name doc body extra="">
  <#local types = ["long", "double", "Object"], extraType = extra?has_content?then(", long", "")>
  <#local start = "public " + (className == "KeyedIndex")?then("final ", "") + returns + " " + name>
  <#list types as type>
    <#if type?is_first>
    /** ${doc} */
    <#else>
    /** Does {@link #${name}(long${extraType})} for ${(type == "double")?then("a floating-point key", "an object or a {@link Key}")}. */
    </#if>
    ${start}(${type} key${extra}) {
        return ${body?replace("firstSlot(KEY)", (type == "long")?then("firstSlotOf(key)", "firstSlot(KEY)"))?replace("KEY", (type == "Object")?then("shape.bitsFor(key), shape.probeFor(key)", "shape.bitsFor(0, key), null") + ", 0, null")};
    }

  </#list>
  <#local nouns = {"long": "a whole number", "double": "a floating-point number", "Object": "an object"}>
  <#list types as one><#list types as two>
    /** Does {@link #${name}(long${extraType})} for ${nouns[one]} in the first column and ${nouns[two]} in the second. */
    ${start}(${one} first, ${two} second${extra}) {
        return ${body?replace("firstSlot(KEY)", (one == "long" && two == "long")?then("firstSlotOf(first, second)", "firstSlot(KEY)"))?replace("KEY", "shape.bitsFor(0, first), " + (one == "Object")?then("shape.probeFor(first)", "null") + ", shape.bitsFor(1, second), " + (two == "Object")?then("second", "KeyShape.NUMBER"))};
    }

  </#list></#list>
</#macro>
