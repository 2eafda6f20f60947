#!/bin/sh
# run.sh BUILD [speed|pixels]: measures the game beside its peers, skipping any that are absent.
set -eu
build=$1 what=${2:-speed}

if ! command -v python3 >/dev/null 2>&1; then
    echo 'Skipped: the benchmarks need python3.'
elif ! ${CC:-cc} -std=c11 -D_XOPEN_SOURCE=700 -O2 tests/bench/mesa-draw.c \
    -o "$build/mesa-draw" -lOSMesa 2>/dev/null; then
    echo 'Skipped: the comparison with llvmpipe needs OSMesa (libosmesa6-dev).'
else
    exec python3 tests/bench/compare.py "$build" "$what"
fi
[ "$what" = speed ]
