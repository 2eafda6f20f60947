# Completion for bash. It learns the commands and options from the program's own --help.
_eeltank() {
    local word=${COMP_WORDS[COMP_CWORD]} last=${COMP_WORDS[COMP_CWORD - 1]} command=() help choices
    [[ $COMP_CWORD == 1 || ${COMP_WORDS[1]} == -* ]] || command=("${COMP_WORDS[1]}")
    # bash makes three words of --camera=chase.
    [[ $word != = ]] || word=
    [[ $last != = ]] || last=${COMP_WORDS[COMP_CWORD - 2]}
    help=$("${COMP_WORDS[0]/#\~/$HOME}" "${command[@]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
        choices=$(awk '/^  --/ { print $1 }' <<<"$help")
    elif [[ $COMP_CWORD == 1 ]]; then
        choices=$(awk '/^  [a-z]/ { print $1 }' <<<"$help")
    else
        choices=$(awk -v last="$last" '$1 == last && $2 ~ /^[a-z].*[|]/ { print $2 }' <<<"$help")
    fi
    local IFS=$'|\n'
    COMPREPLY=($(compgen -W "${choices%|FILE}" -- "$word"))
    if [[ $choices == *'|FILE' ]]; then
        compopt -o filenames 2>/dev/null
        COMPREPLY+=($(compgen -f -- "$word"))
    fi
}
complete -o default -F _eeltank eeltank
