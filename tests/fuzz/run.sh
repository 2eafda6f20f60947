#!/bin/sh
# Fuzzes each parser under the sanitizers, with clang's libFuzzer. FUZZ_TARGETS names some, and
# FUZZ_SECONDS is the time for each. What it learns and finds is kept in build/fuzz/TARGET.
set -eu
root=$PWD
build=build/fuzz
checks='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
${MAKE:-make} BUILD=$build CC=clang CFLAGS="$checks -fsanitize=fuzzer-no-link" all
. $build/found.sh
clang $flags $checks -fsanitize=fuzzer -Itests tests/fuzz/*.c \
    $(sed -n 's/^LIBRARY =//p' $build/rules.mk) $libs -o $build/fuzzer

# sow TARGET: copies what it is to start from into ./corpus.
sow() {
    seeds=$root/tests/fuzz/seeds
    cp "$seeds/tiny.ini" . && cp "$seeds/iqe/flap" flap.iqe
    case $1 in
    scene) cp tiny.ini "$seeds/book.ini" "$root"/assets/scenes/*.ini "$root"/tests/fixtures/scene-*.ini corpus ;;
    settings) cp "$root"/tests/fixtures/config-*.ini corpus ;;
    scores) cp "$root"/tests/fixtures/scores-* corpus ;;
    wire)
        ../eeltank serve --scene tiny.ini ./socket >/dev/null &
        sleep 2
        python3 "$root/tests/fuzz/unwrap.py" socket >corpus/talk
        kill $! && wait $!
        ;;
    recording)
        for mode in classic race; do
            ../eeltank trace --scene tiny.ini --mode $mode --ticks 3 --record corpus/$mode >/dev/null
            python3 "$root/tests/fuzz/unwrap.py" corpus/$mode >corpus/bare-$mode
        done
        ;;
    *) cp "$seeds/$1"/* corpus ;;
    esac
}

failed=''
for target in ${FUZZ_TARGETS:-scene settings keys shots obj mtl iqe recording scores wire terminal}; do
    mkdir -p $build/$target/corpus $build/$target/eeltank
    cd $build/$target
    rm -f corpus/classic corpus/race
    sow $target
    FUZZ_TARGET=$target XDG_CONFIG_HOME=$PWD ../fuzzer -max_total_time="${FUZZ_SECONDS:-300}" \
        -timeout=20 -max_len=16384 corpus >log 2>&1 || failed="$failed $target"
    echo "$target: $(tail -n 1 log)"
    cd "$root"
done
[ -z "$failed" ] || { echo "See $build/TARGET/log for:$failed" >&2 && exit 1; }
