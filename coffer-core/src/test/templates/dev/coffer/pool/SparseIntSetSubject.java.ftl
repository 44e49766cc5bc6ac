<#include "index-subject.ftl">
