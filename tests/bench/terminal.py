#!/usr/bin/env python3
"""Measure live play: its lag behind slow links, and its cost and frame rate on a fast one.

usage: terminal.py BUILD
"""
import fcntl
import json
import os
import pty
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

HERE = Path(__file__).resolve().parent
LINKS = ((1000, 100), (256, 150), (128, 150), (64, 150))
PLAY = ("play", "--seed", "1", "--set", "eel.bite=0")  # nothing is eaten, so the chase goes on
WATCH = ("watch", "--seed", "1")
STEERING = ("Up", "w", "Left", "Down", "s", "Right")
ANSWERS = {b"\033[5n": b"\033[0n", b"\033[c": b"\033[?62c"}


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


def processor_seconds(pid: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def locally(program: Path, columns: int, rows: int, words: tuple[str, ...], keys: bytes) -> Local:
    """Runs in 24-bit blocks on a terminal that takes no time, and counts 4 seconds of it."""
    master, slave = pty.openpty()
    fcntl.ioctl(master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
    settings = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}
    start = time.monotonic()
    game = subprocess.Popen([program, *words], stdin=slave, stdout=slave, env=settings)
    first_picture = 0.0

    def read_for(seconds: float) -> bytes:
        nonlocal first_picture
        chunks, end = [b""], time.monotonic() + seconds
        while select.select([master], [], [], max(end - time.monotonic(), 0))[0] and time.monotonic() < end:
            chunks.append(os.read(master, 1 << 16))
            for question, answer in ANSWERS.items():
                os.write(master, answer * (chunks[-2][1 - len(question):] + chunks[-1]).count(question))
            if not first_picture and b"\0338" in chunks[-1]:
                first_picture = time.monotonic() - start
        return b"".join(chunks)

    read_for(0.5)
    os.write(master, keys)
    read_for(0.5)
    before = processor_seconds(game.pid)
    output = read_for(4)
    spent = processor_seconds(game.pid) - before
    game.terminate()
    read_for(0.2)
    game.wait()
    return Local(first_picture, output.count(b"\0338"), len(output), spent / 4)


def main(program: Path) -> None:
    if not Path("/proc/self/schedstat").exists() or not shutil.which("tmux"):
        print("Skipped: the terminal benchmarks need tmux and Linux's /proc.")
        return
    for what, columns, rows, words, keys in (
            ("at 30", 80, 24, PLAY, b""), ("paused", 80, 24, PLAY, b"p"), ("watch", 80, 24, WATCH, b""),
            ("at 60", 200, 60, (*PLAY, "--fps", "60"), b""),
            ("pit", 200, 60, (*WATCH, "--scene", "pit", "--fps", "60"), b"")):
        run = locally(program, columns, rows, words, keys)
        print(f"{columns}x{rows} {what}: {run.frames / 4:.1f} frames/s, "
              f"{100 * run.share_of_core:.1f}% of a core, {run.size / 4000:.1f} kB/s, "
              f"first picture in {1000 * run.first_picture:.0f} ms")
    for kbit, rtt in LINKS:
        lag = behind_link(program, kbit, rtt)
        print(f"{kbit} kbit/s, {rtt} ms: {lag['updates_per_s']} updates/s, {lag['kbit_per_s']} kbit/s used, "
              f"lag {lag['lag_ms_median']} ms, 95% under {lag['lag_ms_p95']}, at most {lag['lag_ms_max']}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1], "eeltank").resolve())
