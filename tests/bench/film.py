#!/usr/bin/env python3
"""Measure render beside an earlier build of it, and beside ffmpeg's PNG encoder.

usage: film.py BUILD BASELINE [cpu|threads|psnr|ffmpeg]...
BASELINE is the earlier program, or - for none. The exit status is 1 if a target is missed.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple, Optional

SCENES = {"classic": 41.0, "reef": 38.5}  # each with its least PSNR, in dB
FULL_HD = ("--size", "1920x1080", "--samples", "1")
FORMATS = {"1280x720": (), "1920x1080 with one sample": FULL_HD}
FIRST_FRAME, FRAMES, ROUNDS = 30, 10, 5

Command = tuple[str, ...]


class Run(NamedTuple):
    cpu_seconds: float
    wall_seconds: float
    bytes_written: float
    mebibytes_held: float


def run(folder: Path, command: Command) -> Run:
    """Runs the command, with a pattern for its frames in a fresh folder as one more word."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    start = time.monotonic()
    _, status, usage = os.wait4(os.posix_spawnp(command[0], [*command, f"{folder}/%d.png"], os.environ), 0)
    seconds = time.monotonic() - start
    assert status == 0, f"{' '.join(command)} failed"
    held = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run(usage.ru_utime + usage.ru_stime, seconds, sum(frame.stat().st_size for frame in folder.iterdir()), held)


def best_of(scratch: Path, *commands: Command) -> list[Run]:
    """Runs the commands in turn for some rounds, and returns the least of each one's figures."""
    rounds = [[run(scratch / "frames", command) for command in commands] for _ in range(ROUNDS)]
    return [Run(*map(min, zip(*runs))) for runs in zip(*rounds)]


def render(program: str, first: int, count: int, *options: str) -> Command:
    return (program, "render", *options, "--frames", f"{first}:{first + count}", "-o")


def report(text: str, met: bool) -> bool:
    print(text if met else f"{text}  MISSED", flush=True)
    return met


def cpu(program: str, baseline: Optional[str], scratch: Path) -> bool:
    """A frame's cost is what more frames add to a render of one. Start-up is in that one."""
    if not baseline:
        print("Skipped: the CPU times and file sizes need the baseline program.")
        return True
    met = True
    for scene in SCENES:
        for name, options in FORMATS.items():
            one, old_one, many, old_many = best_of(scratch, *(
                render(which, FIRST_FRAME, count, "--scene", scene, "--threads", "1", *options)
                for count in (1, 1 + FRAMES) for which in (program, baseline)))
            new = (many.cpu_seconds - one.cpu_seconds) / FRAMES
            old = (old_many.cpu_seconds - old_one.cpu_seconds) / FRAMES
            size = many.bytes_written / old_many.bytes_written
            met &= report(f"{scene} at {name}: {new / old:.2f} of the baseline's CPU time for each frame "
                          f"(at most 0.5), {1000 * new:.0f} ms against {1000 * old:.0f}", new / old <= 0.5)
            print(f"    start-up and the first frame: {one.cpu_seconds / old_one.cpu_seconds:.2f}, "
                  f"{1000 * one.cpu_seconds:.0f} ms against {1000 * old_one.cpu_seconds:.0f}")
            met &= report(f"    file size: {size:.2f} (at most 1.1)", size <= 1.1)
    return met


def threads(program: str, _baseline: Optional[str], scratch: Path) -> bool:
    """Only the clock shows threads that wait for each other, so this needs two idle cores."""
    if (os.cpu_count() or 1) < 2:
        print("Skipped: two threads need two cores.")
        return True
    met = True
    for scene in SCENES:
        runs = best_of(scratch, *(render(program, 0, count, "--scene", scene, "--threads", number)
                                  for count in (2, 2 + 4 * FRAMES) for number in "12"))
        one, two = (Run(*(b - a for a, b in zip(few, many))) for few, many in zip(runs[:2], runs[2:]))
        speed = one.wall_seconds / two.wall_seconds
        met &= report(f"{scene} on two threads, without start-up: {speed:.2f} times one thread's speed by the clock "
                      f"(at least 1.8), for {two.cpu_seconds / one.cpu_seconds:.2f} of its CPU time", speed >= 1.8)
    return met


def psnr_of(program: str, scene: str, scratch: Path) -> float:
    run(scratch / "default", render(program, 60, 1, "--scene", scene))
    run(scratch / "fine", render(program, 60, 1, "--scene", scene, "--samples", "6"))
    log = subprocess.run(["ffmpeg", "-nostdin", "-i", scratch / "default/60.png", "-i", scratch / "fine/60.png",
                          "-lavfi", "psnr", "-f", "null", "-"], check=True, capture_output=True, text=True).stderr
    return float(re.findall(r"average:(\S+)", log)[-1])


def psnr(program: str, baseline: Optional[str], scratch: Path) -> bool:
    met = True
    for scene, least in SCENES.items():
        decibels = psnr_of(program, scene, scratch)
        before = f"; the baseline has {psnr_of(baseline, scene, scratch):.1f}" if baseline else ""
        met &= report(f"{scene} at frame 60, against --samples 6: PSNR {decibels:.1f} dB (at least {least}){before}",
                      decibels >= least)
    return met


def ffmpeg(program: str, _baseline: Optional[str], scratch: Path) -> bool:
    """ffmpeg only has to encode the pixels that render has to draw as well. This has no target."""
    count = 4 * FRAMES
    draw = render(program, 0, count, *FULL_HD)
    quiet, raw = ("ffmpeg", "-nostdin", "-v", "error"), ("-f", "rawvideo", "-pix_fmt", "rgb24")
    run(scratch / "ours", draw)
    subprocess.run([*quiet, "-i", scratch / "ours/%d.png", *raw, scratch / "raw"], check=True)
    ours, theirs = best_of(scratch, draw, (*quiet, *raw, "-s", "1920x1080", "-i", str(scratch / "raw")))
    print(f"{count} frames at 1920x1080, with start-up: render {ours.cpu_seconds:.2f} s of CPU time, "
          f"ffmpeg's encoding {theirs.cpu_seconds:.2f} s; {ours.cpu_seconds / theirs.cpu_seconds:.2f} of its time and "
          f"{ours.bytes_written / theirs.bytes_written:.2f} of its size, in {ours.mebibytes_held:.0f} MiB")
    return True


MEASURES = {"cpu": cpu, "threads": threads, "psnr": psnr, "ffmpeg": ffmpeg}


def main(build: str, baseline: str, *names: str) -> bool:
    program, met = str(Path(build, "eeltank").resolve()), True
    with tempfile.TemporaryDirectory() as scratch:
        for name in names or MEASURES:
            if name in ("psnr", "ffmpeg") and not shutil.which("ffmpeg"):
                print(f"Skipped: the {name} comparison needs ffmpeg.")
            else:
                met &= MEASURES[name](program, None if baseline == "-" else baseline, Path(scratch))
    return met


if __name__ == "__main__":
    if len(sys.argv) < 3 or not set(sys.argv[3:]) <= set(MEASURES):
        sys.exit(__doc__)
    sys.exit(not main(*sys.argv[1:]))
