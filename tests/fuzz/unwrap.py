"""unwrap.py RECORDING|SOCKET: prints a recording, or a short talk with a server, with its payloads
laid bare as fuzz_chunks.c takes them."""
import socket
import struct
import sys
import time
import zlib
from pathlib import Path

PLAIN_NUMBERS = {b"STAG": 1, b"REEL": 6}


def chunk(tag: bytes, payload: bytes) -> bytes:
    return struct.pack("<4sII", tag, len(payload), zlib.crc32(tag + payload)) + payload


def talk(path: Path) -> bytes:
    said = b"EELWIRE\x1a\2\0\0\0" + chunk(b"HELO", b"a\0\2\0") + chunk(b"CMDS", b"\4\2\x10\3\2")
    with socket.socket(socket.AF_UNIX) as server:
        server.connect(str(path))
        server.sendall(said)
        time.sleep(0.25)
        return said + server.recv(1 << 16)[12:]


def past_numbers(payload: bytes, count: int) -> int:
    ends = [at + 1 for at, byte in enumerate(payload[:80]) if byte < 0x80]
    return ends[count - 1]


def main(path: Path) -> None:
    data = (talk(path) if path.is_socket() else path.read_bytes())[12:]
    out = b"\0"
    while data:
        tag, length, _ = struct.unpack_from("<4sII", data)
        plain, raw, data = data[12:12 + length], b"", data[12 + length:]
        if tag in PLAIN_NUMBERS:
            raw = zlib.decompress(plain[past_numbers(plain, PLAIN_NUMBERS[tag] + 1):])
            plain = plain[:past_numbers(plain, PLAIN_NUMBERS[tag])]
        out += struct.pack("<4sBH", tag, len(plain), len(raw)) + plain + raw
    sys.stdout.buffer.write(out)


main(Path(sys.argv[1]))
