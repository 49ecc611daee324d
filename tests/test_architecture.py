import ast

import pytest

from tests.server import ROOT


def imports(folder):
    for path in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((path.name, alias.name.split(".")[0]) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield path.name, node.module.split(".")[0]


@pytest.mark.parametrize(
    ("folder", "forbidden"),
    [
        ("engine", {"lessons", "ui", "streamlit", "pandas", "plotly", "jinja2"}),
        ("lessons", {"ui", "streamlit", "plotly", "jinja2"}),
        ("ui", {"pokerkit", "phevaluator", "tests"}),
    ],
)
def test_imports_run_one_way(folder, forbidden):
    found = list(imports(folder))
    assert found
    assert [pair for pair in found if pair[1] in forbidden] == []
