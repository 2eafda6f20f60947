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
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Optional

SCENES = {"classic": 41.0, "reef": 38.5}  # each with its least PSNR, in dB
FULL_HD = ("--size", "1920x1080", "--samples", "1")
FORMATS = {"1280x720": (), "1920x1080 with one sample": FULL_HD}
FIRST_FRAME, FRAMES, ROUNDS = 30, 12, 7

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


def rounds_of(scratch: Path, *commands: Command) -> list[list[Run]]:
    """Runs the commands in turn for some rounds."""
    return [[run(scratch / "frames", command) for command in commands] for _ in range(ROUNDS)]


def added(few: Run, many: Run) -> Run:
    """What more frames add to a render of a few. Start-up is in those few."""
    return Run(*(b - a for a, b in zip(few, many)))


def median_ratio(pairs: Iterable[tuple[float, float]]) -> tuple[float, float]:
    """Load changes from one second to the next, so only runs of the same round are compared. This
    returns the pair with the median ratio."""
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[ROUNDS // 2]


def render(program: str, first: int, count: int, *options: str) -> Command:
    return (program, "render", *options, "--frames", f"{first}:{first + count}", "-o")


def report(text: str, met: bool) -> bool:
    print(text if met else f"{text}  MISSED", flush=True)
    return met


def cpu(program: str, baseline: Optional[str], scratch: Path) -> bool:
    if not baseline:
        print("Skipped: the CPU times and file sizes need the baseline program.")
        return True
    met = True
    for scene in SCENES:
        for name, options in FORMATS.items():
            rounds = rounds_of(scratch, *(
                render(which, FIRST_FRAME, count, "--scene", scene, "--threads", "1", *options)
                for which in (program, baseline) for count in (1, 1 + FRAMES)))
            new, old = median_ratio((added(*runs[:2]).cpu_seconds / FRAMES, added(*runs[2:]).cpu_seconds / FRAMES)
                                    for runs in rounds)
            first, old_first = median_ratio((runs[0].cpu_seconds, runs[2].cpu_seconds) for runs in rounds)
            size = rounds[0][1].bytes_written / rounds[0][3].bytes_written
            met &= report(f"{scene} at {name}: {new / old:.2f} of the baseline's CPU time for each frame "
                          f"(at most 0.5), {1000 * new:.0f} ms against {1000 * old:.0f}", new / old <= 0.5)
            print(f"    start-up and the first frame: {first / old_first:.2f}, "
                  f"{1000 * first:.0f} ms against {1000 * old_first:.0f}")
            met &= report(f"    file size: {size:.2f} (at most 1.1)", size <= 1.1)
    return met


def threads(program: str, _baseline: Optional[str], scratch: Path) -> bool:
    """Only the clock shows threads that wait for each other, so this needs two idle cores."""
    if (os.cpu_count() or 1) < 2:
        print("Skipped: two threads need two cores.")
        return True
    met = True
    for scene in SCENES:
        rounds = rounds_of(scratch, *(render(program, 0, count, "--scene", scene, "--threads", number)
                                      for number in "12" for count in (2, 2 + 4 * FRAMES)))
        pairs = [(added(*runs[:2]), added(*runs[2:])) for runs in rounds]
        one, two = median_ratio((one.wall_seconds, two.wall_seconds) for one, two in pairs)
        alone, shared = median_ratio((one.cpu_seconds, two.cpu_seconds) for one, two in pairs)
        met &= report(f"{scene} on two threads, without start-up: {one / two:.2f} times one thread's speed by the "
                      f"clock (at least 1.8), for {shared / alone:.2f} of its CPU time", one / two >= 1.8)
    return met


def psnr_of(program: str, scene: str, scratch: Path) -> tuple[float, float]:
    """Returns the PSNR of frame 60, and that of the changes from each of a few frames to the next.
    Sparkle and crawling edges are changes that the finer picture does not have."""
    inputs: list[str] = []
    for name, options in (("default", ()), ("fine", ("--samples", "6"))):
        run(scratch / name, render(program, 60, 5, "--scene", scene, *options))
        inputs += ["-start_number", "60", "-i", f"{scratch / name}/%d.png"]

    def measure(prepare: str) -> float:
        graph = f"[0]{prepare}[a];[1]{prepare}[b];[a][b]psnr"
        log = subprocess.run(["ffmpeg", "-nostdin", *inputs, "-lavfi", graph, "-f", "null", "-"],
                             check=True, capture_output=True, text=True).stderr
        return float(re.findall(r"average:(\S+)", log)[-1])

    return measure("trim=end_frame=1"), measure("tblend=all_mode=grainextract")


def psnr(program: str, baseline: Optional[str], scratch: Path) -> bool:
    met = True
    for scene, least in SCENES.items():
        still, moving = psnr_of(program, scene, scratch)
        met &= report(f"{scene} at frame 60, against --samples 6: PSNR {still:.1f} dB (at least {least}), "
                      f"and {moving:.1f} dB for the changes between frames", still >= least)
        if baseline:
            old_still, old_moving = psnr_of(baseline, scene, scratch)
            met &= report(f"    the baseline has {old_still:.1f} and {old_moving:.1f} dB "
                          "(the changes may be 0.25 dB worse)", moving >= old_moving - 0.25)
    return met


def ffmpeg(program: str, _baseline: Optional[str], scratch: Path) -> bool:
    """ffmpeg only has to encode the pixels that render has to draw as well. This has no target."""
    count = 2 * FRAMES
    draw = render(program, 0, count, *FULL_HD)
    quiet, raw = ("ffmpeg", "-nostdin", "-v", "error"), ("-f", "rawvideo", "-pix_fmt", "rgb24")
    run(scratch / "ours", draw)
    subprocess.run([*quiet, "-i", scratch / "ours/%d.png", *raw, scratch / "raw"], check=True)
    rounds = rounds_of(scratch, draw, (*quiet, *raw, "-s", "1920x1080", "-i", str(scratch / "raw")))
    ours, theirs = map(min, zip(*rounds))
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
