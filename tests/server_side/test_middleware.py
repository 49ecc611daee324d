import asyncio
from concurrent.futures import ThreadPoolExecutor

import httpx
from starlette.responses import Response

from ui.server.middleware import CompressedOnce


def reads_for(path, cache_control):
    """How often a file is read when thirty visitors come at once, and then one more."""
    reads = []

    async def files(scope, receive, send):
        reads.append(scope["path"])
        await asyncio.sleep(0.01)
        await Response("x" * 1000, headers={"Cache-Control": cache_control})(scope, receive, send)

    async def visits():
        transport = httpx.ASGITransport(CompressedOnce(files))
        async with httpx.AsyncClient(transport=transport, base_url="http://app") as client:
            answers = await asyncio.gather(*(client.get(path) for _ in range(30)))
            return [*answers, await client.get(path)]

    with ThreadPoolExecutor(1) as thread:  # Playwright keeps a loop running in the main one
        answers = thread.submit(asyncio.run, visits()).result()
    assert {answer.text for answer in answers} == {"x" * 1000}
    return len(reads)


def test_a_lasting_file_is_compressed_once():
    assert reads_for("/static/js/index.Ab-1.js", "public, immutable") == 1


def test_nothing_else_is_kept():
    assert reads_for("/static/js/missing.js", "no-cache") == 31
    assert reads_for("/pots", "public, immutable") == 31
