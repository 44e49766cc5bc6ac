<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "twin": "OffHeap_K__V_MapSubject"}>
<#include "subject.ftl">
