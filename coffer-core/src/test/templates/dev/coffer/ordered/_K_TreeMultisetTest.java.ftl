<#ftl attributes={"K": "int long Object"}>
<#assign checks><#include "/keyed/multiset-checks.ftl"></#assign>
${checks?replace("removeBetween(multiset.find(key), Cursor.END)", "removeFromCursor(multiset.find(key))")}
