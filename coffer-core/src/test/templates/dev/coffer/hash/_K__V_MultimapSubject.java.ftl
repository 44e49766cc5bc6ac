<#ftl attributes={"K": "int long Object", "V": "int long Object",
    "except": "IntLongMultimapSubject IntObjectMultimapSubject LongIntMultimapSubject LongObjectMultimapSubject ObjectIntMultimapSubject ObjectLongMultimapSubject"}>
<#include "/keyed/counted-subject.ftl">
