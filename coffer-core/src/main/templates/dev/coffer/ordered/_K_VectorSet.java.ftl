<#ftl attributes={"K": "int long Object"}>
<#assign tree = false>
<#include "set.ftl">
