#compdef eeltank
# Completion for zsh. It learns the commands and options from the program's own --help.
local -a command choices
local last=$words[CURRENT-1]
(( CURRENT == 2 )) || [[ $words[2] == -* ]] || command=($words[2])
local help=$(${~words[1]} $command --help 2>/dev/null)
if [[ $PREFIX == --*=* ]]; then
    last=${PREFIX%%=*}
    compset -P 1 '*='
fi
if [[ $PREFIX == -* ]]; then
    choices=($(awk '/^  --/ { print $1 }' <<<$help))
elif (( CURRENT == 2 )) && [[ $last != --* ]]; then
    choices=($(awk '/^  [a-z]/ { print $1 }' <<<$help))
else
    choices=($(awk -v last=$last '$1 == last && $2 ~ /^[a-z].*[|]/ { print $2 }' <<<$help |
        tr '|' ' '))
fi
compadd -- ${choices:#FILE} && [[ $choices[-1] != FILE ]] && return
_files || (( $compstate[nmatches] ))
