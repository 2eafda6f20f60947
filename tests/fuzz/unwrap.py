"""unwrap.py <RECORDING >SEED: lays a recording's payloads bare, as fuzz_chunks.c takes them."""
import struct
import sys
import zlib

PLAIN_NUMBERS = {b"STAG": 1, b"REEL": 6}


def past_numbers(payload: bytes, count: int) -> int:
    ends = [at + 1 for at, byte in enumerate(payload[:80]) if byte < 0x80]
    return ends[count - 1]


def main() -> None:
    data = sys.stdin.buffer.read()[12:]
    out = b"\0"
    while data:
        tag, length, _ = struct.unpack_from("<4sII", data)
        payload, data = data[12:12 + length], data[12 + length:]
        plain = payload[:past_numbers(payload, PLAIN_NUMBERS[tag])]
        raw = zlib.decompress(payload[past_numbers(payload, PLAIN_NUMBERS[tag] + 1):])
        out += struct.pack("<4sBH", tag, len(plain), len(raw)) + plain + raw
    sys.stdout.buffer.write(out)


main()
