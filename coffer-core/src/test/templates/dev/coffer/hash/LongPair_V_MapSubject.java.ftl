<#ftl attributes={"V": "int long Object"}>
<#include "pair-subject.ftl">
