# shellcheck shell=sh
# Source this file, then:  JAVA_HOME=$(find_jdk 25) || exit
# The functions run in subshells, so they leave the caller's variables alone.

# find_jdk MIN_VERSION: prints the home of the first JDK that is new enough, or returns 1.
find_jdk() (
    print_if_jdk "$1" "${JAVA_HOME:-}" && return
    print_if_jdk "$1" "$(java_home_on_path)" && return
    for home in \
        /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* \
        /Library/Java/JavaVirtualMachines/*/Contents/Home \
        "${HOME:-}"/Library/Java/JavaVirtualMachines/*/Contents/Home \
        /opt/homebrew/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        /usr/local/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
        "${SDKMAN_DIR:-${HOME:-}/.sdkman}"/candidates/java/* \
        "${HOME:-}"/.jdks/*; do
        print_if_jdk "$1" "$home" && return
    done
    return 1
)

# Asks java itself, since what is on PATH may be a chain of links or a version manager's shim.
java_home_on_path() (
    java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p'
)

# print_if_jdk MIN_VERSION HOME: prints HOME as an absolute path, or returns 1.
print_if_jdk() (
    [ -n "$2" ] && [ -x "$2/bin/javac" ] && [ -r "$2/release" ] || return 1
    version=$(sed -n 's/^JAVA_VERSION="\([0-9][0-9]*\).*/\1/p' "$2/release")
    [ "${version:-0}" -ge "$1" ] || return 1
    # A JDK for another processor can lie in the same folder as the native ones.
    "$2/bin/java" -version >/dev/null 2>&1 || return 1
    CDPATH='' cd -- "$2" && pwd
)
