<#include "table.ftl">
package dev.coffer.intrusive;

<@imports/>

/**
 * A sorted set of elements that carry a {@link TreeLink}. Choose it to keep objects in an order that
 * depends on several of their fields, and to remove them without a search.
<@tree/>
