#!/usr/bin/env python3
"""references.py FOLDER: hold the noise, terrain, L-systems and models to published values."""
import ctypes
import json
import subprocess
import sys
from pathlib import Path

Row = dict[str, str]


def table(name: str) -> list[Row]:
    text = (Path(sys.argv[1]) / name).read_text()
    head, *rows = [line.split("\t") for line in text.splitlines() if not line.startswith("#")]
    assert rows, f"{name} is empty"
    return [dict(zip(head, row)) for row in rows]


def eeltank(*arguments: str, scene: str) -> str:
    Path("build/reference.ini").write_text(scene)
    return subprocess.check_output(["./eeltank", *arguments, "build/reference.ini"], text=True)


class Vec3(ctypes.Structure):
    _fields_ = [(axis, ctypes.c_float) for axis in "xyz"]


class NoiseShape(ctypes.Structure):
    _fields_ = [("period", ctypes.c_float), ("octaves", ctypes.c_int),
                ("persistence", ctypes.c_float), ("lacunarity", ctypes.c_float)]


def check_noise(rows: list[Row]) -> None:
    subprocess.run("cc -std=c11 -O2 -ffp-contract=off -shared -fPIC -Iinclude src/base/noise.c "
                   "-o build/noise.so -lm".split(), check=True)
    library = ctypes.CDLL("build/noise.so")
    library.noise_simplex_2d.restype = library.noise_simplex_3d.restype = ctypes.c_float
    noise = ctypes.create_string_buffer(1 << 16)
    for row in rows:
        shape = NoiseShape(float(row["period"]), int(row["octaves"]), float(row["persistence"]),
                           float(row["lacunarity"]))
        library.noise_init(noise, int(row["seed"]), shape)
        point = [ctypes.c_float(float(row[axis])) for axis in "xyz"]
        if row["dims"] == "2":
            value, tolerance = library.noise_simplex_2d(noise, *point[:2]), 2e-5
        else:
            value, tolerance = library.noise_simplex_3d(noise, Vec3(*point)), 2e-4
        assert abs(value - float(row["value"])) <= tolerance, (row, value)


def check_terrain(rows: list[Row]) -> None:
    for row in rows:
        scene = (f"[tank]\nsize = 60 50 60\n[terrain]\nbase = 20\namplitude = 10\n"
                 f"period = {row['period']}\noctaves = {row['octaves']}\n")
        trace = eeltank("trace", "--ticks", "0", "--seed", row["seed"], "--scene", scene=scene)
        height = json.loads(trace.splitlines()[0])["terrain"]["heights"][int(row["z"])][int(row["x"])]
        assert abs((height - 20) / 10 - float(row["value"])) <= 2e-4, (row, height)


def check_lsystems(rows: list[Row]) -> None:
    for row in rows:
        keys = "".join(f"{key} = {row[key]}\n" for key in ("axiom", "rules", "angle", "generations"))
        report = eeltank("check", scene=f"[plant.{row['name']}]\n{keys}")
        assert f"plant {row['name']}: {row['symbols']} symbols, {row['F_count']} branches" in report, report


def check_models(rows: list[Row]) -> None:
    def picture(scene: str) -> bytes:
        eeltank("render", "--size", "320x180", "--force", "-o", "build/reference.png", "--scene",
                scene=scene)
        return Path("build/reference.png").read_bytes().partition(b"IDAT")[2]  # without the fingerprint

    bare = picture("")
    for row in rows:
        path = Path(sys.argv[1]).resolve() / "models" / row["file"]
        if row["triangles"] == "0":
            done = subprocess.run(["./eeltank", "check", path], text=True, capture_output=True, check=False)
            assert done.returncode == 1 and "has no faces" in done.stderr, done
            continue
        report = subprocess.check_output(["./eeltank", "check", path], text=True).splitlines()[0]
        assert report == f"{path}: {row['positions']} vertices, {row['triangles']} triangles", report
        ornament = f"[model.it]\nfile = {path}\n"
        assert picture(ornament) != bare, row
        picture(ornament + "[fish.wearer]\ncount = 5\nmodel = it\n")


for name, check in (("opensimplex.tsv", check_noise), ("terrain.tsv", check_terrain),
                    ("lsystems.tsv", check_lsystems), ("models/models.tsv", check_models)):
    check(table(name))
    print(f"{name}: all {len(table(name))} rows match")
