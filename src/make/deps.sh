#!/bin/sh
# deps.sh BUILD: installs whatever is missing of a compiler, ncurses, libpng and Check, saying
# what it runs. It then tries to install ISA-L, which is optional, so that cannot fail the command.
set -eu
build=$1
. src/make/probe.sh

# Sets $refresh and $install to commands, and $names to the four packages, in the order above.
# $isal_package is empty where ISA-L is not known to be packaged.
choose_manager() {
    refresh='' isal_package=''
    # Termux comes first, since it has an apt-get too, but other names for its packages.
    for manager in termux-info apt-get dnf zypper pacman xbps-install apk pkgin pkg_add pkg brew \
        port; do
        command -v "$manager" >/dev/null 2>&1 || continue
        case $manager in
        termux-info) install='pkg install -y' names='clang ncurses libpng,zlib check' ;;
        apt-get)
            refresh='apt-get update' install='apt-get install -y'
            names='gcc,libc6-dev libncurses-dev libpng-dev check'
            ;;
        dnf) install='dnf install -y' names='gcc ncurses-devel libpng-devel check-devel' ;;
        zypper)
            install='zypper --non-interactive install'
            names='gcc ncurses-devel libpng16-compat-devel check-devel'
            ;;
        xbps-install) install='xbps-install -Sy' names='gcc ncurses-devel libpng-devel check-devel' ;;
        pacman) install='pacman -S --needed --noconfirm' names='gcc ncurses libpng check' ;;
        apk) install='apk add' names='gcc,musl-dev ncurses-dev libpng-dev check-dev' ;;
        pkgin) install='pkgin -y install' names='clang ncurses png check' ;;
        pkg_add) install='pkg_add -I' names='llvm ncurses png check' ;;
        pkg) install='pkg install -y' names='llvm ncurses png check' ;;
        brew) install='brew install' names='gcc ncurses libpng check' ;;
        port) install='port -N install' names='clang-19 ncurses libpng check' ;;
        esac
        case $manager in
        apt-get) isal_package=libisal-dev ;;
        dnf) isal_package=isa-l-devel ;;
        zypper) isal_package=libisal-devel ;;
        apk) isal_package=isa-l-dev ;;
        pacman | pkg | brew) isal_package=isa-l ;;
        esac
        return 0
    done
    return 1
}

# Prints the packages for whatever is missing. With no compiler to ask, that is all of them.
missing_of() {
    if ! find_compiler; then
        echo "$@"
        return
    fi
    find_features || true
    find_ncurses || echo "$2"
    find_libpng || echo "$3"
    find_check || echo "$4"
}

# Homebrew and Termux install as the user, and refuse to run as root.
as_root() {
    if [ "$(id -u)" != 0 ] && [ "$manager" != brew ] && [ "$manager" != termux-info ]; then
        if command -v sudo >/dev/null 2>&1; then
            set -- sudo "$@"
        elif command -v doas >/dev/null 2>&1; then
            set -- doas "$@"
        else
            echo "make deps: there is no sudo or doas. Run this as root: $*" >&2
            exit 1
        fi
    fi
    echo "+ $*"
    "$@"
}

# One unreachable source fails a refresh, while the packages may still be had.
refresh_lists() {
    [ -z "$refresh" ] || as_root $refresh || true
    refresh=''
}

# A folder of libraries holds only static ones, and Debian has no static ISA-L.
install_isal() {
    [ "$isal" = yes ] && [ -z "$libraries" ] && [ -n "$isal_package" ] || return 0
    features=''
    find_isal || (refresh_lists && as_root $install "$isal_package") ||
        echo 'ISA-L was not installed. It is optional: zlib will write PNG, more slowly.'
}

wanted=$(missing_of 'a C compiler' ncurses libpng Check | tr '\n' ' ')
if [ -z "$wanted" ]; then
    echo 'A compiler, ncurses, libpng and Check are all here.'
    keep_settings
    ! choose_manager || install_isal
    exit 0
fi
if [ -n "$libraries" ]; then
    sh src/make/unpack.sh "$libraries"
    keep_settings
    exit 0
fi
if ! choose_manager; then
    echo "make deps: no known package manager. Please install: $wanted" >&2
    exit 1
fi
refresh_lists
as_root $install $(missing_of $names | tr ',' ' ')
install_isal
