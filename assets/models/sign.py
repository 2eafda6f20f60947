#!/usr/bin/env python3
"""Writes sign.iqe and sign.png beside this script: a wooden sign whose ragged edge is a cut-out."""
import math
import pathlib
import random
import struct
import zlib

WIDTH, HEIGHT, FACE_ROWS = 256, 192, 144  # Bare wood for the post lies below the face.
LETTERS = {  # Each is a list of polylines in a box 2 wide and 4 high.
    "N": [[(0, 4), (0, 0), (2, 4), (2, 0)]],
    "O": [[(0.6, 0), (1.4, 0), (2, 0.7), (2, 3.3), (1.4, 4), (0.6, 4), (0, 3.3), (0, 0.7), (0.6, 0)]],
    "F": [[(0, 4), (0, 0), (2, 0)], [(0, 1.9), (1.5, 1.9)]],
    "I": [[(1, 0), (1, 4)], [(0.4, 0), (1.6, 0)], [(0.4, 4), (1.6, 4)]],
    "S": [[(2, 0.5), (1.4, 0), (0.6, 0), (0, 0.6), (0.1, 1.5), (1.9, 2.5), (2, 3.4), (1.4, 4),
           (0.6, 4), (0, 3.5)]],
    "H": [[(0, 0), (0, 4)], [(2, 0), (2, 4)], [(0, 2), (2, 2)]],
    "G": [[(2, 0.6), (1.4, 0), (0.6, 0), (0, 0.7), (0, 3.3), (0.6, 4), (1.4, 4), (2, 3.4), (2, 2.2),
           (1.2, 2.2)]],
}
rng = random.Random(1)
LATTICE = [rng.random() for _ in range(4096)]


def noise(x, y):
    i, j = math.floor(x), math.floor(y)
    s, t = x - i, y - j
    at = lambda a, b: LATTICE[(a * 67 + b * 331) % 4096]
    return ((at(i, j) * (1 - s) + at(i + 1, j) * s) * (1 - t)
            + (at(i, j + 1) * (1 - s) + at(i + 1, j + 1) * s) * t)


def strokes(word, top, size):
    left = WIDTH / 2 - size * (3.2 * len(word) - 1.2) / 2
    for place, letter in enumerate(word):
        drop = rng.uniform(-1.5, 1.5)
        for line in LETTERS[letter]:
            points = [(left + size * (3.2 * place + x), top + drop + size * y) for x, y in line]
            yield from zip(points, points[1:])


STROKES = [*strokes("NO", 18, 10.5), *strokes("FISHING", 87, 9.4)]


def distance(x, y, a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    t = min(max(((x - a[0]) * dx + (y - a[1]) * dy) / (dx * dx + dy * dy), 0), 1)
    return math.hypot(x - a[0] - t * dx, y - a[1] - t * dy)


def mix(a, b, t):
    return [p + (q - p) * min(max(t, 0), 1) for p, q in zip(a, b)]


def texel(x, y):
    plank, row = divmod(y, FACE_ROWS // 2)
    grain = 0.6 * noise(x / 45 + 9 * plank, y / 2.2) + 0.4 * noise(x / 70, y / 9)
    color = mix((104, 60, 28), (186, 126, 66), grain)
    if y >= FACE_ROWS:
        return [*color, 255]
    end = 1 + 15 * noise(y / 5, 7 * (x > WIDTH / 2)) ** 2
    inside = min(min(x, WIDTH - 1 - x) - end, min(row, 71 - row) - 2.2 * noise(x / 25, y // 36))
    color = mix((58, 34, 18), color, inside / 4)
    color = mix(color, (62, 122, 58), 2.4 * (noise(x / 9, y / 7) - 0.42 - inside / 34))
    paint = min(distance(x, y, a, b) for a, b in STROKES)
    color = mix(color, (48, 26, 14), 0.5 * (6 - paint) / 2 if paint > 4 else 0.5)
    color = mix(color, mix((232, 218, 180), (255, 250, 230), grain), 4.1 - paint)
    for nail in (9, 135):
        color = mix(color, (44, 44, 50), 3.4 - math.hypot(x - WIDTH / 2, y - nail))
    return [*color, 255 * min(max(inside + 0.5, 0), 1)]


def png():
    chunk = lambda tag, data: (struct.pack(">I", len(data)) + tag + data
                               + struct.pack(">I", zlib.crc32(tag + data)))
    rows = b"".join(b"\0" + bytes(round(c) | 3 if i < 3 else round(c) for x in range(WIDTH)
                                  for i, c in enumerate(texel(x, y))) for y in range(HEIGHT))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 6, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))


def quads():
    """Yields four positions, anticlockwise from the lower left, a normal, and four coordinates."""
    face = [(0, 0.75), (1, 0.75), (1, 0), (0, 0)]
    wood = [(0, 0.8), (0, 0.95), (1, 0.95), (1, 0.8)]
    for side in (1, -1):  # The post has a board on each side, and each leans a little.
        board = [(-64, 48), (64, 48), (64, 120), (-64, 120)]
        yield ([(side * x, -side * 6, z + 0.05 * side * x) for x, z in board], (0, -side, 0), face)
    ring = [(-5, -5), (5, -5), (5, 5), (-5, 5)]
    for a, b in zip(ring, ring[1:] + ring[:1]):
        normal = ((a[0] + b[0]) / 10, (a[1] + b[1]) / 10, 0)
        yield [(*a, 0), (*b, 0), (*b, 128), (*a, 128)], normal, wood
    yield [(*corner, 128) for corner in ring], (0, 0, 1), wood


def iqe():
    lines = ["# Inter-Quake Export", "# A wooden sign, written by sign.py. Z is up, and it faces -y.",
             "", 'mesh "sign"', 'material "sign.png"']
    for number, (corners, normal, coordinates) in enumerate(quads()):
        for corner, uv in zip(corners, coordinates):
            lines += ["vp %g %g %g" % corner, "vt %g %g" % uv, "vn %g %g %g" % normal]
    for first in range(0, 4 * number + 4, 4):  # The format's faces run clockwise.
        lines += [f"fm {first} {first + 2} {first + 1}", f"fm {first} {first + 3} {first + 2}"]
    return "\n".join(lines) + "\n"


here = pathlib.Path(__file__).parent
(here / "sign.png").write_bytes(png())
(here / "sign.iqe").write_text(iqe())
