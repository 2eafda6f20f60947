#!/bin/sh
# run.sh BUILD [pixels]: measures the game beside its peers, skipping any that are absent.
# With "pixels" it compares pictures with llvmpipe's instead, and skips nothing.
set -eu
build=$1

build_mesa() {
    ${CC:-cc} -std=c11 -D_XOPEN_SOURCE=700 -O2 tests/bench/mesa-draw.c -o "$build/mesa-draw" -lOSMesa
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
python3 tests/bench/film.py "$build"
python3 tests/bench/terminal.py "$build"
python3 tests/bench/hour.py "$build"
