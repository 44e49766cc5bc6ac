<#-- What Java serialization, Kryo and Jackson need of a container. Its class starts with `annotations`,
     implements Portable, has `version`, and one of the macros below that end in "Form".
     Needs: className -->

<#macro imports>
import com.esotericsoftware.kryo.DefaultSerializer;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.coffer.internal.marks.StaysBehind;
<#list ["JsonForm", "KryoForm", "Portable", "WithJsonForm"] as name>
import dev.coffer.internal.foreign.${name};
</#list>
import dev.coffer.internal.storage.Rules;
<#list ["ArrayList", "Collection", "List", "Map"] as name>
import java.util.${name};
</#list>
</#macro>

<#-- `staysBehind` is for a class that no serializer can rebuild. Without `jsonForm`, Jackson needs no help, or a base class refuses it.
     The warnings about fields do not apply to an Externalizable. -->
<#macro annotations staysBehind=offHeap suppress="" jsonForm=true>
@DefaultSerializer(KryoForm.class)
  <#if jsonForm>
@WithJsonForm
  </#if>
  <#if staysBehind>
@StaysBehind
  </#if>
@SuppressWarnings(<#if suppress?has_content>{"serial", "${suppress}"}<#else>"serial"</#if>)
</#macro>

<#macro version>
    private static final long serialVersionUID = 1;
</#macro>

<#-- The two methods that Form finds by their names. `reading` adds what is in `form`. -->
<#macro form type reading>
  <#if offHeap>
    <@noForm/>
    <#return>
  </#if>
    @SuppressWarnings("UnusedMethod")
    private ${type} jsonForm() {
        <#nested>
    }

    @SuppressWarnings("UnusedMethod")
    private void addJsonForm(${type} form) {
        ${reading}
    }
</#macro>

<#-- For a container that is more than its contents. -->
<#macro noForm>
    @SuppressWarnings("UnusedMethod")
    private Object jsonForm() {
        throw JsonForm.none(${className}.class);
    }
</#macro>

<#-- For a JDK Collection or Map, which every serializer can fill. -->
<#macro jdkForm type>
    @SuppressWarnings("UnusedMethod")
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
    <@form type=E.array() reading="for (${E.type()} value : form) { ${add}(value); }">
        JsonForm.check(this);
        return toArray();
    </@form>
  </#if>
</#macro>

<#macro mapForm K V>
  <#local type = "Map<${K.boxed()}, ${V.boxed()}>">
  <#if K.isObject() && V.isObject()>
    <@jdkForm type/>
  <#else>
    <@entriesForm type "form::put"
        "put(entry.getKey(), ${V.isObject()?then('entry.getValue()', 'JsonForm.present(entry)')});"/>
  </#if>
</#macro>

<#macro multisetForm K>
    <@entriesForm "Map<${K.boxed()}, Integer>" "form::put" "add(entry.getKey(), JsonForm.present(entry));"/>
</#macro>

<#macro multimapForm K V>
    <@entriesForm "Map<${K.boxed()}, List<${V.boxed()}>>" "(key, value) -> JsonForm.add(form, key, value)"
        "for (${V.type()} value : JsonForm.present(entry)) { add(entry.getKey(), value); }"/>
</#macro>

<#macro entriesForm type writer reader>
    <@form type=type
        reading="for (${type?replace('Map<', 'Map.Entry<', 'f')} entry : form.entrySet()) { ${reader} }">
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
