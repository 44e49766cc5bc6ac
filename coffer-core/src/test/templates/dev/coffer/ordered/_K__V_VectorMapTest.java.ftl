<#ftl attributes={"K": "int long Object", "V": "int long Object"}>
<#include "checks.ftl">
