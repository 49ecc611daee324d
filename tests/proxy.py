"""A loopback link in front of a loopback server, which can be slowed, frozen and cut."""

import asyncio
import contextlib
import threading
import time
from urllib.parse import urlsplit

_PACKET = 4096


class Proxy:
    """`delay` is the round trip in seconds, and `down` and `up` are bytes a second."""

    def __init__(self, address, delay=0, down=None, up=None):
        self.target = urlsplit(address)
        self.delay, self.rates = delay, {"down": down, "up": up}
        self.carried = {"down": 0, "up": 0}
        self._free_at = {"down": 0, "up": 0}
        self._state, self._links = "open", set()

    def __enter__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._server = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0))
        port = self._server.sockets[0].getsockname()[1]
        self.address = f"http://127.0.0.1:{port}{self.target.path}"
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._server.close)
        self.cut()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def cut(self):
        """Every connection is dropped, and so is each new one."""
        self._state = "cut"
        self._run(self._drop_all())

    def freeze(self):
        """As a tunnel does: nothing is refused, and nothing that is sent ever arrives."""
        self._state = "frozen"

    def restore(self):
        """For new connections. One that lost bytes while frozen stays silent for good."""
        self._state = "open"

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _drop_all(self):
        for link in self._links:
            link.cancel()
        await asyncio.gather(*self._links, return_exceptions=True)

    async def _serve(self, reader, writer):
        self._links.add(link := asyncio.current_task())
        with contextlib.ExitStack() as ends, contextlib.suppress(OSError, asyncio.CancelledError):
            ends.callback(self._links.discard, link)
            ends.callback(writer.close)
            if self._state == "cut":
                return
            await asyncio.sleep(self.delay)  # the handshake
            answers, requests = await asyncio.open_connection("127.0.0.1", self.target.port)
            ends.callback(requests.close)
            lost = asyncio.Event()
            ways = (("up", reader, requests), ("down", answers, writer))
            await asyncio.gather(*(self._carry(*way, lost) for way in ways), return_exceptions=True)

    async def _carry(self, way, reader, writer, lost):
        in_flight = asyncio.Queue()

        async def deliver():
            while True:
                due, data = await in_flight.get()
                await asyncio.sleep(due - time.monotonic())
                if not data:
                    return writer.close()
                self.carried[way] += len(data)
                writer.write(data)
                await writer.drain()

        async with asyncio.TaskGroup() as group:
            group.create_task(deliver())
            data = True
            while data:
                data = await reader.read(_PACKET if self.rates[way] else 2**18)
                if self._state == "frozen":
                    lost.set()
                if not lost.is_set():
                    await self._take_turn(way, len(data))
                    in_flight.put_nowait((time.monotonic() + self.delay / 2, data))

    async def _take_turn(self, way, size):
        """All connections share the one rate."""
        if rate := self.rates[way]:
            now = time.monotonic()
            # The allowance makes up for a sleep that overran.
            self._free_at[way] = max(self._free_at[way], now - 0.005) + size / rate
            await asyncio.sleep(self._free_at[way] - now)
