<#ftl attributes={"K": "int long Object"}>
<#include "/keyed/multiset-checks.ftl">
