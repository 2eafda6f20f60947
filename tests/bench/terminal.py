#!/usr/bin/env python3
"""Measure live play: its lag behind slow links, and its cost and frame rate on a fast one.

usage: terminal.py BUILD BASELINE [cells|pixels|links]...
BASELINE is an earlier program, or - for none. The exit status is 1 if a target is missed.
"""
import base64
import fcntl
import json
import os
import pty
import re
import select
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

HERE = Path(__file__).resolve().parent
LINKS = ((1000, 100), (256, 150), (128, 150), (64, 150))
PLAY = ("play", "--seed", "1", "--set", "eel.bite=0")  # nothing is eaten, so the chase goes on
WATCH = ("watch", "--seed", "1")
STEERING = ("Up", "w", "Left", "Down", "s", "Right")
ANSWERS = {b"\033[5n": b"\033[0n", b"\033[c": b"\033[?62c"}
KITTY_ANSWERS = {**ANSWERS, b"\033[>c": b"\033[>1;4000;35c", b"\033[?u": b"\033[?0u", b"\033[16t": b"\033[6;16;8t",
                 b"\033_Gi=7700,": b"\033_Gi=7700;OK\033\\", b"\033_Gi=7699,": b"\033_Gi=7699;OK\033\\"}
SHARED_IMAGE = rb"t=s,S=\d+;(?P<name>[\w+/=]+)\033"
IMAGE_SIZE = rb"\033_Ga=T,[^;]*?s=(\d+),v=(\d+)"
SECONDS = 4


def behind_link(program: Path, kbit: int, rtt: int) -> dict[str, float]:
    """Plays for 15 seconds, in a tmux that stands for the far terminal."""
    with tempfile.TemporaryDirectory() as folder:
        report, tmux = Path(folder, "report"), ["tmux", "-f", "/dev/null", "-S", f"{folder}/tmux"]
        subprocess.run([*tmux, "new-session", "-d", "-x", "80", "-y", "24", sys.executable,
                        HERE / "slowlink", "--kbit", str(kbit), "--rtt", str(rtt), "--seconds", "15",
                        "--report", report, "--", "env", "COLORTERM=truecolor", "TERM=xterm-256color",
                        program, *PLAY], check=True)
        presses = 0
        while subprocess.run([*tmux, "send-keys", STEERING[presses % len(STEERING)]],
                             capture_output=True).returncode == 0:
            presses += 1
            time.sleep(0.7)
        return dict(json.loads(report.read_text()))


@dataclass
class Local:
    first_picture: float
    frames: int
    size: int
    share_of_core: float
    image_sizes: list[tuple[int, int]]


def processor_seconds(pid: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def locally(program: Path, columns: int, rows: int, words: tuple[str, ...], keys: bytes = b"",
            kitty: bool = False) -> Local:
    """Runs on a terminal that takes no time, and counts some seconds of it. The terminal has 24-bit
    colour, and with `kitty` also that graphics protocol, at 8x16 pixels a cell."""
    master, slave = pty.openpty()
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 8 * columns * kitty, 16 * rows * kitty))
    answers = KITTY_ANSWERS if kitty else ANSWERS
    requests = re.compile(b"|".join([*map(re.escape, answers), SHARED_IMAGE]))
    home = tempfile.TemporaryDirectory()
    settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8", "HOME": home.name}
    start = time.monotonic()
    game = subprocess.Popen([program, *words], stdin=slave, stdout=slave, env=settings)
    first_picture, tail = 0.0, b""

    def answer(chunk: bytes) -> None:
        """Replies to queries in order, and unlinks shared memory as a terminal that has read it does."""
        nonlocal tail
        for request in requests.finditer(tail + chunk):
            if request.end() <= len(tail):
                continue
            if request["name"]:
                Path("/dev/shm", Path(base64.b64decode(request["name"]).decode()).name).unlink(missing_ok=True)
            else:
                os.write(master, answers[request[0]])
        tail = (tail + chunk)[-100:]

    def read_for(seconds: float) -> bytes:
        nonlocal first_picture
        chunks, end = [], time.monotonic() + seconds
        while select.select([master], [], [], max(end - time.monotonic(), 0))[0] and time.monotonic() < end:
            chunks.append(os.read(master, 1 << 16))
            answer(chunks[-1])
            if not first_picture and b"\0338" in chunks[-1]:
                first_picture = time.monotonic() - start
        return b"".join(chunks)

    read_for(0.5)
    os.write(master, keys)
    read_for(2 if kitty else 0.5)  # The quality of images takes a moment to settle.
    before = processor_seconds(game.pid)
    output = read_for(SECONDS)
    spent = processor_seconds(game.pid) - before
    game.terminate()
    read_for(0.2)
    game.wait()
    home.cleanup()
    sizes = [(int(width), int(height)) for width, height in re.findall(IMAGE_SIZE, output)]
    return Local(first_picture, output.count(b"\0338"), len(output), spent / SECONDS, sizes)


def cells(program: Path, _baseline: Optional[Path]) -> bool:
    for what, columns, rows, words, keys in (
            ("at 30", 80, 24, PLAY, b""), ("paused", 80, 24, PLAY, b"p"), ("watch", 80, 24, WATCH, b""),
            ("at 60", 200, 60, (*PLAY, "--fps", "60"), b""),
            ("pit", 200, 60, (*WATCH, "--scene", "pit", "--fps", "60"), b"")):
        run = locally(program, columns, rows, words, keys)
        print(f"{columns}x{rows} {what}: {run.frames / SECONDS:.1f} frames/s, "
              f"{100 * run.share_of_core:.1f}% of a core, {run.size / SECONDS / 1000:.1f} kB/s, "
              f"first picture in {1000 * run.first_picture:.0f} ms")
    return True


def pixels(program: Path, baseline: Optional[Path]) -> bool:
    """The game shrinks images that cost too much, so only those of the window's full width count."""
    all_met = True
    for columns, rows, budget in ((80, 24, 1 / 3), (160, 48, 1)):
        run, *earlier = (locally(which, columns, rows, (*PLAY, "--display", "kitty"), kitty=True)
                         for which in (program, baseline) if which)
        rate = sum(width == 8 * columns for width, _ in run.image_sizes) / SECONDS
        met = rate >= 29.5 and run.share_of_core <= budget
        all_met &= met
        print(f"{columns}x{rows} in true pixels: {rate:.1f} full-size frames/s (30) on {100 * run.share_of_core:.0f}% "
              f"of a core (at most {100 * budget:.0f}%){'' if met else '  MISSED'}")
        for name, each in zip(("today", "the baseline"), (run, *earlier)):
            sizes = " and ".join(f"{width}x{height}" for width, height in sorted(set(each.image_sizes)))
            print(f"    {name}: {len(each.image_sizes) / SECONDS:.1f} frames/s at {sizes or 'no size'} "
                  f"on {100 * each.share_of_core:.0f}% of a core")
        if earlier and earlier[0].image_sizes and run.image_sizes:
            new, old = (each.share_of_core / sum(width * height for width, height in each.image_sizes)
                        for each in (run, *earlier))
            print(f"    {new / old:.2f} of the baseline's CPU time for each pixel")
    return all_met


def links(program: Path, _baseline: Optional[Path]) -> bool:
    if not shutil.which("tmux"):
        print("Skipped: the slow links need tmux.")
        return True
    for kbit, rtt in LINKS:
        lag = behind_link(program, kbit, rtt)
        print(f"{kbit} kbit/s, {rtt} ms: {lag['updates_per_s']} updates/s, {lag['kbit_per_s']} kbit/s used, "
              f"lag {lag['lag_ms_median']} ms, 95% under {lag['lag_ms_p95']}, at most {lag['lag_ms_max']}")
    return True


MEASURES = {"cells": cells, "pixels": pixels, "links": links}


def main(build: str, baseline: str, *names: str) -> bool:
    if not Path("/proc/self/schedstat").exists():
        print("Skipped: the terminal benchmarks need Linux's /proc.")
        return True
    programs = Path(build, "eeltank").resolve(), None if baseline == "-" else Path(baseline).resolve()
    return all([MEASURES[name](*programs) for name in names or MEASURES])


if __name__ == "__main__":
    if len(sys.argv) < 3 or not set(sys.argv[3:]) <= set(MEASURES):
        sys.exit(__doc__)
    sys.exit(not main(*sys.argv[1:]))
