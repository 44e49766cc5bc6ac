<#-- A look-up in its three forms. `extra` are further parameters; `body` is an expression in which
     KEY stands for the arguments (bits, probe) that KeyShape describes.
     Needs: the variable className; the field `shape`; and, for a body that calls firstSlot(KEY),
     the method firstSlotOf(long). -->
<#macro byKey returns name doc body extra="">
  <#list ["long", "double", "Object"] as type>
    <#if type?is_first>
    /** ${doc} */
    <#else>
    /** Does {@link #${name}(long${extra?has_content?then(", long", "")})} for ${(type == "double")?then("a floating-point key", "an object or a {@link Key}")}. */
    </#if>
    public <#if className == "KeyedIndex">final </#if>${returns} ${name}(${type} key${extra}) {
        return ${body?replace("firstSlot(KEY)", (type == "long")?then("firstSlotOf(key)", "firstSlot(KEY)"))?replace("KEY", "shape.bitsFor(key), " + (type == "Object")?then("shape.probeFor(key)", "null"))};
    }

  </#list>
</#macro>
