"""Time and peak memory of `replay --json` for 1,000 and 10,000 hands, in each format."""

import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.measure import target
from benchmarks.replaying import write_hands
from tests.formats.test_pokernow import ENTRIES, HEADER, as_csv
from tests.formats.test_pokerstars import CASH
from tests.server import POKERSTEPS, ROOT

# Measured by the child itself: a forked process starts out counted at its parent's size.
REPORT_PEAK = (
    "import atexit, sys; atexit.register(lambda: "
    "sys.stderr.write(open('/proc/self/status').read().split('VmHWM:')[1].split()[0])); "
)


def write_histories(path, count):
    path.write_text(f"{CASH}\n\n" * count, encoding="utf-8")
    return path


def write_log(path, count):
    """Three hands, over and over, newest line first."""
    entries = ENTRIES * -(-count // 3)
    rows = [(entry, "2026-02-06T21:00:00.000Z", 10**14 + n) for n, entry in enumerate(entries)]
    path.write_text(as_csv([HEADER, *rows[::-1]]), encoding="utf-8")
    return path


FORMATS = {"PHH": write_hands, "PokerStars": write_histories, "Poker Now": write_log}


def cost(path):
    python, flag, launch = POKERSTEPS
    command = [python, flag, REPORT_PEAK + launch, "replay", path, "--json"]
    began = time.perf_counter()
    done = subprocess.run(
        command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True
    )
    return time.perf_counter() - began, int(done.stderr) / 1024


def run():
    met = []
    with tempfile.TemporaryDirectory() as folder:
        for name, write in FORMATS.items():
            small, large = (cost(write(Path(folder, "hands"), count)) for count in (1000, 10_000))
            figures = "{:.1f} s and {:.0f} MB for 1,000; {:.1f} s and {:.0f} MB for 10,000"
            in_proportion = all(b <= 12 * a for a, b in zip(small, large, strict=True))
            met.append(target(f"{name}: {figures.format(*small, *large)}", in_proportion))
    return met
