import json

import pytest
from click.testing import CliRunner

from bot.cli import portside

RACE = {"game": "cartagena", "players": ["Ada", "Bo"], "seed": "x", "actions": []}


def run(*arguments, records=()):
    lines = "\n".join(map(json.dumps, records))
    return CliRunner().invoke(portside, arguments, input=lines, catch_exceptions=False)


@pytest.fixture(scope="module")
def race():
    record = {**RACE, "actions": []}
    for _ in range(7):
        record["actions"] += [run("suggest", "-", "--level", "1", records=[record]).stdout.strip()]
    return record


def test_each_turn_has_an_entry_whose_best_can_be_played(race):
    entries = json.loads(run("review", "-", "--json", records=[race]).stdout)["turns"]
    spans = [(entry["seat"], entry["first"], entry["last"]) for entry in entries]
    assert spans == [("A", 1, 3), ("B", 4, 6), ("A", 7, 7)]
    for entry in entries:
        assert list(entry["chances"]) == ["A", "B"] and entry["loss"] >= 0
        assert sum(entry["chances"].values()) == pytest.approx(1)
        better = {**race, "actions": race["actions"][: entry["first"] - 1] + entry["best"]}
        assert run("replay", "-", "--json", records=[better]).exit_code == 0


def test_records_are_answered_a_line_each_and_a_bad_one_is_named():
    result = run("review", "-", "--json", records=[RACE, {**RACE, "actions": ["A back 3"]}])
    empty, broken = map(json.loads, result.stdout.splitlines())
    assert (empty, broken["action"], result.exit_code) == ({"turns": []}, 1, 1)


def test_the_summary_gives_accuracies_and_the_costliest_turns(race, tmp_path):
    (file := tmp_path / "game.json").write_text(json.dumps(race))
    lines = run("review", str(file)).stdout.splitlines()
    assert lines[0].startswith("A. Ada: accuracy ")
    assert any("better: " in line for line in lines)
