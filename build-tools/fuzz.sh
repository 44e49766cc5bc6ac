#!/bin/sh
# Fuzzes the reader of saves with Jazzer. Inputs and findings stay in coffer-core/target/fuzz.
#   build-tools/fuzz.sh [SECONDS]
set -eu
cd "$(dirname "$0")/.."

# shellcheck source=build-tools/use-jdk-25.sh
. build-tools/use-jdk-25.sh

work=$PWD/coffer-core/target/fuzz
mkdir -p "$work/inputs"
mvn -q -B test-compile dependency:build-classpath -pl coffer-core -Pfuzz -Dmdep.outputFile="$work/classpath.txt"
classpath=$work/../classes:$work/../test-classes:$(cat "$work/classpath.txt")

cd "$work"
"$JAVA_HOME/bin/java" -cp "$classpath" dev.coffer.save.SaveFuzzer inputs
exec "$JAVA_HOME/bin/java" -cp "$classpath" -Xmx512m --enable-native-access=ALL-UNNAMED \
    -XX:+EnableDynamicAgentLoading com.code_intelligence.jazzer.Jazzer \
    --target_class=dev.coffer.save.SaveFuzzer --instrumentation_includes='dev.coffer.**' \
    -max_total_time="${1:-300}" -timeout=10 inputs
