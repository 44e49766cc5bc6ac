<#ftl attributes={"K": "long Object", "V": "Object"}>
<#include "/keyed/counted-subject.ftl">
