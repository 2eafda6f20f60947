#!/bin/sh
# Builds the unpacked tarball beside it, installs it, deletes the tree, and uses what is left.
set -eu
cd eeltank-*/

# Settings that work hold from here on, and others do not.
bmake CC=no-such-cc 2>&1 | grep no-such-cc
mkdir hidden && echo '#error hidden' | tee hidden/png.h >hidden/check.h
bmake deps CFLAGS=-O1 CPPFLAGS="-Ihidden -DUNUSED='a #b'" LIBRARIES='~/libraries'

# Check is needed only by the tests, and whatever is missing is named.
mv "$HOME/libraries/include/png.h" "$HOME/libraries/include/check.h" "$HOME"
bmake 2>&1 | grep libpng-dev
mv "$HOME/png.h" "$HOME/libraries/include" && rm hidden/png.h
bmake "$1"
bmake check 2>&1 | grep 'make deps check'
mv "$HOME/check.h" "$HOME/libraries/include" && rm hidden/check.h
bmake "$1" check

cp eeltank built
bmake install DESTDIR="$HOME/staged" PREFIX=/usr BINDIR=/usr/games
cmp built "$HOME/staged/usr/games/eeltank"
bmake uninstall DESTDIR="$HOME/staged" PREFIX=/usr BINDIR=/usr/games
[ -z "$(find "$HOME/staged" -type f)" ]
bmake install PREFIX='~/usr'
cd "$HOME"
rm -r eeltank-*/ libraries

PATH=$HOME/usr/bin:$PATH
eeltank check usr/share/eeltank/scenes/*.ini usr/share/eeltank/models/*.iqe usr/share/eeltank/shots/* >/dev/null
eeltank render --scene reef --size 160x90 -o frame.png
(sleep 2 && printf q) | TERM=xterm script -qec 'stty rows 24 cols 80; eeltank play' /dev/null |
    grep -aq 'fish 0/5'
mandoc usr/share/man/man6/eeltank.6 >/dev/null

share=usr/share
bash -c ". $share/bash-completion/completions/eeltank
    COMP_WORDS=(eeltank play --camera = ch) COMP_CWORD=4; _eeltank; echo \$COMPREPLY" | grep chase
zsh -c "compadd() { print -- \$@ }; words=(eeltank play --camera '') CURRENT=4
    () { . $share/zsh/site-functions/_eeltank }" | grep chase
fish -c "source $share/fish/vendor_completions.d/eeltank.fish
    complete -C 'eeltank watch --scene=re'" | grep -e --scene=reef
