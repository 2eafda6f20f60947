#!/bin/sh
# configure.sh BUILD: probes the system and writes BUILD/rules.mk, a rule for every file.
# Sources are found at any depth, so a new file needs no mention here.
set -eu
LC_ALL=C
export LC_ALL

build=$1
. src/make/probe.sh

warnings='-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
          -Wformat=2 -Wundef -Wvla -Wdouble-promotion'

missing() {
    printf '%s\n' "$1 was not found; $scratch/probe.log has what was tried." >&2
    echo "\"make deps\" installs it.${2- Without root: make deps all LIBRARIES=~/eeltank-libs}" >&2
    [ ! -s "$build/settings.sh" ] ||
        echo "The settings in $build/settings.sh still hold; \"make clean\" forgets them." >&2
    exit 1
}

# Each instruction set that this compiler can build kernels for, as NAME or NAME:FLAG.
find_instruction_sets() {
    sets=scalar
    for candidate in sse2:-msse2 avx2:-mavx2 avx512:-mavx512dq neon; do
        kernel=$(kernel_flags "$candidate")
        links "-Iinclude $kernel" -lm '#include "base/lanes.h"' \
            'return (int)lanes_bits(floats_less(floats_of(1), floats_of(2)));' || continue
        sets="$sets $candidate"
        macro=${kernel%% *}
        features="$features -DHAVE_${macro#-DKERNEL_}"
    done
}

# Writes what was found as shell assignments, for this script's next run and for lint.sh.
probe() {
    : >"$scratch/probe.log"
    command="$cc${user_cppflags:+ $user_cppflags} $user_cflags${user_ldflags:+ $user_ldflags}"
    find_compiler || missing "A C compiler that works as \"$command\"" ''
    find_features || missing 'A POSIX C library' ''
    find_ncurses || missing 'ncurses with wide characters (libncurses-dev, ncurses-devel)'
    includes=$found_flags libs=$found_libs
    find_libpng || missing 'libpng or zlib (libpng-dev, libpng-devel)'
    includes="$includes $found_flags" libs="$libs $found_libs -lz -lm"
    find_isal && includes="$includes $found_flags -DHAVE_ISAL" libs="$libs $found_libs"
    find_system_libraries || missing 'A C library with sockets, iconv and threads' ''
    libs=$libs$system_libs
    check_libs=''
    find_check && includes="$includes $found_flags" check_libs=$found_libs
    find_instruction_sets

    # The same bits everywhere: no fused multiply-add, no x87 with its wider registers, and no floats
    # worked out as doubles, which gcc does on s390x unless it is told not to.
    exact='-ffp-contract=off -fno-math-errno'
    links '-msse2 -mfpmath=sse' '' '#ifndef __i386__
#error
#endif' 'return 0;' && exact="$exact -msse2 -mfpmath=sse"
    links -std=c11 '' '#if __FLT_EVAL_METHOD__ != 1
#error
#endif' 'return 0;' && exact="$exact -fexcess-precision=fast"
    # Where gcc 12 packs a few statements into a vector, it fuses them regardless, and may lose a
    # rounding to float.
    links '' '' '#if !defined __GNUC__ || defined __clang__
#error
#endif' 'return 0;' && exact="$exact -fno-tree-slp-vectorize"

    # With these the compiler lists the headers of each object, as rules for make.
    depend='-MMD -MP'
    links "$depend" '' '' 'return 0;' || depend=''

    flags="-std=c11 -Iinclude $features $exact $user_cppflags $includes" warnings=$(echo $warnings)
    echo "# $asked"
    for name in flags warnings depend libs check_libs sets; do
        eval "value=\$$name"
        printf '%s\n' "$name=$(quoted "$value")"
    done
}

# Moves FILE.new over FILE only if they differ, so that make sees no needless change.
settle() {
    if cmp -s "$1.new" "$1"; then rm "$1.new"; else mv "$1.new" "$1"; fi
}

# compile SOURCE OBJECT FLAGS: prints the rule, and leaves the object's path in $object.
compile() {
    object=$build/objects/$2.o
    [ -d "${object%/*}" ] || mkdir -p "${object%/*}"
    [ ! -f "${object%.o}.d" ] || header_lists="$header_lists ${object%.o}.d"
    printf '%s: %s $(HEADERS) %s/command\n\t@echo "  cc  %s"\n\t$(COMPILE) %s -c %s -o $@\n' \
        "$object" "$1" "$build" "$2" "$3" "$1"
}

# link PROGRAM OBJECTS LIBS
link() {
    printf '%s: %s\n\t@echo "  ld  $@"\n\t$(LINK) -o $@ %s %s\n' "$1" "$2" "$2" "$3"
}

# embed TABLE NAME FILE...: prints the rules, and leaves the object's path in $object.
embed() {
    table=$1 name=$2
    shift 2
    printf '%s/%s.c: src/make/embed.sh %s\n\tsh src/make/embed.sh %s %s >$@.new && mv $@.new $@\n' \
        "$build" "$name" "$*" "$table" "$*"
    compile "$build/$name.c" "$name" ''
}

program_rules() {
    library=''
    for source in $(files_in src '*.c'); do
        case $source in
        src/app/main.c) ;;
        *.kernel.c)
            for set in $sets; do
                compile "$source" "${source%.kernel.c}.${set%%:*}" "$(kernel_flags "$set")"
                library="$library $object"
            done
            ;;
        *) compile "$source" "${source%.c}" '' && library="$library $object" ;;
        esac
    done
    embed BUILT_IN_SCENES scenes assets/scenes/*.ini && library="$library $object"
    embed BUILT_IN_MODELS models assets/models/*.iqe && library="$library $object"
    embed BUILT_IN_TEXTURES textures assets/models/*.png && library="$library $object"
    echo "LIBRARY =$library"
    compile src/app/main.c src/app/main ''
    link "$build/eeltank" "$object \$(LIBRARY)" '$(LIBS)'
    printf 'eeltank: %s/eeltank\n\trm -f $@ && cp %s/eeltank $@\n' "$build" "$build"
}

# tests/world/fish/test_shoal.c defines the suite world_fish_shoal.
test_rules() {
    if [ -z "$check_libs" ]; then
        printf 'check:\n\techo %s >&2; exit 1\n' \
            "'Check (check, check-devel) was not found. \"make deps check\" installs it.'"
        return
    fi
    files_in tests 'test_*.c' |
        sed 's|tests/\(.*\)/test_\(.*\)\.c|EACH_SUITE(\1_\2)|; s|/|_|g' >"$build/suites.h.new"
    settle "$build/suites.h"
    objects=''
    for source in $(files_in tests 'test_*.c') tests/support/*.c; do
        compile "$source" "${source%.c}" "-Itests -I$build -Wno-double-promotion"
        objects="$objects $object"
    done
    echo "$build/objects/tests/support/main.o: $build/suites.h"
    link "$build/run-tests" "$objects \$(LIBRARY)" '$(CHECK_LIBS) $(LIBS)'
    printf 'check: all %s/run-tests\n\tsh src/make/check.sh %s\n' "$build" "$build"
}

# tests/bench/bench_raster.c becomes BUILD/bench-raster.
benchmark_rules() {
    programs=''
    for source in tests/bench/bench_*.c; do
        name=${source#*/bench_}
        compile "$source" "${source%.c}" ''
        link "$build/bench-${name%.c}" "$object \$(LIBRARY)" '$(LIBS)'
        programs="$programs $build/bench-${name%.c}"
    done
    echo "benchmarks: $build/eeltank$programs"
}

# The last answers stand while the question is the same and nothing that was missing has turned up.
isal_turned_up() {
    ! grep -q HAVE_ISAL "$build/found.sh" && features='' && find_isal
}
asked=$(cat "$build/settings.new" src/make/probe.sh src/make/common.sh "$0" | cksum)
if ! grep -qxF "# $asked" "$build/found.sh" 2>/dev/null ||
    grep -q "check_libs=''" "$build/found.sh" || isal_turned_up; then
    probe >"$build/found.sh.new"
    settle "$build/found.sh"
fi
. "$build/found.sh"
keep_settings

printf '%s\n' "COMPILE = $cc $flags $warnings $depend $user_cflags" \
    "LINK = $cc $user_cflags $user_ldflags" \
    "LIBS = $libs" "CHECK_LIBS = $check_libs" | sed 's/\$/$$/g; s/#/\\#/g' >"$build/command.new"
settle "$build/command"

{
    cat "$build/command"
    header_lists=''
    # Where the compiler cannot list them, every object depends on every header.
    [ -n "$depend" ] ||
        echo "HEADERS = $(for top in include src tests; do files_in $top '*.h'; done | tr '\n' ' ')"
    # Only the usual build leaves ./eeltank, so that others can stand beside it.
    if [ "$build" = build ]; then echo 'all: eeltank'; else echo "all: $build/eeltank"; fi
    echo '.PHONY: all check benchmarks'
    program_rules
    test_rules
    benchmark_rules
    [ -z "$header_lists" ] || cat $header_lists
} >"$build/rules.mk"
