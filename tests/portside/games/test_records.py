"""Records mean the same in every release, and broken ones are refused."""

import json
from pathlib import Path

import pytest

from portside.games.record import (
    MAX_ACTIONS,
    MAX_BYTES,
    BrokenRecord,
    IllegalAction,
    RecordTooLarge,
    read_record,
    replay,
)
from portside.games.refusals import NoSuchSeat, NotAnAction, NotYourTurn
from tests.portside.games.playing import GAMES

# Random games, and the positions that they ended in when the format was fixed. Never regenerate.
FOLDER = Path(__file__).parent
RECORDS = (FOLDER / "records.jsonl").read_bytes().splitlines()
POSITIONS = (FOLDER / "positions.jsonl").read_bytes().splitlines()


def position(game="cartagena", **fields):
    record = {"format": 1, "game": game, "players": ["Ada", "Bo"], "seed": "s", **fields}
    return replayed(json.dumps(record).encode())


def replayed(data):
    game, state = replay(read_record(data), GAMES)
    return game.position(state)


@pytest.mark.parametrize(
    ("record", "expected"),
    list(zip(RECORDS, POSITIONS, strict=True)),
    ids=[json.loads(record)["seed"] for record in RECORDS],
)
def test_a_whole_game_ends_as_it_always_did(record, expected):
    assert replayed(record).items() >= json.loads(expected).items()


def test_a_byte_order_mark_is_forgiven():
    assert replayed(b"\xef\xbb\xbf" + RECORDS[0]) == replayed(RECORDS[0])


def test_so_are_letter_case_and_spacing():
    sloppy = position(" Lashtan", options={"variant": "SIMPLE"}, actions=[" a  SOW a1 RYGBRYGB "])
    assert sloppy == position("lashtan", actions=["A sow A1 rygbrygb"])


@pytest.mark.parametrize("game", GAMES)
def test_a_start_replaces_the_set_up(game):
    start = {**position(game), "waiting_for": ["B"]}
    assert position(game, seed="another", start=start) == start


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("A sow A2 rygbrygb", NotYourTurn),
        ("C pass", NoSuchSeat),
        ("Z pass", NotAnAction),
        ("B", NotAnAction),
        ("", NotAnAction),
        ("B dance", NotAnAction),
        ("B offer A1 abc", NotAnAction),
        ("B bid 20", NotAnAction),
        pytest.param("B sow B1 " + "r" * 9999, NotAnAction, id="endless"),
    ],
)
def test_an_illegal_action_is_counted_from_one(line, why):
    with pytest.raises(IllegalAction) as caught:
        position("lashtan", actions=["A sow A1 rygbrygb", line])
    assert (caught.value.number, type(caught.value.why)) == (2, why)
    assert len(str(caught.value)) < 1000


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"format": 2}, "format"),
        ({"game": "chess"}, "game"),
        ({"players": ["Ada"]}, "2 to 5"),
        ({"game": "lashtan", "players": list("abcde")}, "2 to 4"),
        ({"seed": 7}, "seed"),
        ({"options": {"variant": "cuba"}}, "variant"),
        ({"options": {"moves_per_turn": 4}}, "moves_per_turn"),
        ({"options": {"pace": "live"}}, "pace"),
        ({"moves": []}, "moves"),
        ({"actions": ["A end"] * (MAX_ACTIONS + 1)}, "actions"),
    ],
)
def test_a_broken_record_says_where(fields, cause):
    with pytest.raises(BrokenRecord, match=cause):
        position(**fields)


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("cartagena", {"discards": ["key"]}, "102 cards"),
        ("cartagena", {"track": ["key"] * 35}, "track"),
        ("cartagena", {"track": ["parrot"] * 36}, "parrot"),
        ("cartagena", {"pirates": {"A": [0] * 6}}, "should list A, B"),
        ("cartagena", {"pirates": {"A": [0] * 5, "B": [0] * 6}}, "pirates.A"),
        ("cartagena", {"pirates": {"A": [38] * 6, "B": [0] * 6}}, "pirates.A"),
        ("cartagena", {"pirates": dict.fromkeys("AB", (0, 0, 0, 0, 5, 5))}, "3 pirates at most"),
        ("cartagena", {"waiting_for": ["C"]}, "waiting_for"),
        ("cartagena", {"moves_made": 3}, "moves_made"),
        ("lashtan", {"castle": "r"}, "12 goods of each colour"),
        ("lashtan", {"castle": "x"}, "castle"),
        ("lashtan", {"season": 4}, "ends after season 3"),
        ("lashtan", {"phase": "castle"}, "auctioned before season 4"),
        ("lashtan", {"laid_up": ["A1"]}, "laid-up ship is empty"),
        ("lashtan", {"leases": {"A1": {"tenant": "A", "rent": "4"}}}, "their own ship"),
        ("lashtan", {"leases": {"A1": {"tenant": "C", "rent": "4"}}}, "seat C"),
        ("lashtan", {"leases": {"A1": {"tenant": "B", "rent": "25"}}}, "0 to 24"),
        ("lashtan", {"castle_lease": {"tenant": "A", "seasons": 1}}, "from season 4"),
        ("lashtan", {"passed": ["A"]}, "castle auction"),
        ("lashtan", {"waiting_for": []}, "waiting_for"),
    ],
)
def test_a_start_must_add_up(game, changes, cause):
    with pytest.raises(BrokenRecord, match=cause):
        position(game, start={**position(game), **changes})


def test_a_huge_record_is_not_parsed():
    with pytest.raises(RecordTooLarge):
        read_record(b" " * (MAX_BYTES + 1))


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"[]",
        RECORDS[0][:-1],
        RECORDS[0].decode().encode("utf-16"),
        RECORDS[0].replace(b'"seed":"', rb'"seed":"\ud800'),
        b'{"start":' + b"[" * 100_000,
        b'{"start":' + b'{"a":' * 100_000 + b"1" + b"}" * 100_001,
        b'{"format":' + b"9" * 100_000 + b"}",
    ],
    ids=lambda data: repr(data[:12]),
)
def test_what_is_no_record(data):
    with pytest.raises(BrokenRecord):
        replayed(data)
