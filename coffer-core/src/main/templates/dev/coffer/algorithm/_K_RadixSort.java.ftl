<#ftl attributes={"K": "short char int long float double"}>
<#import "radix-sort.ftl" as radix>
<@radix.class K/>
