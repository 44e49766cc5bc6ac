<#include "pair-subject.ftl">
