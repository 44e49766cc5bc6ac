#!/usr/bin/env bash
# Runs PIT on core and off-heap, and fails unless 90% of each module's mutants die.
# With names of parts, it runs only those and counts the others by their last reports.
set -euo pipefail
cd "$(dirname "$0")/.."

# shellcheck source=build-tools/use-jdk-25.sh
. build-tools/use-jdk-25.sh

# Each package faces only its own tests, and the contract suite on these subjects.
declare -A subjects=(
    [algorithm]='IntList'
    [hash]='Int(Set|Multiset)|IntInt(Map|SegmentedMap|Multimap)|ObjectObjectMap|LongLruCache'
    [intrusive]='IntList'
    [linked]='.*NodePool'
    [ordered]='(Int|Object)(Addressable)?Heap|(Int|IntInt|Object|ObjectObject)(Tree|Vector).*'
    [pool]='SlotMap|SparseIntSet|IndexAllocator|ObjectPool'
    [sequence]='(Int|Object)(List|SegmentedList|Deque)|Bits'
    [table]='Table'
    [text]='Text|Utf8Text'
    [memory]='IntList|ObjectList|IntSegmentedList|IntIntMap|IntIntSegmentedMap|SlotMap|IntAddressableHeap|IntNodePool'
    [shared]='IntList|IntIntMap|IntIntTreeMap|ObjectObjectTreeMap|SlotMap|Text'
    [offheap]='.*Int(List|Deque|IntMap|Set)|.*StructList'
)
# The internal packages that are not named after the package that they serve.
declare -A machinery=([hash]=view [memory]=storage [table]=history [text]=strings)
readonly threshold=90
readonly other_primitives='Byte|Short|Char|Long|Float|Double'

# generated MODULE KIND PATTERN: the generated classes whose names match, as PIT's globs.
generated() {
    find "$1/target/generated-$2" -name '*.java' -printf '%f\n' | sed 's/\.java$//' |
        sed -nE "/^LongLruCache/d; /$3/s/.*/*.&,*.&\$*/p" | paste -sd,
}

mutate() {
    local part=$1 module=coffer-core
    local classes="dev.coffer.$part.*,dev.coffer.internal.$part.*"
    [[ -z ${machinery[$part]:-} ]] || classes+=",dev.coffer.internal.${machinery[$part]}.*"
    local tests=$classes
    local other_classes="$other_primitives|Object" other_tests="$other_primitives|IntObject|ObjectInt"
    local slow_tests='*.FullHeapTest,*.ModelSoak,*.ArchitectureTest'
    case $part in
    algorithm) other_tests='^$' ;; # One class holds every type's overloads.
    memory) tests+=',dev.coffer.CompositeTest,dev.coffer.pool.*,dev.coffer.ordered.HeapHandleTest' ;;
    shared)
        classes='~^dev\.coffer\.(internal\.(readonly\.)?)?[A-Z].*'
        tests='~^dev\.coffer\.([A-Z]|(hash|ordered)\.IntInt|algorithm\.(Sh|Fl|Do)|text\.Text|memory\.|readonly\.).*'
        other_tests='Byte|Short|Char|Long'
        ;;
    offheap)
        module=coffer-offheap
        # The algorithms' templates have had their turn in core.
        other_classes+='|Sort|sort|Moves|Numerics|Permutations|Searches|Selection'
        ;;
    esac
    local target=$PWD/$module/target
    local report=$target/pit-reports/$part
    rm -rf "$report"
    mkdir -p "$report/tests"
    # Each mutant throws the compiled code away, so only quick compiling pays.
    local options="-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx2g -Dpit.tests=$report/tests"
    options+=" -XX:-DoEscapeAnalysis -Djdk.attach.allowAttachSelf -XX:+EnableDynamicAgentLoading"
    options+=" -Dtables=8 -Dsubjects=${subjects[$part]} -Djqwik.shrinking.default=OFF"
    other_classes=$(generated "$module" sources "$other_classes")
    other_tests=$(generated "$module" test-sources "$other_tests")
    env --chdir="$module" "$JAVA_HOME/bin/java" "-Dpit.millis=${MILLIS_PER_MUTANT:-1500}" \
        -cp "$plugins:$target/classes:$target/test-classes:$(cat "$target/classpath.txt")" \
        org.pitest.mutationtest.commandline.MutationCoverageReport \
        --mutableCodePaths "$target/classes" --targetClasses "$classes" --excludedClasses "$other_classes" \
        --targetTests "$tests,dev.coffer.contract.ContractTest" --excludedGroups slow \
        --excludedTestClasses "$slow_tests,$other_tests" \
        --argLine "$options" --timeoutConst 1500 --threads "$(nproc)" \
        --sourceDirs src/main/java,target/generated-sources/templates \
        --reportDir "$report" --outputFormats HTML,XML >"$report/log.txt" 2>&1 ||
        { tail -n 30 "$report/log.txt" >&2 && exit 1; }
}

# score NAME REPORT...: prints the share of mutants that died, and fails below the threshold.
score() {
    local name=$1
    shift
    awk -v name="$name" -v threshold=$threshold '
        /<mutation / { all++; if (/detected=.true./) dead++ }
        END {
            printf "%-15s %5d of %5d died, %.1f%%\n", name, dead, all, 100 * dead / all
            exit 100 * dead < threshold * all
        }' "$@"
}

mapfile -t parts < <(printf '%s\n' "${!subjects[@]}" | sort)
for part in "$@"; do
    if [ -z "${subjects[$part]:-}" ]; then
        echo "There is no part '$part'. Choose from: ${parts[*]}" >&2
        exit 2
    fi
done

mvn --batch-mode --quiet -Pmutation -pl coffer-offheap -am \
    test-compile dependency:build-classpath -Dmdep.outputFile=target/classpath.txt
plugins=$PWD/target/pit-plugins
"$JAVA_HOME/bin/javac" -d "$plugins" -cp "$(cat coffer-core/target/classpath.txt)" build-tools/pit/*.java
cp -r build-tools/pit/META-INF "$plugins"

[ $# -gt 0 ] || set -- "${parts[@]}"
for part in "$@"; do
    mutate "$part"
done

shopt -s nullglob
reports=(coffer-{core,offheap}/target/pit-reports/*/mutations.xml)
for report in "${reports[@]}"; do
    score "$(basename "$(dirname "$report")")" "$report" || true
done
if [ ${#reports[@]} -lt ${#parts[@]} ]; then
    echo "No totals: ${#reports[@]} of the ${#parts[@]} parts have a report."
    exit 0
fi
status=0
for module in coffer-core coffer-offheap; do
    score $module $module/target/pit-reports/*/mutations.xml || status=1
done
exit $status
