"""`pokersteps` with no command: start the app."""

import socket
from pathlib import Path

from engine.errors import PokerError

APP = Path(__file__).resolve().parents[2] / "app.py"


def serve(port: int | None, *, browser: bool) -> int:
    flags = {"server.address": "127.0.0.1", "server.headless": str(not browser).lower()}
    if port is not None:
        _check_free(flags["server.address"], port)
        flags["server.port"] = str(port)
    from streamlit.web import cli

    cli.main(["run", str(APP), *(f"--{k}={v}" for k, v in flags.items())], standalone_mode=False)
    return 0


def _check_free(address: str, port: int) -> None:
    try:
        socket.create_server((address, port)).close()
    except OSError:
        raise PokerError(
            f"port {port} is in use or not allowed: pick another with --port"
        ) from None
