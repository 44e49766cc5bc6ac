<#ftl attributes={"K": "int long Object"}>
<#assign tree = true>
<#include "set.ftl">
