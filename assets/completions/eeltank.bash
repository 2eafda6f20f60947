# Completion for bash. It learns the commands and options from the program's own --help.
_eeltank() {
    local word=${COMP_WORDS[COMP_CWORD]} last=${COMP_WORDS[COMP_CWORD - 1]} command=() help choices
    [[ $COMP_CWORD == 1 || ${COMP_WORDS[1]} == -* ]] || command=("${COMP_WORDS[1]}")
    help=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null)
    if [[ $word == -* ]]; then
        choices=$(awk '/^  --/ { print $1 }' <<<"$help")
    elif [[ $COMP_CWORD == 1 ]]; then
        choices=$(awk '/^  [a-z]/ { print $1 }' <<<"$help")
    else
        choices=$(awk -v last="$last" '$1 == last && $2 ~ /^[a-z].*[|]/ { print $2 }' <<<"$help")
    fi
    COMPREPLY=($(compgen -W "${choices//|/ }" -- "$word"))
}
complete -o default -F _eeltank eeltank
