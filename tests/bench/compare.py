#!/usr/bin/env python3
"""Draw sets of triangles with eeltank's rasterizer and Mesa's llvmpipe, and compare them.

usage: compare.py BUILD speed|pixels

speed   prints the times of both, each the best of interleaved runs on one thread
pixels  fails if more than 0.05% of any picture's pixels differ by more than 2/255
"""
import json
import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent
SIZES = ("160x96", "640x360", "1920x1080")
TIMED = (("tank", "160x96"), ("tank", "1920x1080"), ("fill", "1920x1080"), ("dust", "640x360"),
         ("game", "1920x1080"))
ALLOWED_PERCENT = 0.05


def triangles(build: Path, name: str) -> Path:
    path = build / f"{name}.obj"
    if name == "game":
        path.write_bytes(subprocess.check_output([build / "bench-frame"]))
    elif not path.exists():
        path.write_bytes(subprocess.check_output([sys.executable, HERE / "triangle-sets", name, "1"]))
    return path


def draw(program: Path, *arguments: object, threads: int = 1) -> float:
    settings = {"EELTANK_THREADS": str(threads), "GALLIUM_DRIVER": "llvmpipe", "LP_NUM_THREADS": "0"}
    report = subprocess.check_output([program, *map(str, arguments)], env=os.environ | settings)
    return float(json.loads(report)["best_ms"])


def percent_off(build: Path, name: str, size: str) -> float:
    pictures = []
    for program in ("bench-raster", "mesa-draw"):
        draw(build / program, triangles(build, name), size, 1, build / "compared.ppm")
        pictures.append((build / "compared.ppm").read_bytes().split(b"\n", 3)[3])
    off = {i // 3 for i, (a, b) in enumerate(zip(*pictures, strict=True)) if not -3 < a - b < 3}
    return 300 * len(off) / len(pictures[0])


def compare_pixels(build: Path) -> bool:
    worst = 0.0
    for name in ("tank", "fill", "dust", "edges", "game"):
        for size in SIZES:
            percent = percent_off(build, name, size)
            worst = max(worst, percent)
            print(f"{name:6}{size:>10}  {percent:.4f}% of pixels differ from llvmpipe's")
    return worst <= ALLOWED_PERCENT


def compare_speed(build: Path) -> bool:
    print(f"{'set':6}{'size':>10}{'llvmpipe':>12}{'eeltank':>12}{'ratio':>8}{'2 threads':>11}")
    for name, size in TIMED:
        task = (triangles(build, name), size)
        rounds = [(draw(build / "mesa-draw", *task, 15), draw(build / "bench-raster", *task, 45),
                   draw(build / "bench-raster", *task, 45, threads=2)) for _ in range(5)]
        mesa, ours, both = map(min, zip(*rounds))
        print(f"{name:6}{size:>10}{mesa:9.2f} ms{ours:9.2f} ms{mesa / ours:7.1f}x{ours / both:10.1f}x")
    return True


if __name__ == "__main__":
    COMPARISONS = {"speed": compare_speed, "pixels": compare_pixels}
    if len(sys.argv) != 3 or sys.argv[2] not in COMPARISONS:
        sys.exit(__doc__)
    sys.exit(0 if COMPARISONS[sys.argv[2]](Path(sys.argv[1])) else 1)
