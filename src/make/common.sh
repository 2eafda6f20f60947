# Shell functions that the other scripts share. To be sourced.

# quoted TEXT: prints it as one word of the shell's. POSIX sed needs the line to end.
quoted() {
    printf "'%s'" "$(printf '%s\n' "$1" | sed "s/'/'\\\\''/g")"
}

# expanded PATH: some shells leave the tilde of PREFIX=~/.local as it is.
expanded() {
    case $1 in
    '~' | '~'/*) printf %s "$HOME${1#?}" ;;
    *) printf %s "$1" ;;
    esac
}

# files_in FOLDER PATTERN: prints the paths of the matching files at any depth, in a fixed order.
files_in() {
    find "$1" -type f -name "$2" | LC_ALL=C sort
}

# kernel_flags NAME[:FLAG]: prints the flags that build a kernel for that instruction set.
kernel_flags() {
    printf %s "-DKERNEL_$(echo "${1%%:*}" | tr '[:lower:]' '[:upper:]')"
    case $1 in *:*) printf ' %s' "${1#*:}" ;; esac
}
