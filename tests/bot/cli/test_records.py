import json
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from portside.games.record import MAX_BYTES

OPENING = {
    "format": 1,
    "game": "lashtan",
    "options": {"variant": "simple"},
    "players": ["Şule", "بهار"],
    "seed": "x",
    "actions": ["A sow A1 rygbrygb"],
}
RACE = {**OPENING, "game": "cartagena", "options": {}, "actions": []}


def saved(record, encoding="utf-8"):
    text = json.dumps(record, indent=1, ensure_ascii=False)
    Path("game.json").write_text(text, encoding=encoding, newline="\r\n")
    return "game.json"


def test_replay_prints_a_text_board_or_the_position(run):
    board = run("replay", saved(OPENING)).stdout
    assert "A1: 2 (1 red, 1 blue)." in board
    assert "Waiting for بهار (B)." in board
    assert json.loads(run("replay", "game.json", "--json").stdout)["castle"] == "y"


@pytest.mark.parametrize(
    ("why", "places", "words"),
    [
        (
            "resignation",
            [2, 1],
            "someone resigned.\nPlace 1: بهار (B)\nPlace 2: Şule (A)\n🏆 بهار (B)",
        ),
        (" Absence", [1, 2], "someone stopped playing.\nPlace 1: Şule (A)"),
        ("agreement", None, "agreed to stop.\nIt has no result."),
        ("other", None, "stopped early.\nIt has no result."),
    ],
)
def test_replay_says_how_a_game_stopped(run, why, places, words):
    position = run("replay", saved(OPENING), "--json").stdout
    file = saved({**OPENING, "stopped": {"why": why, "places": places}})
    board = run("replay", file).stdout
    assert words in board and "Waiting" not in board
    assert run("replay", file, "--json").stdout == position


@pytest.mark.parametrize(
    ("stopped", "cause"),
    [
        ("resignation", "stopped: Input should be an object"),
        ({"why": "bored", "places": None}, "stopped.why: Input should be 'resignation', 'absence'"),
        ({"why": "other"}, "stopped.places: Field required"),
        ({"why": "other", "places": [1]}, "should be 2 places, each from 1 to 2"),
        ({"why": "other", "places": [1, 3]}, "should be 2 places, each from 1 to 2"),
        ({"why": "other", "places": [0, 1]}, "should be 2 places, each from 1 to 2"),
        (
            {"why": "other", "places": [True, 2]},
            "stopped.places.0: Input should be a valid integer",
        ),
        ({"why": "other", "places": [2, 2]}, "should give someone place 1"),
    ],
)
def test_a_bad_account_of_stopping_is_refused_with_its_cause(run, stopped, cause):
    result = run("replay", saved({**OPENING, "stopped": stopped}), "--json")
    answer = json.loads(result.stdout)
    assert (result.exit_code, answer["action"]) == (1, None)
    assert cause in answer["error"]


def test_a_record_as_people_save_and_type_it_gives_the_same_position(run):
    clean = run("replay", saved(OPENING), "--json").stdout
    typed = {**OPENING, "game": " Lashtan", "actions": [" a  SOW a1 RYGBRYGB "]}
    assert run("replay", saved(typed, "utf-8-sig"), "--json").stdout == clean
    assert "saved as UTF-8" in run("replay", saved(OPENING, "utf-16")).stderr


def test_each_line_of_standard_input_gets_one_answer(run):
    illegal = {**OPENING, "actions": ["A sow A1 rygbrygb", "A sow A2 rygbrygb"]}
    lines = [json.dumps(OPENING), "{", "", json.dumps(illegal), " " * MAX_BYTES + "{}", "[" * 9999]
    result = run("replay", "-", "--json", stdin="\n".join([*lines, json.dumps(RACE)]))
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [a.get("action", "played") for a in answers] == ["played", None, 2, None, None, "played"]
    assert "isn't your turn" in answers[2]["error"]
    assert "4 MB at most" in answers[3]["error"]
    assert result.exit_code == 1


def test_an_answer_comes_before_the_next_line_is_read():
    command = [sys.executable, "-m", "bot", "replay", "-", "--json"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(json.dumps(RACE).encode() + b"\n")
        process.stdin.flush()
        assert json.loads(process.stdout.readline())["waiting_for"] == ["A"]


@pytest.mark.parametrize("record", [OPENING, RACE])
@pytest.mark.parametrize("level", ["easy", "HARD", "1", "6"])
def test_a_suggestion_can_be_added_to_its_record(run, record, level):
    line = run("suggest", saved(record), "--level", level).stdout.strip()
    assert run("replay", saved({**record, "actions": [*record["actions"], line]})).exit_code == 0


@pytest.mark.parametrize("record", [OPENING, RACE])
def test_replay_writes_pictures(run, record):
    run("replay", saved(record), "--picture", "a.png", "--animation", "b.gif", "--chart", "c.png")
    assert [Image.open(name).format for name in ("a.png", "b.gif", "c.png")] == [
        "PNG",
        "GIF",
        "PNG",
    ]
    assert "No such file" in run("replay", "game.json", "--picture", "no/where.png").stderr


@pytest.mark.parametrize("arguments", [["--help"], ["replay", "game.json"]])
def test_discord_is_not_loaded_where_it_is_not_needed(run, arguments):
    saved(OPENING)
    command = [sys.executable, "-X", "importtime", "-m", "bot", *arguments]
    imports = subprocess.run(command, capture_output=True, check=True).stderr.decode()
    assert "click" in imports
    assert "discord" not in imports and "aiosqlite" not in imports


@pytest.mark.parametrize("option", ["--picture", "--animation", "--chart"])
@pytest.mark.parametrize("target", ["game.json", "./link.png", "other.json"])
def test_a_picture_never_overwrites_a_record(run, option, target):
    before = Path(saved(OPENING)).read_bytes()
    Path("link.png").hardlink_to("game.json")
    Path("other.json").write_bytes(before)
    result = run("replay", "game.json", option, target)
    assert (result.exit_code, "would overwrite" in result.stderr) == (2, True)
    assert Path(target).read_bytes() == before


def test_a_picture_replaces_an_earlier_one_but_not_one_of_the_same_command(run):
    Image.new("RGB", (1, 1)).save("a.png")
    assert "its own" in run("replay", saved(RACE), "--picture=a.png", "--chart=./a.png").stderr
    run("replay", "game.json", "--picture", "a.png")
    assert Image.open("a.png").width > 1


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_a_huge_number_or_name_spoils_no_line(run, options):
    space = "9" * 26
    lines = [{**RACE, "actions": [f"A back {space}"]}, {**RACE, "players": ["x" * 3000, "Bo"]}]
    result = run("replay", "-", *options, stdin="\n".join(map(json.dumps, lines)))
    refusal, position = result.stdout.splitlines()
    assert json.loads(refusal)["action"] == 1 and refusal.count(space) == 2
    assert "error" not in position
