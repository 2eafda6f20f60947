#!/bin/sh
# Remakes the README's pictures. Run it from the project's folder, after make.
# It needs ffmpeg, Xvfb, xterm and the DejaVu fonts.
set -eu
frames=$(mktemp -d)

./eeltank render --seed 4 --size 1280x720 --samples 3 --frames 243:244 --force -o assets/tank.png
./eeltank render --scene reef --seed 3 --size 1280x720 --samples 3 --frames 400:401 --force \
    -o assets/reef.png

./eeltank render --seed 4 --mode watch --loop --style retro --size 480x270 --fps 20 \
    --frames 40:130 -o "$frames/%d.png"
ffmpeg -nostdin -v error -y -framerate 20 -start_number 40 -i "$frames/%d.png" -filter_complex \
    'split[a][b]; [a]palettegen[p]; [b][p]paletteuse=dither=none' assets/retro.gif

Xvfb -displayfd 1 -nolisten tcp -screen 0 640x408x24 >"$frames/display" &
screen=$!
trap 'kill $screen; rm -r "$frames"' EXIT
sleep 2
DISPLAY=:$(cat "$frames/display") LC_ALL=C.UTF-8
export DISPLAY LC_ALL
xterm -fa 'DejaVu Sans Mono' -fs 10 -b 0 -bw 0 -geometry 80x24+0+0 -tn xterm-256color \
    -e ./eeltank play --seed 3 2>/dev/null &
sleep 0.8
ffmpeg -nostdin -v error -y -f x11grab -draw_mouse 0 -i "$DISPLAY" -frames:v 1 assets/terminal.png
