<#ftl attributes={"K": "int long Object"}>
<#include "subject.ftl">
