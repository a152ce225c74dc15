"""The rules in docs/architecture.md about who may import what."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def imported_by(path):
    nodes = list(ast.walk(ast.parse(path.read_text())))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module]
    return {name.partition(".")[0] for name in names}


@pytest.mark.parametrize(
    ("package", "forbidden"),
    [
        ("knowledge", {"bot", "slack_bolt", "slack_sdk", "apscheduler", "benchmarks", "tests"}),
        ("migrations", {"bot", "knowledge"}),  # a released migration must not change when they do
        ("bot", {"benchmarks", "tests"}),
    ],
)
def test_a_package_keeps_to_its_layer(package, forbidden):
    modules = sorted((ROOT / package).rglob("*.py"))
    assert modules
    assert {path.name: found for path in modules if (found := imported_by(path) & forbidden)} == {}
