"""The server's memory under large imports, and the bytes of a tap in a very long hand."""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks.measure import peak_megabytes, target
from benchmarks.replaying import write_hands
from lessons.script.lesson import write_lesson
from tests import server
from tests.pages.test_build_page import longest_hand
from ui import links


def ask(address, page, content=b"", **envelope):
    body = json.dumps({"params": {}} | envelope).encode() + b"\n" + content
    answer = httpx.post(f"{address}api/pages/{page}", content=body, timeout=600, trust_env=False)
    return answer.raise_for_status()


def growth(content, visitors):
    with server.app() as (address, process), ThreadPoolExecutor() as pool:
        ask(address, "hand")
        before = peak_megabytes(process)
        list(pool.map(lambda _: upload(address, content), range(visitors)))
        return peak_megabytes(process) - before


def upload(address, content):
    assert ask(address, "hand", content, file="upload").json()["keep"]


def builder_tap():
    link = {"h": links.pack(write_lesson(longest_hand()))}
    with server.app() as (address, _):
        whole = ask(address, "build", params=link)
        move = link | {"option": "raise", "amount": "50000"}
        began = time.perf_counter()
        tap = ask(address, "build", params=move, deck=whole.json()["deck"]["id"])
        seconds = time.perf_counter() - began
    sizes = (
        f"{len(tap.content) / 1000:.0f} KB ({tap.num_bytes_downloaded / 1000:.0f} KB compressed)"
    )
    return target(
        f"a builder tap at 990 actions: {sizes} in {seconds:.1f} s, "
        f"against {len(whole.content) / 10**6:.1f} MB for the whole hand",
        len(tap.content) < len(whole.content) / 50,
    )


def run():
    with tempfile.TemporaryDirectory() as folder:
        hands = write_hands(Path(folder, "hands"), 1000).read_bytes()
    content = hands * 20
    one, three = growth(content, 1), growth(content, 3)
    what = f"peak growth for {len(content) / 2**20:.0f} MB of hands"
    return [
        target(f"{what}: {one:.0f} MB; three at once: {three:.0f} MB", three < 2 * one),
        builder_tap(),
    ]
