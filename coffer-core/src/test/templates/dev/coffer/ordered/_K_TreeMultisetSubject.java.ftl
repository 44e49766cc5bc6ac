<#ftl attributes={"K": "int long Object"}>
<#include "/keyed/counted-subject.ftl">
