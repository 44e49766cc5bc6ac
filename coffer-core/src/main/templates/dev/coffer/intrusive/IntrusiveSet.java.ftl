<#include "table.ftl">
package dev.coffer.intrusive;

<@imports/>

/**
 * A hash set of elements that carry a {@link HashLink}. Choose it to find the one element that equals
 * another; if membership is all you need, an {@link IntrusiveList} answers that with no storage.
<@hashTable/>
