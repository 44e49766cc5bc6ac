<#ftl attributes={"K": "int long Object", "V": "int long float double Object", "except": "IntLongLinkedMapSubject IntFloatLinkedMapSubject IntDoubleLinkedMapSubject LongFloatLinkedMapSubject LongDoubleLinkedMapSubject ObjectDoubleLinkedMapSubject"}>
<#include "linked-subject.ftl">
