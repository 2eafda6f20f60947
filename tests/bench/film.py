#!/usr/bin/env python3
"""Time render at 1920x1080 beside ffmpeg, which only has to encode the same pixels as PNG.

usage: film.py BUILD
"""
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

FRAMES = 60


class Run(NamedTuple):
    seconds: float
    megabytes_written: float
    mebibytes_held: float


def run(folder: Path, *words: str) -> Run:
    """Runs the command, with a pattern for its frames in a fresh folder as one more word."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    start = time.monotonic()
    _, status, usage = os.wait4(os.posix_spawnp(words[0], [*words, f"{folder}/%d.png"], os.environ), 0)
    seconds = time.monotonic() - start
    assert status == 0, f"{words[0]} failed"
    held = usage.ru_maxrss / (1 << 20 if sys.platform == "darwin" else 1 << 10)
    return Run(seconds, sum(frame.stat().st_size for frame in folder.iterdir()) / 1e6, held)


def main(program: str, scratch: Path) -> None:
    render = (program, "render", "--size", "1920x1080", "--samples", "1", "--frames", str(FRAMES), "-o")
    raw = ("-f", "rawvideo", "-pix_fmt", "rgb24")
    run(scratch / "ours", *render)
    subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-i", scratch / "ours/%d.png", *raw, scratch / "raw"], check=True)
    encode = ("ffmpeg", "-nostdin", "-v", "error", *raw, "-s", "1920x1080", "-i", str(scratch / "raw"))
    ours, theirs = map(min, zip(*[(run(scratch / "ours", *render), run(scratch / "theirs", *encode)) for _ in range(3)]))
    print(f"{FRAMES} frames at 1920x1080: render {ours.seconds:.2f} s, ffmpeg's encoding {theirs.seconds:.2f} s; "
          f"{ours.seconds / theirs.seconds:.2f} of its time and {ours.megabytes_written / theirs.megabytes_written:.2f} "
          f"of its size, in {ours.mebibytes_held:.0f} MiB")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if not shutil.which("ffmpeg"):
        print("Skipped: the comparison of PNG encoding needs ffmpeg.")
        sys.exit()
    with tempfile.TemporaryDirectory() as temporary:
        main(str(Path(sys.argv[1], "eeltank").resolve()), Path(temporary))
