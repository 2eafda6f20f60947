# Completion for fish. It learns the commands and options from the program's own --help.
function __eeltank_choices
    set -l words (commandline -opc)
    set -l command (string match -v -- '-*' $words[2..2])
    set -l help ($words[1] $command --help 2>/dev/null)
    if string match -q -- '-*' (commandline -ct)
        string replace -rf -- '^  (--[a-z]+).*' '$1' $help
    else if test (count $words) = 1
        string replace -rf -- '^  ([a-z]+) +(.*)' '$1\t$2' $help
    else
        set -l last (string escape --style=regex -- $words[-1])
        string replace -rf -- "^  $last ([a-z]\S*\|\S+).*" '$1' $help | string split '|'
        or __fish_complete_path (commandline -ct)
    end
end
complete -c eeltank -f -a '(__eeltank_choices)'
