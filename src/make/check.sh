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

# A suite belongs to the first lane that can make its folder.
lane() {
    for suite in $suites; do
        mkdir "$logs/$suite" 2>/dev/null || continue
        CK_RUN_SUITE=$suite ${EMULATOR:-} "$build/run-tests" "$program" >"$logs/$suite/log" 2>&1 &&
            : >"$logs/$suite/passed"
        cat "$logs/$suite/log"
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
cat "$logs"/*/log | awk '/%: Checks:/ { all += $3; bad += $5 + $7 }
    END { print "In all: " all " tests, of which " bad " failed." }'
[ -z "$failed" ] || { echo "These suites failed:$failed" >&2 && exit 1; }
