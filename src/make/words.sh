# Two helpers for what a user types. To be sourced.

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
