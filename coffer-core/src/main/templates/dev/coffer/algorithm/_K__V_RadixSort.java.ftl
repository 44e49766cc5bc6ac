<#ftl attributes={"K": "int long float double", "V": "int long Object"}>
<#import "radix-sort.ftl" as radix>
<@radix.class K V/>
