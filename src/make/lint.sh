#!/bin/sh
# lint.sh BUILD: the format, the layers, the types, clang-tidy and the manual.
set -eu
build=$1
. "$build/found.sh"
. src/make/common.sh
sources=$(files_in src '*.c')
headers="$(files_in include '*.h') $(files_in src '*.h')"

step() {
    command -v "$1" >/dev/null 2>&1 || { echo "make lint needs $1." >&2 && exit 1; }
    echo "  $*"
}

step clang-format
clang-format --dry-run -Werror $sources $headers $(files_in tests '*.[ch]')

step awk 'for the layers'
awk -f src/make/layers.awk $sources $headers

for compiler in gcc clang; do
    step $compiler
    $compiler $flags $warnings -Werror -fsyntax-only $sources
    for set in $sets; do
        $compiler $flags $warnings -Werror -fsyntax-only $(kernel_flags "$set") \
            $(files_in src '*.kernel.c')
    done
done

# The analyzer gives up on a function after a third of its usual paths, so that CI fits in 20 minutes.
step clang-tidy
flags="$flags -Xclang -analyzer-config -Xclang max-nodes=75000"
printf '%s\n' $sources $(files_in tests '*.c') |
    xargs -P "$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)" -I FILE \
        clang-tidy --quiet FILE -- $flags -Itests -I"$build" >"$build/tidy.log" 2>&1 ||
    { grep -v 'warnings* generated' "$build/tidy.log" && exit 1; }

# Whether the pages that they refer to are installed is no fault of theirs.
step mandoc
! mandoc -T lint man/*.[1-9] | grep -v 'referenced manual not found' || exit 1
sh man/markdown.sh check

# Every script is checked but these, which are older than their linters.
older='.ci/run .ci/packager.sh .ci/hosting.py .ci/references.py .ci/terminals.py
    assets/remake.sh assets/completions/eeltank.bash src/make/check.sh src/make/common.sh
    src/make/configure.sh src/make/deps.sh src/make/dist.sh src/make/embed.sh src/make/install.sh
    src/make/lint.sh src/make/probe.sh src/make/settings.sh src/make/unpack.sh tests/bench/run.sh
    tests/bench/compare.py tests/bench/hour.py tests/bench/slowlink
    tests/bench/triangle-sets tests/fuzz/run.sh tests/fuzz/unwrap.py'

# new_scripts SUFFIX INTERPRETER: prints the other scripts that have that suffix or first line.
new_scripts() {
    find .ci assets man src tests -type f ! -name '*.[ch]' ! -name '*.pyc' | while read -r file; do
        case " $(echo $older) " in *" $file "*) continue ;; esac
        if [ "${file##*.}" = "$1" ] || head -n 1 "$file" | grep -q "^#!.*$2\$"; then echo "$file"; fi
    done
}

step shellcheck
for script in $(new_scripts sh sh); do shellcheck "$script"; done

step pyflakes3
for script in $(new_scripts py python3); do pyflakes3 "$script"; done
