#!/bin/sh
# run.sh BUILD [pixels]: measures the game beside its peers, skipping any that are absent.
# With "pixels" it compares pictures with llvmpipe's instead, and skips nothing.
set -eu
build=$1

build_mesa() {
    ${CC:-cc} -std=c11 -D_XOPEN_SOURCE=700 -O2 tests/bench/mesa-draw.c -o "$build/mesa-draw" -lOSMesa
}

# Builds the commit that speed is measured against, with the settings of today's program, and sets
# $baseline to the result, or to - if there is no such commit.
build_baseline() {
    commit=5242ba3 baseline=-
    if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
        echo "Skipped: the comparisons with commit $commit need a clone that has it."
        return
    fi
    tree=$build/baseline-$commit
    if [ ! -d "$tree" ]; then
        mkdir -p "$tree.new"
        git archive "$commit" | tar -xf - -C "$tree.new"
        mv "$tree.new" "$tree"
    fi
    echo "The baseline is commit $commit, built in $tree."
    (
        . "$build/settings.sh"
        [ -z "${LIBRARIES:-}" ] || LIBRARIES=$(cd "$LIBRARIES" && pwd)
        export CC CPPFLAGS CFLAGS LDFLAGS LIBRARIES PKG_CONFIG
        cd "$tree"
        MAKEFLAGS='' ${MAKE:-make} -j "$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)" >make.log
    )
    baseline=$tree/eeltank
}

if [ "${2:-}" = pixels ]; then
    build_mesa
    exec python3 tests/bench/compare.py "$build" pixels
fi

# One that misses its target fails the whole, but the rest are still measured.
missed=''
trap '[ -z "$missed" ] || { echo "These missed a target:$missed" >&2 && exit 1; }' EXIT
for name in colors cells shoal pit run race recording server client; do
    "$build/bench-$name" || missed="$missed $name"
done
if ! command -v python3 >/dev/null 2>&1; then
    echo 'Skipped: the other benchmarks need python3.'
    exit 0
fi
if build_mesa 2>/dev/null; then
    python3 tests/bench/compare.py "$build" speed
else
    echo 'Skipped: the comparison with llvmpipe needs OSMesa (libosmesa6-dev).'
fi
build_baseline
for name in film terminal; do
    python3 "tests/bench/$name.py" "$build" "$baseline" || missed="$missed $name"
done
python3 tests/bench/hour.py "$build"
