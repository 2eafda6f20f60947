"""hour.py BUILD: runs the reef for an hour of its own time, and says whether its memory grew and
how long any creature stayed in one place."""
import json
import math
import subprocess
import sys

EVERY = 5  # seconds
NEAR = 2  # units


def kibibytes(process: subprocess.Popen) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)]))


def main() -> None:
    trace = subprocess.Popen(
        [f"{sys.argv[1]}/eeltank", "trace", "--scene", "reef", "--ticks", str(3700 * 60),
         "--every", str(EVERY * 60)], stdout=subprocess.PIPE, text=True)
    stays: dict[tuple[str, int], tuple[list[float], int]] = {}
    longest = {"eels": 0, "fish": 0, "crabs": 0}
    memory = []
    for line in trace.stdout:
        moment = json.loads(line)
        second = moment.get("tick", 0) // 60
        if second in (60, 3600):
            memory.append(kibibytes(trace))
        for kind in longest:
            for number, creature in enumerate(moment.get(kind, [])):
                at = creature["body"][0][:3] if kind == "eels" else creature["at"]
                where, since = stays.get((kind, number), (at, second))
                if math.dist(where, at) > NEAR:
                    where, since = at, second
                stays[kind, number] = where, since
                longest[kind] = max(longest[kind], second - since)
    if trace.wait() != 0:
        sys.exit("hour.py: the trace failed")
    print(f"\nAn hour of the reef: {memory[0]} KiB after a minute, and {memory[1]} KiB at the end.")
    print(f"Longest within {NEAR} units of one place:",
          ", ".join(f"{kind} {seconds} s" for kind, seconds in longest.items()))
    if memory[1] > 1.05 * memory[0] or max(longest.values()) > 120:
        sys.exit("hour.py: memory grew, or a creature was stuck")


main()
