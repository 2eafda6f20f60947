#!/bin/sh
# check.sh BUILD: runs the suites, several at once, since many of them mostly wait on a terminal.
# CK_RUN_SUITE picks some by name. EMULATOR, such as qemu-aarch64, runs a build for another machine.
set -eu
build=$1
logs=$build/logs
program=$build/eeltank
suites=${CK_RUN_SUITE:-$(sed 's/.*(\(.*\))/\1/' "$build/suites.h")}
lanes=$((3 * $(getconf _NPROCESSORS_ONLN 2>/dev/null || getconf NPROCESSORS_ONLN 2>/dev/null || echo 1)))
rm -rf "$logs"
mkdir "$logs"
if [ -n "${EMULATOR:-}" ]; then
    program=$build/emulated
    set -- $EMULATOR # tests change PATH, so it is looked up now
    emulator=$(command -v "$1") && shift
    printf '#!/bin/sh\nexec "%s" %s "${0%%/*}/eeltank" "$@"\n' "$emulator" "$*" >"$program"
    chmod +x "$program"
fi

# counts LOG...: prints how many tests passed and how many failed. A suite that failed without
# naming a test, as by a crash or an unknown name, counts as one failure.
counts() {
    awk '/%: Checks:/ { all += $3; bad += $5 + $7; named[FILENAME] = $5 + $7 }
        /^The suite ended with status/ && !named[FILENAME] { all++; bad++ }
        END { print all - bad " passed, " bad + 0 " failed" }' "$@"
}

# report SUITE: prints its line, and under that whatever else it said, such as failures and skips.
report() {
    echo "$1: $(counts "$logs/$1/log")"
    sed '/^Running suite(s):/d; /%: Checks:/d; /^ [a-z0-9_]*$/d; /^$/d; s/^/    /' "$logs/$1/log"
}

# A suite belongs to the first lane that can make its folder.
lane() {
    for suite in $suites; do
        mkdir "$logs/$suite" 2>/dev/null || continue
        CK_RUN_SUITE=$suite ${EMULATOR:-} "$build/run-tests" "$program" >"$logs/$suite/log" 2>&1 &&
            : >"$logs/$suite/passed" ||
            printf '\nThe suite ended with status %d.\n' $? >>"$logs/$suite/log"
        # One write keeps the lanes' reports apart.
        printf '%s\n' "$(report "$suite")"
    done
}

while [ "$lanes" -gt 0 ]; do
    lane &
    lanes=$((lanes - 1))
done
wait

failed=''
for suite in $suites; do
    [ -f "$logs/$suite/passed" ] || failed="$failed $suite"
done
[ -z "$failed" ] || echo "These suites failed:$failed"
counts "$logs"/*/log
[ -z "$failed" ]
