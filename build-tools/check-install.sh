#!/usr/bin/env bash
# Does what a new user does: installs a clean copy of the checkout, with Maven on JDK 17, and runs
# the README's samples in a Maven project elsewhere. It also links a game with jlink, and shrinks one
# with Android's R8. Nothing of Coffer reaches ~/.m2.
#   build-tools/check-install.sh JDK17_HOME [--twice]
# --twice also builds a copy in another folder and time zone, and demands the same bytes in every jar.
set -euo pipefail
jdk17=$(cd "${1:?usage: check-install.sh JDK17_HOME [--twice]}" && pwd)
cd "$(dirname "$0")/.."
root=$PWD

# shellcheck source=build-tools/find-jdk.sh
. build-tools/find-jdk.sh
if ! jdk25=$(find_jdk . 25); then
    cat build-tools/jdk-advice.txt >&2
    exit 1
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
repository=$work/repository
copy_dependencies=org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies

fail() {
    echo "check-install: $*" >&2
    exit 1
}

# Links to everything in the user's repository but Coffer, so that little is downloaded again.
make_private_repository() {
    mkdir -p "$repository/dev"
    for group in "$HOME"/.m2/repository/* "$HOME"/.m2/repository/dev/*; do
        name=${group#"$HOME"/.m2/repository/}
        if [ -d "$group" ] && [ "$name" != dev ] && [ "$name" != dev/coffer ]; then
            ln -s "$group" "$repository/$name"
        fi
    done
}

# maven JDK FOLDER ARGS...: shows its output only on failure.
maven() {
    if ! (cd "$2" && JAVA_HOME=$1 mvn -B -Dmaven.repo.local="$repository" "${@:3}") >"$work/log" 2>&1; then
        tail -n 80 "$work/log" >&2
        fail "mvn ${*:3} failed in $2"
    fi
}

# install_copy FOLDER: the files are those that a clone would have after a commit of everything.
install_copy() {
    mkdir -p "$1"
    git ls-files -z --cached --others --exclude-standard |
        tar --null --files-from=- --ignore-failed-read -cf - | tar --no-same-permissions -xmf - -C "$1"
    maven "$jdk17" "$1" install -Dmaven.test.skip
    cp "$1/coffer-cli/target/coffer.jar" "$repository/dev/coffer/"
}

jar_hashes() (
    cd "$repository/dev/coffer"
    find . -name '*.jar' | sort | xargs sha256sum
)

# jar_of MODULE [-CLASSIFIER]
jar_of() {
    echo "$repository/dev/coffer/coffer-$1/$coffer_version/coffer-$1-$coffer_version${2:-}.jar"
}

# check_jars MODULE CLASS: its three jars each have that class, and it has a module name.
check_jars() {
    "$jdk25/bin/jar" tf "$(jar_of "$1" -sources)" | grep "$2.java$" >/dev/null || fail "no source of $2"
    "$jdk25/bin/jar" tf "$(jar_of "$1" -javadoc)" | grep "$2.html$" >/dev/null || fail "no Javadoc of $2"
    ! "$jdk25/bin/jar" tf "$(jar_of "$1" -javadoc)" | grep /internal/ || fail "Javadoc of internals"
    "$jdk25/bin/jar" --describe-module --file "$(jar_of "$1")" | grep "^dev\.coffer\.$1@" >/dev/null ||
        fail "coffer-$1 is not the module dev.coffer.$1"
}

# block FILE LANGUAGE N: prints the Nth fenced block of that language.
block() {
    awk -v fence="\`\`\`$2" -v n="$3" \
        '/^```$/ { inside = 0 } inside { print } $0 == fence && ++seen == n { inside = 1 }' "$root/$1"
}

# run_sample N JDK RELEASE MODULE: the README's Nth sample must print its Nth block of text.
run_sample() {
    local project=$work/user-$4
    mkdir -p "$project/src/main/java"
    block docs/getting-started.md xml 1 |
        sed "s/coffer-core/coffer-$4/; s/release>17</release>$3</" >"$project/pom.xml"
    {
        block README.md java "$1" | grep '^import '
        echo 'public class Main { public static void main(String[] args) {'
        block README.md java "$1" | grep -v '^import '
        echo '} }'
    } >"$project/src/main/java/Main.java"
    maven "$2" "$project" compile exec:java -Dexec.mainClass=Main -q
    local expected
    expected=$(block README.md text "$1")
    [[ -n $expected && $(<"$work/log") == *"$expected"* ]] || fail "sample $1 printed: $(<"$work/log")"

    # Again with no Maven and no flags, and with the jars as modules.
    "$2/bin/java" --module-path "$(jar_of core):$(jar_of "$4")" --add-modules "dev.coffer.core,dev.coffer.$4" \
        -cp "$project/target/classes" Main 2>&1 | diff <(echo "$expected") - ||
        fail "sample $1 differs on the module path"
    echo "The README's sample $1 runs on Java $3 with coffer-$4."
}

# link_game: a game that is a module runs from jlink's and jpackage's images, which lack JFR.
link_game() {
    local game=$work/game modules expected='4 bytes, events: false'
    mkdir -p "$game/src/game"
    echo 'module game { requires dev.coffer.offheap; requires dev.coffer.inspect; }' >"$game/src/module-info.java"
    cat >"$game/src/game/Main.java" <<'JAVA'
package game;
import dev.coffer.inspect.*;
import dev.coffer.memory.Budget;
import dev.coffer.offheap.*;
public class Main {
    public static void main(String[] args) {
        Budget budget = Budget.root("game");
        try (var events = MemoryEvents.start(budget); var frame = new LinearAllocator(budget, 1 << 20)) {
            var indices = new OffHeapIntList(frame);
            indices.add(7);
            MemorySnapshot.of(budget).toJson();
            Garbage.assertNoGarbage(() -> indices.set(0, 8));
            System.out.println(indices.buffer().remaining() + " bytes, events: " + MemoryEvents.isAvailable());
        }
    }
}
JAVA
    # The game depends on offheap and inspect, and Maven gathers what those need.
    block docs/getting-started.md xml 1 | sed "s/coffer-core/coffer-inspect/" >"$game/pom.xml"
    maven "$jdk17" "$game" "$copy_dependencies" -DoutputDirectory=lib
    cp "$(jar_of offheap)" "$game/lib"
    modules=$game/classes:$game/lib
    "$jdk25/bin/javac" -p "$game/lib" -d "$game/classes" "$game/src/module-info.java" "$game/src/game/Main.java"

    [ "$("$jdk25/bin/java" -p "$modules" -m game/game.Main)" = "${expected/false/true}" ] ||
        fail "a module on the whole JDK has no events"
    "$jdk25/bin/jlink" -p "$modules" --add-modules game --output "$game/runtime"
    [ "$("$game/runtime/bin/java" -m game/game.Main)" = "$expected" ] || fail "jlink's image does not work"
    if [ "$(uname)" = Linux ]; then
        "$jdk25/bin/jpackage" --type app-image --name game --runtime-image "$game/runtime" -m game/game.Main --dest "$game/app"
        [ "$("$game/app/game/bin/game")" = "$expected" ] || fail "jpackage's image does not work"
    fi
    echo "A game with coffer-offheap and coffer-inspect runs from a linked image without JFR."
}

# dependency GROUP ARTIFACT VERSION
dependency() {
    echo "<dependency><groupId>$1</groupId><artifactId>$2</artifactId><version>$3</version></dependency>"
}

# shrink_game: D8 converts core for Android 8, and R8, with the jar's own rules, changes no answer.
shrink_game() {
    local game=$work/shrunk libraries jar classpath=() others
    mkdir -p "$game"
    libraries=$(
        dependency com.android.tools r8 8.5.35
        dependency com.esotericsoftware kryo 5.7.1
        dependency com.fasterxml.jackson.core jackson-databind 2.23.0
    )
    block docs/getting-started.md xml 1 | sed "s|<dependencies>|&${libraries//$'\n'/}|" >"$game/pom.xml"
    maven "$jdk17" "$game" "$copy_dependencies" -DoutputDirectory=lib -DexcludeGroupIds=dev.coffer
    mv "$game"/lib/r8-*.jar "$game/r8.jar"
    for jar in "$game"/lib/*.jar; do classpath+=(--classpath "$jar"); done
    others="$game/lib/*"

    "$jdk17/bin/java" -cp "$game/r8.jar" com.android.tools.r8.D8 --min-api 26 --lib "$jdk17" \
        --output "$game" "$(jar_of core)" 2>&1 | diff /dev/null - || fail "D8 objects to core"

    "$jdk17/bin/javac" -cp "$(jar_of core):$others" -d "$game/classes" build-tools/android/ShrunkGame.java
    "$jdk17/bin/jar" cfM "$game/whole.jar" -C "$game/classes" .
    (cd "$game" && "$jdk17/bin/jar" xf "$(jar_of core)" META-INF/proguard/coffer-core.pro)
    printf '%s\n' '-keep class ShrunkGame { public static void main(...); }' -allowaccessmodification >"$game/game.pro"
    "$jdk17/bin/java" -cp "$game/r8.jar" com.android.tools.r8.R8 --release --classfile --lib "$jdk17" "${classpath[@]}" \
        --pg-conf "$game/META-INF/proguard/coffer-core.pro" --pg-conf "$game/game.pro" \
        --output "$game/shrunk.jar" "$game/whole.jar" "$(jar_of core)"
    "$jdk17/bin/java" -cp "$game/whole.jar:$(jar_of core):$others" ShrunkGame >"$game/expected"
    "$jdk17/bin/java" -cp "$game/shrunk.jar:$others" ShrunkGame | diff "$game/expected" - ||
        fail "a game gives other answers after R8"
    echo "D8 converts core, and a game gives the same answers after R8."
}

make_private_repository
install_copy "$work/first"
coffer_version=$(sed -n 's|^  <version>\(.*\)</version>|\1|p' pom.xml)

check_jars core dev/coffer/hash/LongLongMap
check_jars offheap dev/coffer/offheap/OffHeapIntList
check_jars config dev/coffer/config/wml/Wml
check_jars inspect dev/coffer/inspect/MemoryPage
check_jars json dev/coffer/json/CofferJson
"$jdk25/bin/jar" tf "$(jar_of kotlin -sources)" | grep Loops.kt >/dev/null || fail "no source of the Kotlin loops"

# With the build gone, only what was installed can serve.
rm -rf "$work/first"
run_sample 1 "$jdk17" 17 core
run_sample 2 "$jdk25" 25 offheap
link_game
shrink_game

mkdir "$work/elsewhere"
cp "$repository/dev/coffer/coffer.jar" "$work/elsewhere"
(
    cd "$work/elsewhere"
    printf '[unit]\nid=elf\n[/unit]\n' >units.cfg
    "$jdk25/bin/java" -jar coffer.jar life --json | grep '"population":633,' &&
        "$jdk25/bin/java" -jar coffer.jar config query unit units.cfg --keys id | grep 'id=elf' &&
        "$jdk25/bin/java" -jar coffer.jar skirmish --units 10 --turns 1 --report memory.html &&
        grep echarts memory.html
) >/dev/null || fail "coffer.jar does not work alone in a folder"
echo "coffer.jar works alone in a folder."

if [ "${2:-}" = --twice ]; then
    jar_hashes >"$work/hashes"
    rm -rf "$repository/dev/coffer"
    TZ=Pacific/Auckland install_copy "$work/a second/copy"
    jar_hashes | diff "$work/hashes" - || fail "two builds gave different jars"
    cat "$work/hashes"
    echo "Two builds gave the same jars."
fi
