<#ftl attributes={"K": "int long Object", "V": "int long float double Object"}>
<#include "subject.ftl">
