"""Timing and reporting that the benchmarks share."""

import statistics
import subprocess
import sys
import time
from pathlib import Path

from tests import server


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def medians(works, times):
    """Take turns, so that a busy moment on the machine falls on every contestant."""
    rounds = [[seconds(work) for work in works] for _ in range(times)]
    return [statistics.median(column) for column in zip(*rounds, strict=True)]


def process(*command):
    return lambda: subprocess.run(command, cwd=server.ROOT, stdout=subprocess.DEVNULL, check=True)


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text(encoding="utf-8")
    return int(status.split("VmHWM:")[1].split()[0]) / 1024


def plain_app(name):
    """A baseline Streamlit app, served with this project's settings."""
    port = server.free_port()
    script = f"benchmarks/apps/{name}.py"
    flags = ["--server.headless=true", f"--server.port={port}"]
    return server.running([sys.executable, "-m", "streamlit", "run", script, *flags], port)


def target(what, met):
    print(f"  {'met   ' if met else 'MISSED'} {what}", flush=True)
    return met


def ratio(what, ours, theirs, most, unit="s"):
    figures = f"{ours:.3g} {unit} against {theirs:.3g} {unit}"
    return target(
        f"{what}: {figures}, ratio {ours / theirs:.3f} (at most {most})", ours <= most * theirs
    )
