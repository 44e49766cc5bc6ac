<#ftl attributes={"K": "int long Object"}>
<#include "table.ftl">
package dev.coffer.intrusive;

<@imports/>

/**
 * A sorted map of elements that carry a {@link TreeLink} and their own key, of type {@code ${keyType}}.
 * Choose it for timers and other ordered things that are cancelled through the object itself.
<@tree/>
