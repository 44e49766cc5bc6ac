<#-- What Java serialization, Kryo and Jackson need of a container. Its class starts with `annotations`,
     implements Portable, has `version`, and one of the macros below that end in "Form".
     Needs: className -->

<#macro imports>
import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.internal.StaysBehind;
<#list ["JsonForm", "KryoForm", "Portable"] as name>
import dev.coffer.internal.foreign.${name};
</#list>
import dev.coffer.internal.storage.Rules;
<#list ["ArrayList", "Collection", "List", "Map"] as name>
import java.util.${name};
</#list>
</#macro>

<#-- `staysBehind` is for a class that no serializer can rebuild. The warnings about fields do not apply to an Externalizable. -->
<#macro annotations staysBehind=offHeap suppress="">
@DefaultSerializer(KryoForm.class)
  <#if staysBehind>
@StaysBehind
  </#if>
@SuppressWarnings(<#if suppress?has_content>{"serial", "${suppress}"}<#else>"serial"</#if>)
</#macro>

<#macro version>
    private static final long serialVersionUID = 1;
</#macro>

<#-- The two methods that JsonForm describes. `reading` fills the new container `made` from `form.contents`. -->
<#macro form type parameters arguments reading>
  <#if offHeap>
    <@noForm parameters arguments/>
    <#return>
  </#if>
    @JsonValue
    private ${type} jsonForm() {
        <#nested>
    }

    @JsonCreator
    private static ${parameters} ${className}${arguments} ofJsonForm(JsonForm<${type}> form) {
        ${className}${arguments} made = new ${className}${arguments?has_content?then("<>", "")}();
        ${reading}
        return made;
    }
</#macro>

<#-- For a container that is more than its contents. -->
<#macro noForm parameters="" arguments="">
    @JsonValue
    private Object jsonForm() {
        throw JsonForm.none(${className}.class);
    }

    @JsonCreator
    private static ${parameters} ${className}${arguments} ofJsonForm(JsonForm<Object> unused) {
        throw JsonForm.none(${className}.class);
    }
</#macro>

<#-- For a JDK Collection or Map, which every serializer can fill. -->
<#macro jdkForm type>
    @JsonValue
    private ${type} jsonForm() {
  <#if type?starts_with("Map")>
        ${type} form = JsonForm.newMap(this);
        form.putAll(this);
        return form;
  <#else>
        JsonForm.check(this);
        return new ArrayList<>(this);
  </#if>
    }
</#macro>

<#-- For a sequence, a set or a heap. -->
<#macro elementsForm E add="add">
  <#if E.isObject()>
    <@jdkForm "Collection<${E.type()}>"/>
  <#else>
    <@form type=E.array() parameters="" arguments="" reading="for (${E.type()} value : form.contents) { made.${add}(value); }">
        JsonForm.check(this);
        return toArray();
    </@form>
  </#if>
</#macro>

<#macro mapForm K V parameters arguments>
  <#local type = "Map<${K.boxed()}, ${V.boxed()}>">
  <#if K.isObject() && V.isObject()>
    <@jdkForm type/>
  <#else>
    <@entriesForm type parameters arguments "form::put"
        "made.put(entry.getKey(), ${V.isObject()?then('entry.getValue()', 'JsonForm.present(entry)')});"/>
  </#if>
</#macro>

<#macro multisetForm K parameters arguments>
    <@entriesForm "Map<${K.boxed()}, Integer>" parameters arguments "form::put" "made.add(entry.getKey(), JsonForm.present(entry));"/>
</#macro>

<#macro multimapForm K V parameters arguments>
    <@entriesForm "Map<${K.boxed()}, List<${V.boxed()}>>" parameters arguments "(key, value) -> JsonForm.add(form, key, value)"
        "for (${V.type()} value : JsonForm.present(entry)) { made.add(entry.getKey(), value); }"/>
</#macro>

<#macro entriesForm type parameters arguments writer reader>
    <@form type=type parameters=parameters arguments=arguments
        reading="for (${type?replace('Map<', 'Map.Entry<', 'f')} entry : form.contents.entrySet()) { ${reader} }">
        ${type} form = JsonForm.newMap(this);
        forEach(${writer});
        return form;
    </@form>
</#macro>

<#-- noteRules and takeRules, from pairs of statements. -->
<#macro rules pairs>
  <#if pairs?has_content>
    @Override
    protected void noteRules(Rules rules) {
    <#list pairs as pair>
        ${pair[0]};
    </#list>
    }

    @Override
    <#if pairs?filter(pair -> pair[1]?contains("<"))?has_content>
    @SuppressWarnings("unchecked") // It was the comparator of the same elements.
    </#if>
    protected void takeRules(Rules rules) {
    <#list pairs as pair>
        ${pair[1]};
    </#list>
    }
  </#if>
</#macro>
