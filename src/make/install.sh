#!/bin/sh
# install.sh BUILD ROOT: copies the program and all that goes with it under ROOT.
# With - for BUILD it takes them away again.
set -eu
build=$1
root=$2

# put MODE FILE TARGET
put() {
    echo "  $root/$3"
    rm -f "$root/$3"
    [ "$build" != - ] || return 0
    (umask 022 && mkdir -p "$root/${3%/*}")
    cp "$2" "$root/$3"
    chmod "$1" "$root/$3"
}

put 755 "$build/eeltank" bin/eeltank
for page in man/*.[1-9]; do
    put 644 "$page" "share/man/man${page##*.}/${page##*/}"
done
for example in assets/scenes/*.ini assets/models/*; do
    put 644 "$example" "share/eeltank/${example#assets/}"
done
put 644 assets/completions/eeltank.bash share/bash-completion/completions/eeltank
put 644 assets/completions/eeltank.zsh share/zsh/site-functions/_eeltank
put 644 assets/completions/eeltank.fish share/fish/vendor_completions.d/eeltank.fish

# These folders are ours alone, but someone may have put things of their own in them.
[ "$build" != - ] || rmdir "$root/share/eeltank/scenes" "$root/share/eeltank/models" \
    "$root/share/eeltank" 2>/dev/null || true
