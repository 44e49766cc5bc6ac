<#ftl attributes={"K": "int long Object", "V": "int long Object"}>
<#include "subject.ftl">
