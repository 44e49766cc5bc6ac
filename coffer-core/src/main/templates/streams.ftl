<#-- Streams of an element type. As in the JDK, small whole numbers widen to int, and floats to double.
     Needs: nothing from the template that imports it. -->

<#function family E>
  <#return E.isObject()?then("Object", E.isFloating()?then("Double", (E.bits() == 64)?then("Long", "Int")))>
</#function>

<#function type E><#return E.isObject()?then("Stream<${E.type()}>", family(E) + "Stream")></#function>

<#-- The method of a Feed that makes such a stream. -->
<#function factory E><#return family(E)?lower_case + "s"></#function>

<#-- What a Feed's sink is, for such a stream. -->
<#function consumer E><#return E.isObject()?then("Consumer<${E.type()}>", family(E) + "Consumer")></#function>

<#macro imports>
import dev.coffer.internal.stream.CursorFeed;
<#list ["", "Int", "Long", "Double"] as name>
import java.util.function.${name}Consumer;
import java.util.stream.${name}Stream;
</#list>
</#macro>

<#macro unchecked types...>
  <#if types?filter(t -> t.isObject())?has_content>
    @SuppressWarnings("unchecked") // A sink is of the type of the stream that asked for it.
  </#if>
</#macro>

<#-- A read-only type's stream, for a class that has no faster one. `walk` is the Java for a CursorFeed's
     arguments before its reader, and `element` that for what lies at `position`. -->
<#macro byCursor E name walk element>
    <@unchecked E/>
    default ${type(E)} ${name}() {
        return new CursorFeed(${walk}, (position, sink) -> ((${consumer(E)}) sink).accept(${element})).${factory(E)}();
    }
</#macro>

<#-- The streams of a set, or with a `V` of a map, whose base class has `feed(ofValues)` and calls a hook.
     `signature` starts the hook's, and `loop` is a loop's header that sets `index` for the Java `key` and `value`.
     The nested text starts the loop's body. -->
<#macro keyed K signature loop key V="" value="">
  <#local isMap = V?has_content>
  <#list isMap?then({"keyStream": K, "valueStream": V}, {"stream": K}) as name, E>
    @Override
    public ${type(E)} ${name}() {
        return feed(${(name == "valueStream")?c}).${factory(E)}();
    }

  </#list>
    @Override
  <#if isMap><@unchecked K V/></#if>
    protected void ${signature}, boolean ofValues, Object sink) {
        int seen = stamp;
  <#if isMap>
        if (ofValues) {
            <@pass V loop value><#nested></@pass>
            return;
        }
  </#if>
        <@pass K loop key><#nested></@pass>
    }
</#macro>

<#macro pass E loop element>
        ${consumer(E)} action = (${consumer(E)}) sink;
        for (${loop}) {
            <#nested>
            action.accept(${element});
            checkStamp(seen);
        }
</#macro>

<#-- `keyed` for a class whose entries lie in runs of neighbouring indexes. -->
<#macro inRuns K key V="" value="">
  <@keyed K=K V=V key=key value=value signature="passRun(int from, int to" loop="int index = from; index < to; index++"/>
</#macro>
