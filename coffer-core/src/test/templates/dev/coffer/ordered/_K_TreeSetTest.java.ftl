<#ftl attributes={"K": "int long Object"}>
<#include "checks.ftl">
