"""The installed command's entry point.

The project installs as one package, `pokersteps`, so that `engine`, `lessons` and `ui` cannot
collide with anyone else's. Putting that folder first on the path, as Streamlit does for
`app.py`, lets the same imports work in a checkout and in an installation.
"""

import gc
import sys
from pathlib import Path


def main() -> int:
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
    gc.disable()  # importing makes many objects, and no garbage
    from ui.cli.main import run

    gc.freeze()
    gc.enable()
    status = run(sys.argv[1:])
    gc.freeze()  # the process is ending, so spare it a last search for cycles
    return status
