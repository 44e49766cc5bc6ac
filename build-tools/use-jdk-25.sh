# shellcheck shell=sh
# Source this file from the project's root. It exports JAVA_HOME, or says how to get a JDK and exits.

# shellcheck source=build-tools/find-jdk.sh
. build-tools/find-jdk.sh
if ! JAVA_HOME=$(find_jdk . 25); then
    cat build-tools/jdk-advice.txt >&2
    exit 1
fi
export JAVA_HOME
