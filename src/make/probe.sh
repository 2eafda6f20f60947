# What this system has. Sourced by configure.sh and deps.sh, which set $build.
. src/make/settings.sh

scratch=$build/probe
mkdir -p "$scratch"
prefixes='/usr/local /usr/pkg /opt/local /opt/homebrew/opt/ncurses /usr/local/opt/ncurses
          /opt/homebrew'

# links FLAGS LIBS HEAD BODY: whether a program with that head and that main() builds.
links() {
    printf '%s\nint main(void) { %s }\n' "$3" "$4" >"$scratch/probe.c"
    eval "$cc -std=c11 $user_cppflags $1 $user_cflags $scratch/probe.c -o $scratch/probe" \
        "$user_ldflags $2" >>"$scratch/probe.log" 2>&1
}

# find_library PACKAGES HEAD BODY LIBS...: sets $found_flags and $found_libs to the first that
# work. It asks pkg-config, then tries each LIBS in the usual places; or, if there is a folder of
# $libraries, only there. Macros that pkg-config would define are dropped, so that the feature
# macros are chosen in one place.
find_library() {
    packages=$1 head=$2 body=$3
    shift 3
    places="/usr $prefixes"
    if [ -n "$libraries" ]; then
        # By way of a link, since the rules cannot hold a path with a blank in it.
        packages='' places=$scratch/libraries
        [ -d "$libraries" ] || return 1
        rm -f "$places" && ln -s "$(cd "$libraries" && pwd)" "$places"
    fi
    for package in $packages; do
        found_libs=$($pkg_config --libs "$package" 2>/dev/null) || continue
        found_flags=$($pkg_config --cflags-only-I "$package")
        links "$features $found_flags" "$found_libs" "$head" "$body" && return 0
    done
    for prefix in $places; do
        found_flags='' folder=''
        if [ "$prefix" != /usr ]; then
            [ -d "$prefix/include" ] || continue
            found_flags="-I$prefix/include" folder="-L$prefix/lib"
            # The loader must be told too, if they may be shared libraries.
            ! ls "$prefix"/lib/*.so* >/dev/null 2>&1 ||
                folder="$folder -Wl,-rpath,$(quoted "$(cd "$prefix/lib" && pwd -P)")"
        fi
        for inner in ncursesw ncurses; do
            case "$head" in *curses.h*) ;; *) continue ;; esac
            [ -f "$prefix/include/$inner/curses.h" ] || continue
            found_flags="-I$prefix/include/$inner $found_flags"
            break
        done
        for attempt in "$@"; do
            found_libs="$folder $attempt"
            links "$features $found_flags" "$found_libs" "$head" "$body" && return 0
        done
    done
    return 1
}

find_compiler() {
    links '' '' '#include <stdio.h>' 'return puts("");'
}

# Strict POSIX hides SIGWINCH on macOS, and struct winsize on illumos. The BSDs show everything
# only when they are asked nothing.
find_features() {
    for extension in '' -D_DARWIN_C_SOURCE -D__EXTENSIONS__ none; do
        features="-D_XOPEN_SOURCE=700 $extension"
        [ "$extension" != none ] || features=''
        links "$features" '' '#include <signal.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>' 'struct winsize size;
return ioctl(0, TIOCGWINSZ, &size) + SIGWINCH + SA_ONSTACK + _SC_NPROCESSORS_ONLN;' && return 0
    done
    return 1
}

# add_system_library HEADER BODY LIBS...: adds to $system_libs the first LIBS with which BODY links.
add_system_library() {
    head="#include <$1>" body=$2
    shift 2
    for attempt in "$@"; do
        links "$features $includes" "$libs $attempt" "$head" "$body" || continue
        system_libs="$system_libs${attempt:+ $attempt}"
        return 0
    done
    return 1
}

# illumos keeps sockets in libraries of their own, macOS and OpenBSD do so with iconv, and Android
# has no libpthread and no shm_open.
find_system_libraries() {
    system_libs=''
    add_system_library sys/mman.h 'return shm_open("", 0, 0);' '' -lrt ||
        features="$features -DNO_SHM_OPEN"
    add_system_library netdb.h 'return getaddrinfo(0, 0, 0, 0);' '' '-lsocket -lnsl' &&
        add_system_library iconv.h 'return !iconv_open("", "");' '' -liconv &&
        add_system_library pthread.h 'return pthread_join(pthread_self(), 0);' -lpthread ''
}

find_ncurses() {
    find_library 'ncursesw ncurses' '#define NCURSES_WIDECHAR 1
#include <curses.h>' 'cchar_t c = {0}; return add_wch(&c) + use_default_colors() + cbreak();' \
        -lncursesw '-lncursesw -ltinfow' '-lncursesw -ltinfo' -lncurses '-lncurses -ltinfo'
}

find_libpng() {
    find_library 'libpng libpng16' '#include <png.h>
#include <zlib.h>' 'return (int)png_access_version_number();' '-lpng -lz -lm' '-lpng16 -lz -lm'
}

# ISA-L is optional: it compresses PNG several times as fast as zlib. ISAL=no leaves it out.
find_isal() {
    [ "$isal" = yes ] && find_library libisal '#include <isa-l/igzip_lib.h>' \
        'static struct isal_zstream stream; return isal_deflate(&stream) + IGZIP_ZLIB;' -lisal
}

# A lighter call would link even where the tests need -lsubunit.
find_check() {
    find_library check '#include <check.h>' 'srunner_run_all(0, CK_ENV); return 0;' \
        '-lcheck -lm -lpthread' '-lcheck -lsubunit -lm -lpthread -lrt' \
        '-lcheck_pic -lsubunit -lm -lpthread -lrt'
}
