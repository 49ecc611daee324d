"""Changes to what Streamlit sends: smaller files, an earlier start, and no error dialogs."""

import asyncio
import gzip
import json
import re
from collections import defaultdict

from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware import Middleware
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ui import assets
from ui.server.streamlit_pages import base_path
from ui.site import PAGES

_NOT_PASSED_ON = (b"accept-encoding", b"range", b"if-none-match", b"if-modified-since")


async def _fetched(app: ASGIApp, scope: Scope, receive: Receive) -> Response:
    """What the app would answer, whole and uncompressed."""
    messages: list[Message] = []

    async def collect(message: Message) -> None:
        messages.append(message)

    headers = [pair for pair in scope["headers"] if pair[0] not in _NOT_PASSED_ON]
    await app({**scope, "headers": headers, "extensions": {}}, receive, collect)
    start, *parts = messages
    body = b"".join(part.get("body", b"") for part in parts)
    return Response(body, start["status"], Headers(raw=start["headers"]))


def _with_body(response: Response, body: bytes, **headers: str) -> Response:
    kept = MutableHeaders(raw=list(response.raw_headers))
    for outdated in ("content-length", "etag", "accept-ranges"):
        del kept[outdated]
    kept.update({name.replace("_", "-"): value for name, value in headers.items()})
    return Response(body, response.status_code, kept)


def _is_get(scope: Scope) -> bool:
    return bool(scope["type"] == "http" and scope["method"] == "GET")


class CompressedOnce:
    """Scripts and styles that never change are compressed for their first visitor, and kept."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.files = re.compile(
            rf"{re.escape(base_path())}/(static|assets)/\w+/[\w-][\w.-]*\.(js|css)"
        )
        self.kept: dict[str, Response] = {}
        self.turns: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        wanted = _is_get(scope) and self.files.fullmatch(scope["path"])
        if not wanted or "gzip" not in Headers(scope=scope).get("accept-encoding", ""):
            return await self.app(scope, receive, send)
        response = self.kept.get(scope["path"]) or await self._first(scope, receive)
        await response(scope, receive, send)

    async def _first(self, scope: Scope, receive: Receive) -> Response:
        path = scope["path"]
        try:
            async with self.turns[path]:  # a class that arrives together waits for the one
                if path in self.kept:
                    return self.kept[path]
                plain = await _fetched(self.app, scope, receive)
                lasting = "immutable" in plain.headers.get("cache-control", "")
                if plain.status_code != 200 or not lasting:
                    return plain
                body = await asyncio.to_thread(gzip.compress, plain.body)
                packed = _with_body(plain, body, content_encoding="gzip", vary="Accept-Encoding")
                return self.kept.setdefault(path, packed)
        finally:
            self.turns.pop(path, None)


class NoErrorDialogs:
    """A lesson needs no server, so "Connection error" must not cover it. The page has its own line.

    Streamlit's script reads this switch from `host-config`, but no setting reaches it.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.path = f"{base_path()}/_stcore/host-config"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _is_get(scope) or scope["path"] != self.path:
            return await self.app(scope, receive, send)
        response = await _fetched(self.app, scope, receive)
        if response.status_code == 200:
            config = json.loads(bytes(response.body)) | {"blockErrorDialogs": True}
            response = _with_body(response, json.dumps(config).encode())
        await response(scope, receive, send)


class Preloading:
    """Has the browser fetch our script and styles beside Streamlit's, rather than after them."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app
        self.paths = {f"{base_path()}/{page.path}" for page in PAGES}
        folder = f"assets/{assets.edition()}"
        self.link = (
            f"<{folder}/page.js>; rel=modulepreload, <{folder}/page.css>; rel=preload; as=style"
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_link(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).append("Link", self.link)
            await send(message)

        is_page = _is_get(scope) and scope["path"] in self.paths
        await self.app(scope, receive, with_link if is_page else send)


MIDDLEWARE = [Middleware(CompressedOnce), Middleware(Preloading), Middleware(NoErrorDialogs)]
