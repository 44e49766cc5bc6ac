# shellcheck shell=sh
# Source this file, then:  JAVA_HOME=$(find_jdk "$project_root" 25) || exit
# The functions run in subshells, so they leave the caller's variables alone.

# find_jdk ROOT MIN_VERSION [MAX_VERSION]: prints the home of the first JDK that fits, or returns 1.
find_jdk() (
    folders=$1/build-tools/jdk-folders.txt
    shift
    print_if_jdk "${JAVA_HOME:-}" "$@" && return
    print_if_jdk "$(java_home_on_path)" "$@" && return
    { other_java_homes && homes_in_folders <"$folders"; } | print_first_jdk "$@" && return
    print_if_jdk "$(java_home_of_maven)" "$@"
)

# Asks java itself, since what is on PATH may be a chain of links or a version manager's shim.
java_home_on_path() (
    java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p'
)

# Such as JAVA25_HOME, which Maven heeds too.
other_java_homes() (
    env | sed -n 's/^JAVA[A-Za-z0-9_]*_HOME=//p'
)

# A package manager, such as Homebrew, may give Maven a JDK that lies in none of the folders.
java_home_of_maven() (
    unset JAVA_HOME
    mvn --version </dev/null 2>/dev/null | sed -n 's/^Java version: .*, runtime: //p'
)

homes_in_folders() (
    while IFS= read -r folder; do
        case $folder in
            \~/*) folder=${HOME:-}${folder#?} ;;
            /*) ;;
            *) continue ;;
        esac
        for home in "$folder"/* "$folder"/*/Contents/Home; do
            printf '%s\n' "$home"
        done
    done
)

# It reads all its input first, or the writer would complain of a broken pipe.
print_first_jdk() (
    homes=$(cat)
    set -f
    IFS='
'
    for home in $homes; do
        print_if_jdk "$home" "$@" && return
    done
    return 1
)

# print_if_jdk HOME MIN_VERSION [MAX_VERSION]: prints HOME as an absolute path, or returns 1.
print_if_jdk() (
    [ -n "$1" ] && [ -x "$1/bin/javac" ] && [ -r "$1/release" ] || return 1
    version=$(sed -n 's/^JAVA_VERSION="\([0-9][0-9]*\).*/\1/p' "$1/release")
    [ "${version:-0}" -ge "$2" ] && [ "$version" -le "${3:-$version}" ] || return 1
    # A JDK for another processor can lie in the same folder as the native ones.
    "$1/bin/java" -version >/dev/null 2>&1 || return 1
    CDPATH='' cd -- "$1" && pwd
)
