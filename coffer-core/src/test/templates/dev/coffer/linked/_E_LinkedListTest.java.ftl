<#ftl attributes={"E": "int Object"}>
<#assign doubly = true>
<#include "list-test.ftl">
