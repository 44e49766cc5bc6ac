<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "except": "IntLongLinkedMapTest IntFloatLinkedMapTest IntDoubleLinkedMapTest LongFloatLinkedMapTest LongDoubleLinkedMapTest ObjectDoubleLinkedMapTest"}>
<#include "linked-test.ftl">
