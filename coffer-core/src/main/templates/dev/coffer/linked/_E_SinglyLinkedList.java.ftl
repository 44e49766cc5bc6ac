<#ftl attributes={"E": "int Object"}>
<#assign doubly = false>
<#include "list.ftl">
