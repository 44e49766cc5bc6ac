<#ftl attributes={"K": "int long Object", "V": "int long Object",
    "except": "IntLongMultimapTest IntObjectMultimapTest LongIntMultimapTest LongObjectMultimapTest ObjectIntMultimapTest ObjectLongMultimapTest"}>
<#include "/keyed/multimap-checks.ftl">
