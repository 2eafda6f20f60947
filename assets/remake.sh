#!/bin/sh
# Remakes the README's pictures. Run it from the project's folder, after make.
# It needs ffmpeg, Xvfb, xterm, xdotool and the DejaVu fonts.
set -eu
frames=$(mktemp -d)

./eeltank render --seed 4 --size 1280x720 --samples 3 --frames 243:244 --force -o assets/tank.png
./eeltank render --scene reef --seed 3 --size 1280x720 --samples 3 --frames 400:401 --force \
    -o assets/reef.png

./eeltank render --seed 4 --mode watch --loop --style retro --size 480x270 --fps 20 \
    --frames 40:130 -o "$frames/%d.png"
ffmpeg -nostdin -v error -y -framerate 20 -start_number 40 -i "$frames/%d.png" -filter_complex \
    'split[a][b]; [a]palettegen[p]; [b][p]paletteuse=dither=none' assets/retro.gif

Xvfb -noreset -displayfd 1 -nolisten tcp -screen 0 640x408x24 >"$frames/display" &
screen=$!
trap 'kill $screen; rm -r "$frames"' EXIT
sleep 2
DISPLAY=:$(cat "$frames/display") LC_ALL=C.UTF-8
export DISPLAY LC_ALL

# The first coil of a run is played with real keys, and filmed. The keys are timed by the clock,
# so the recording is checked for the whole catch before the film is used.
HOME=$frames xterm -fa 'DejaVu Sans Mono' -fs 10 -bg black -b 0 -bw 0 -geometry 80x24+0+0 \
    -tn xterm-256color -e ./eeltank play --mode run --seed 5 --display blocks --colors true \
    --record "$frames/coil.eel" 2>/dev/null &
game=$!
sleep 2
timeout 60 ffmpeg -nostdin -v error -f x11grab -draw_mouse 0 -framerate 20 -t 8 -i "$DISPLAY" \
    -c:v rawvideo "$frames/coil.nut" &
film=$!
xdotool mousemove 5 5 sleep 1.3 key Right sleep 2.55 key Up sleep 1.15 key Left sleep 1.05 key Down
wait $film
xdotool key q sleep 0.3 key q
wait $game
if ! ./eeltank trace "$frames/coil.eel" --every 1 | grep -q '"kind":"coil","eel":0,"count":5'; then
    echo 'remake.sh: the coil missed some fish; try again on an idle machine' >&2
    exit 1
fi
ffmpeg -nostdin -v error -y -ss 1.5 -i "$frames/coil.nut" -filter_complex \
    'split[a][b]; [a]palettegen[p]; [b][p]paletteuse=dither=none' assets/coil.gif
ffmpeg -nostdin -v error -y -ss 5.95 -i "$frames/coil.nut" -frames:v 1 -pix_fmt rgb24 \
    assets/terminal.png
