<#ftl attributes={"K": "int long Object", "V": "int long Object",
    "except": "IntLongTreeMultimapTest IntObjectTreeMultimapTest LongIntTreeMultimapTest LongObjectTreeMultimapTest ObjectIntTreeMultimapTest ObjectLongTreeMultimapTest"}>
<#include "/keyed/multimap-checks.ftl">
