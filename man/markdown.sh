#!/bin/sh
# markdown.sh [check]: writes each manual page as Markdown beside it, for reading on the web.
# With "check" it writes nothing, and fails if a copy is stale. It needs mandoc.
set -eu
cd "$(dirname "$0")"

# mandoc makes a code block of a table, so the cells are marked beforehand and rebuilt afterwards.
# Ql becomes Li, because after a Ql mandoc 1.14.6 confuses code blocks with indented paragraphs.
# In code, mandoc spells out characters beyond ASCII, so they are put back.
convert() {
    echo "<!-- Made from $1 by markdown.sh. Edit that page, not this file. -->"
    sed -e '/^\.It /s/ Ta / No @CELL@ /g' -e '/^\./s/\([. ]\)Ql /\1Li /g' "$1" |
        mandoc -T markdown -I os=eeltank | awk '
        /@CELL@/ {
            gsub(/^(\t|> )+| +$/, "")
            gsub(/\|/, "\\|")
            columns = gsub(/ *@CELL@ */, " | ") + 1
            headed = /^\*\*[A-Z][a-z]/
            if (!in_table) {
                blank = rule = "|"
                for (i = 0; i < columns; i++) { blank = blank " |"; rule = rule " --- |" }
                print (headed ? "| " $0 " |" : blank) "\n" rule
            }
            if (in_table || !headed) print "| " $0 " |"
            in_table = 1
            next
        }
        { in_table = 0; print }' |
        sed -E -e 's/^(> )?(eeltank[a-z-]*)\(([1-9])\)/\1[\2(\3)](\2.\3.md)/' \
            -e 's/<delta>/δ/g' -e 's/<omega>/ω/g' -e 's/<degree>/°/g'
}

for page in *.[1-9]; do
    if [ "${1:-}" != check ]; then
        convert "$page" >"$page.md"
    elif ! convert "$page" | cmp -s - "$page.md"; then
        echo "man/$page.md is stale; run sh man/markdown.sh" >&2
        exit 1
    fi
done
