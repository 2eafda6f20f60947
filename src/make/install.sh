#!/bin/sh
# install.sh BUILD: copies the program and all that goes with it to where DESTDIR, PREFIX, BINDIR
# and MANDIR say. With - for BUILD it takes them away again.
set -eu
build=$1
. src/make/common.sh

stage=$(expanded "${DESTDIR:-}")
prefix=$(expanded "${PREFIX-/usr/local}")
share=$stage$prefix/share
programs=$stage$(expanded "${BINDIR:-$prefix/bin}")
manual=$stage$(expanded "${MANDIR:-$prefix/share/man}")

# put MODE FILE TARGET
put() {
    printf '  %s\n' "$3"
    rm -f "$3"
    [ "$build" != - ] || return 0
    (umask 022 && mkdir -p "${3%/*}")
    cp "$2" "$3"
    chmod "$1" "$3"
}

put 755 "$build/eeltank" "$programs/eeltank"
for page in man/*.[1-9]; do
    put 644 "$page" "$manual/man${page##*.}/${page##*/}"
done
for example in assets/scenes/*.ini assets/shots/*.txt assets/models/*; do
    [ "${example##*.}" != py ] || continue
    put 644 "$example" "$share/eeltank/${example#assets/}"
done
put 644 assets/completions/eeltank.bash "$share/bash-completion/completions/eeltank"
put 644 assets/completions/eeltank.zsh "$share/zsh/site-functions/_eeltank"
put 644 assets/completions/eeltank.fish "$share/fish/vendor_completions.d/eeltank.fish"

# These folders are ours alone, but someone may have put things of their own in them.
[ "$build" != - ] ||
    rmdir "$share/eeltank/scenes" "$share/eeltank/models" "$share/eeltank/shots" \
        "$share/eeltank" 2>/dev/null || true
