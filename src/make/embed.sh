#!/bin/sh
# embed.sh TABLE FILE...: prints the C source of a table that format/assets.h declares.
set -eu

echo '#include "format/assets.h"'
echo "const Asset $1[] = {"
shift
for file in "$@"; do
    echo "{\"$(basename "${file%.*}")\", (const char *)(const unsigned char[]){"
    # Some systems' od pads with zeros, which C would read as octal.
    od -An -v -tu1 "$file" | sed 's/0*\([0-9][0-9]*\)/\1,/g'
    echo "0}, $(wc -c <"$file")},"
done
echo '{0, 0, 0}};'
