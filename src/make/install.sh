#!/bin/sh
# install.sh BUILD ROOT: copies the program and its manual under ROOT.
set -eu

# put MODE FILE FOLDER
put() {
    echo "  $3/${2##*/}"
    mkdir -p "$3"
    rm -f "$3/${2##*/}"
    cp "$2" "$3"
    chmod "$1" "$3/${2##*/}"
}

put 755 "$1/eeltank" "$2/bin"
for page in man/*.[1-9]; do
    put 644 "$page" "$2/share/man/man${page##*.}"
done
