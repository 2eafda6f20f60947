#!/bin/sh
# embed.sh FILE.ini...: prints the C source of the table that format/assets.h declares.
set -eu

echo '#include "format/assets.h"'
echo 'const Asset BUILT_IN_SCENES[] = {'
for file in "$@"; do
    echo "{\"$(basename "$file" .ini)\", (const char *)(const unsigned char[]){"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0}},'
done
echo '{0, 0}};'
