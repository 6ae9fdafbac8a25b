"""mypy refuses a state where a view is wanted, and unfiltered events where seen ones are wanted.

Each fault is a line or two that is put at the start of one function, in a copy of its module. It
uses only that function's parameters, so that its body is free to change.
"""

import ast
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent, indent
from typing import NamedTuple

import pytest

pytestmark = pytest.mark.mypy

ROOT = Path(__file__).parents[1]
STATE = '"AnyState".*"AnyView"'
UNFILTERED = "AnyEvent.*SeenEvent"


class Fault(NamedTuple):
    module: str
    function: str
    code: str
    complaint: str


FAULTS = [
    Fault(
        "bot/messages/trial_turn.py",
        "showing",
        "board_of(attempt.presenter, attempt.state, attempt.events, say, as_text)",
        STATE,
    ),
    Fault(
        "bot/messages/tutorial.py",
        "rules_page",
        "presenter.describe(presenter.rules()[number].state, say)",
        STATE,
    ),
    Fault(
        "bot/messages/news.py",
        "_notice",
        "table_view.presenter.status(table_view.table.match.step(1).state, table_view.say)",
        STATE,
    ),
    Fault(
        "bot/messages/news.py",
        "_run",
        "table_view.presenter.tell(table_view.table.match.step(1).events, table_view.say)",
        UNFILTERED,
    ),
    Fault(
        "bot/messages/exports.py",
        "picture",
        """
        game, state = begin(record, {})
        presenter.draw(game.view(state, None), game.apply(state, Seat.A, game.read(""))[1])
        """,
        UNFILTERED,
    ),
    Fault(
        "portside/tables/autoplay.py",
        "act",
        "self._kits[seen.setup.game].opponent(seen.match.state, Level.HARD, 1.0)",
        STATE,
    ),
]


def plant(source, fault):
    """The source with the fault first in its function, and a comment that marks its last line."""
    [function] = [
        node
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node.name == fault.function
    ]
    first = function.body[0]
    planted = indent(f"{dedent(fault.code).strip()}  # {mark(fault)}", " " * first.col_offset)
    lines = source.splitlines()
    lines.insert(first.lineno - 1, planted)
    return "\n".join(lines)


def mark(fault):
    return f"planted in {fault.function}"


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """What mypy says of each fault's line, from one run over them all."""
    folder = tmp_path_factory.mktemp("planted")
    sources = {}
    for fault in FAULTS:
        source = sources.get(fault.module) or (ROOT / fault.module).read_text("utf-8")
        sources[fault.module] = plant(source, fault)

    # The copies are new modules beside the real ones, so that mypy's cache stays good for the rest.
    copies = {module: folder / f"planted_{Path(module).name}" for module in sources}
    for module, copy in copies.items():
        copy.write_text(sources[module], "utf-8")
    command = [sys.executable, "-m", "mypy", *copies.values()]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout

    found = {}
    for fault in FAULTS:
        lines = sources[fault.module].splitlines()
        [number] = [n for n, line in enumerate(lines, 1) if line.endswith(mark(fault))]
        found[fault] = re.findall(rf"{copies[fault.module].name}:{number}: error: (.*)", report)
    return found


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: fault.function)
def test_mypy_refuses_a_leak(complaints, fault):
    [complaint] = complaints[fault]
    assert re.search(fault.complaint, complaint)
