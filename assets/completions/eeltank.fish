# Completion for fish. It learns the commands and options from the program's own --help.
function __eeltank_choices
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l command (string match -v -- '-*' $words[2..2])
    set -l program (string replace -r '^~' $HOME -- $words[1])
    set -l help ($program $command --help 2>/dev/null)
    if string match -q -- '--*=*' $word
        set -l parts (string split -m 1 = -- $word)
        set -l values (__eeltank_values $parts $help)
        string join \n -- $parts[1]=$values
    else if string match -q -- '-*' $word
        string replace -rf -- '^  (--[a-z]+).*' '$1' $help
    else if test (count $words) = 1
        string replace -rf -- '^  ([a-z]+) +(.*)' '$1\t$2' $help
    else
        __eeltank_values $words[-1] "$word" $help
    end
end

function __eeltank_values -a option word
    set -l pattern (string escape --style=regex -- $option)
    set -l values (string replace -rf -- "^  $pattern ([a-z]\S*\|\S+).*" '$1' $argv[3..] |
        string split '|')
    string match -v FILE -- $values
    if test -z "$values"; or contains FILE $values
        __fish_complete_path $word
    end
end

complete -c eeltank -f -a '(__eeltank_choices)'
