<#ftl attributes={"K": "int long Object", "V": "int long Object"}>
<#assign tree = true>
<#include "map.ftl">
