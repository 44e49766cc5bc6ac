<#ftl attributes={"K": "int long Object", "V": "int long Object",
    "except": "IntLongTreeMultimapSubject IntObjectTreeMultimapSubject LongIntTreeMultimapSubject LongObjectTreeMultimapSubject ObjectIntTreeMultimapSubject ObjectLongTreeMultimapSubject"}>
<#include "subject.ftl">
