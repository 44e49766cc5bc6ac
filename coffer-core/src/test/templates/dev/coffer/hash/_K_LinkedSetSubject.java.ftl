<#ftl attributes={"K": "int long Object"}>
<#include "linked-subject.ftl">
