<#ftl attributes={"K": "int long Object"}>
<#include "table.ftl">
package dev.coffer.intrusive;

<@imports/>

/**
 * A hash map of elements that carry a {@link HashLink} and their own key, of type {@code ${keyType}}.
 * Choose it to find objects by an id that they have anyway, and to remove them without naming it.
<@hashTable/>
