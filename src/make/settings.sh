# What the user has asked for. Sourced by configure.sh and deps.sh, which set $build.
# A setting holds until it is given again or "make clean" is run, so that "make install" installs
# what "make" built. Each but LIBRARIES and ISAL is a piece of a shell command, as in any makefile.

. src/make/common.sh

mkdir -p "$build"
[ ! -f "$build/settings.sh" ] || . "$build/settings.sh"
LIBRARIES=$(expanded "${LIBRARIES:-}")
for name in CC CPPFLAGS CFLAGS LDFLAGS LIBRARIES PKG_CONFIG ISAL; do
    eval "value=\${$name:-}"
    [ -z "$value" ] || printf '%s\n' "[ \"\${$name+given}\" ] || $name=$(quoted "$value")"
done >"$build/settings.new"

# To be called once they are known to work, lest a slip of the finger be remembered.
keep_settings() {
    cp "$build/settings.new" "$build/settings.sh"
}

cc=${CC:-cc}
user_cppflags=${CPPFLAGS:-}
user_cflags=${CFLAGS:--O2}
user_ldflags=${LDFLAGS:-}
libraries=${LIBRARIES:-}
pkg_config=${PKG_CONFIG:-pkg-config}
isal=${ISAL:-yes}
case $isal in
yes | no) ;;
*) echo "ISAL must be yes (use ISA-L where it is found) or no, not \"$isal\"." >&2 && exit 1 ;;
esac
