"""A class opening a lesson at once, on loopback, against a minimal Streamlit page.

Each visitor does what a browser does once it has Streamlit's own files, which are the same for
both apps: it opens a websocket, asks for the page, and waits for the run to finish. A visitor to
this app then asks for the lesson over HTTP.
"""

import asyncio
import gzip
import statistics
from urllib.parse import urlsplit

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from benchmarks.measure import plain_app, ratio, seconds, target
from tests import server


async def run_script(address, expected):
    request = BackMsg()
    request.rerun_script.query_string = "lesson=side-pot"
    url = f"{address.replace('http', 'ws')}_stcore/stream"
    async with connect(
        url, subprotocols=["streamlit"], max_size=None, open_timeout=60, proxy=None
    ) as socket:
        await socket.send(request.SerializeToString())
        seen = False
        async for data in socket:
            seen = seen or expected in data
            if ForwardMsg.FromString(data).WhichOneof("type") == "script_finished":
                assert seen, "a visitor did not get the page"
                return
    raise ConnectionError("the server hung up")


async def fetch_lesson(address):
    """By hand, since an HTTP library would use more of the two cores than the server does."""
    body = b'{"params": {"lesson": "side-pot"}}'
    reader, writer = await asyncio.open_connection("127.0.0.1", urlsplit(address).port)
    writer.write(
        b"POST /api/pages/course HTTP/1.1\r\nHost: app\r\nAccept-Encoding: gzip\r\n"
        b"Connection: close\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body)
    )
    answer = await reader.read()
    writer.close()
    assert b"The side pot" in gzip.decompress(answer.partition(b"\r\n\r\n")[2])


async def visit_ours(address):
    await run_script(address, b"poker_steps")
    await fetch_lesson(address)


async def visit_plain(address):
    await run_script(address, b"Taps")


def crowd(address, size, visit):
    async def everyone():
        async with asyncio.timeout(120):
            await asyncio.gather(*(visit(address) for _ in range(size)))

    return seconds(lambda: asyncio.run(everyone()))


def run():
    met = []
    with server.app() as (ours, process), plain_app("minimal") as (plain, _):
        apps = ((ours, visit_ours), (plain, visit_plain))
        for address, visit in apps:
            crowd(address, 1, visit)
        for size in (30, 300):
            rounds = [[crowd(url, size, visit) for url, visit in apps] for _ in range(5)]
            times = map(statistics.median, zip(*rounds, strict=True))
            met.append(ratio(f"{size} at once, no errors", *times, 2))
        sizes = []
        for _ in range(6):
            for _ in range(10):
                crowd(ours, 50, visit_ours)
            sizes.append(psutil.Process(process.pid).memory_info().rss / 2**20)
    level = max(sizes) < 500 and sizes[-1] < 1.1 * sizes[2]
    shown = ", ".join(f"{size:.0f}" for size in sizes)
    return [*met, target(f"MB after each 500 of 3,000 more visits: {shown}", level)]
