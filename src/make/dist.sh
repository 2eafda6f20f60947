#!/bin/sh
# dist.sh BUILD: packs the source as BUILD/eeltank-VERSION.tar.gz.
set -eu
name=eeltank-$(sed -n 's/^#define VERSION "\(.*\)"$/\1/p' src/app/main.c)
rm -rf "${1:?}/$name"
mkdir -p "$1/$name"
cp -R Makefile README.md .ci .clang-format .clang-tidy assets include man src tests "$1/$name"
find "$1/$name" -name __pycache__ -prune -exec rm -r {} +
# With GNU tar, a commit always gives the same bytes.
alike=''
if tar --version 2>/dev/null | grep -q 'GNU tar'; then
    made=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
    alike="--sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=rX --mtime=@$made"
fi
(cd "$1" && tar $alike -cf - "$name" | gzip -9n >"$name.tar.gz" && rm -r "$name")
echo "  $1/$name.tar.gz"
