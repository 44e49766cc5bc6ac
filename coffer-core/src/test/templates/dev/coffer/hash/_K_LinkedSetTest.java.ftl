<#ftl attributes={"K": "int long Object"}>
<#include "linked-test.ftl">
