<#ftl attributes={"K": "int long Object", "V": "int long Object"}>
<#assign tree = false>
<#include "map.ftl">
