<#ftl attributes={"K": "int long Object", "twin": "OffHeap_K_SetSubject"}>
<#include "subject.ftl">
