"""What import-linter, whose contracts are in pyproject.toml, cannot check."""

import os
import subprocess
import sys
from typing import get_type_hints

from engine.play.state import State, StateFields
from tests.server import ROOT
from ui.site import PAGES


def test_the_page_list_and_the_page_folders_agree():
    folders = {path.parent.name for path in ROOT.glob("ui/pages/*/page.py")}
    assert folders == {page.id for page in PAGES}


def test_but_takes_the_fields_of_a_state():
    assert get_type_hints(StateFields) == get_type_hints(State)


def test_mypy_rejects_a_misspelt_field_of_a_state():
    code = "from engine.play.state import State\ndef f(s: State) -> State: return s.but(to_akt=1)"
    command = [
        sys.executable,
        "-m",
        "mypy",
        "--config-file=",
        "--cache-dir",
        os.devnull,
        "-c",
        code,
    ]
    checked = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert 'Unexpected keyword argument "to_akt"' in checked.stdout
