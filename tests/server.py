"""Start an app on a free loopback port, for browser tests and benchmarks."""

import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
POKERSTEPS = [sys.executable, "-c", "import sys, ui.launcher; sys.exit(ui.launcher.main())"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def running(command, port, base_path="", **options):
    """Yields the app's address and its process."""
    options = {"cwd": ROOT, "stdout": subprocess.DEVNULL} | options
    address = f"http://127.0.0.1:{port}/{base_path}"
    with subprocess.Popen(command, **options) as process:
        try:
            _wait_for(address, process)
            yield address, process
        finally:
            process.kill()


def app(*flags, port=None, **options):
    port = port or free_port()
    return running([*POKERSTEPS, "--no-browser", "--port", str(port), *flags], port, **options)


def _wait_for(address, process):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _ in range(600):
        assert process.poll() is None, "the server stopped"
        try:
            direct.open(f"{address}_stcore/health").close()
        except OSError:
            time.sleep(0.1)
        else:
            return
    raise TimeoutError(address)
