#!/bin/sh
# unpack.sh FOLDER [ARCHITECTURE]: puts ncurses, libpng, zlib and Check into a folder, from the
# packages of a Debian or Ubuntu system. It needs no root, and changes nothing else.
set -eu
if ! command -v apt-get >/dev/null 2>&1; then
    echo "make deps: there is no apt-get. Build ncurses (--enable-widec), zlib, libpng and Check" >&2
    echo "from their sources with --prefix=$1, and then: make LIBRARIES=$1" >&2
    exit 1
fi
architecture=${2:-$(dpkg --print-architecture)}
mkdir -p "$1"
folder=$(cd "$1" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
mkdir -p lists/partial cache unpacked
: >status

apt() {
    echo "+ apt-get $*"
    apt-get -qq -o APT::Architecture="$architecture" -o APT::Architectures="$architecture" \
        -o APT::Sandbox::User="$(id -un)" -o Dir::State="$work" -o Dir::State::status="$work/status" \
        -o Dir::Cache="$work/cache" "$@"
}

apt update
apt download libncurses-dev libpng-dev zlib1g-dev check libsubunit-dev
for package in *.deb; do
    dpkg -x "$package" unpacked
done
# With only the static libraries, the program needs nothing from the folder once it is built.
mkdir -p "$folder/lib"
cp -R unpacked/usr/include "$folder"
cp -P unpacked/usr/lib/*/*.a "$folder/lib"
