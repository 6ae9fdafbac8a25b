"""Whatever is given as a record gives a sound game or a Refusal, and nothing else."""

import json
from copy import deepcopy
from functools import cache

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from portside.games.record import read_record, replay, spell_line
from portside.games.refusals import Refusal
from tests.portside.games.playing import GAMES, random_game, record_of

fuzz = settings(
    max_examples=150,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)

SEATS = ["A", "B", "C", "D", "E", "a"]
TERMS = ["A1", "A3", "B3", "C2", "D3", "key", "flag", "rrr", "rygbrygb", "0", "1", "2", "37", "38"]
ODD = ["-1", "40%", "%", "101%", "۴۰", "²", "1e3", "9" * 99, "İ", "\0", "\ud800", ""]
VERBS = "forward back end sow offer pass take ask accept decline bid agree".split()  # noqa: SIM905
PHASES = ["sow", "lease", "castle", "over"]

words = st.sampled_from(SEATS + TERMS + ODD + PHASES)
scalars = words | st.integers(-1, 40) | st.sampled_from([None, True, 10**30, 0.5, float("nan")])
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=5,
)
lines = st.builds(
    lambda seat, verb, terms: " ".join([seat, verb, *terms]),
    st.sampled_from(SEATS),
    st.sampled_from(VERBS),
    st.lists(words, max_size=3),
)


@cache
def samples():
    """Records that start in every phase of each game, with the actions that came next."""
    found = []
    for name, variant in [
        ("cartagena", "jamaica"),
        ("cartagena", "tortuga"),
        ("lashtan", "advanced"),
    ]:
        game = GAMES[name]
        options = {"variant": variant}
        steps = list(random_game(game, options, 3, "fuzz"))
        for at, step in enumerate(steps, 1):
            if at % 40 == 0 or at == len(steps) or game.auction(step.state):
                record = record_of(game, options, 3, "fuzz", steps[at : at + 3])
                found.append({**record.model_dump(), "start": game.position(step.state)})
    return found


records = st.deferred(lambda: st.sampled_from(samples())).map(deepcopy)


def slots(tree):
    """Every (container, key), but only the head of a long list."""
    keys = (
        tree if isinstance(tree, dict) else range(len(tree[:2])) if isinstance(tree, list) else ()
    )
    for key in keys:
        yield tree, key
        yield from slots(tree[key])


def assert_sound_or_refused(data):
    try:
        record = read_record(data)
        game, state = replay(record, GAMES)
    except Refusal as refusal:
        assert len(str(refusal).encode()) < 5000
        return
    assert (
        game.restore(state.options, len(record.players), record.seed, game.position(state)) == state
    )
    for seat in game.waiting_for(state):
        action = game.legal_actions(game.view(state, seat))[-1]
        assert game.apply(state, seat, action)[1], spell_line(seat, action)


@fuzz
@given(records, st.integers(0, 2000), st.integers(0, 3), st.binary(max_size=4))
def test_broken_bytes(record, at, cut, patch):
    data = json.dumps(record).encode()
    at %= len(data)
    assert_sound_or_refused(data[:at] + patch + data[at + cut :])


@fuzz
@given(values, st.sampled_from([0, 1, 150, 250, 5000]), st.sampled_from(["start", "options"]))
def test_any_json_at_any_depth(value, depth, key):
    nested = '{"track":' * depth + json.dumps(value) + "}" * depth
    head = '"game": "cartagena", "players": ["a", "b"], "seed": ""'
    assert_sound_or_refused(nested.encode())
    assert_sound_or_refused(f'{{{head}, "{key}": {nested}}}'.encode())


@settings(fuzz, max_examples=400)
@given(records, st.data())
def test_mutated_records(record, data):
    for _ in range(data.draw(st.integers(1, 2))):
        container, key = data.draw(st.sampled_from(list(slots(record))))
        if data.draw(st.integers(0, 4)):
            container[key] = data.draw(scalars | values)
        else:
            del container[key]
    assert_sound_or_refused(json.dumps(record).encode())


@fuzz
@given(records, records, st.data())
def test_starts_spliced_from_two_positions(record, donor, data):
    for key in data.draw(st.lists(st.sampled_from(list(donor["start"])), min_size=1, max_size=3)):
        record["start"][key] = donor["start"][key]
    assert_sound_or_refused(json.dumps({**record, "actions": []}).encode())


@fuzz
@given(records, st.lists(lines | st.text(max_size=20), min_size=1, max_size=4))
def test_mutated_actions(record, actions):
    for action in actions:
        assert_sound_or_refused(json.dumps({**record, "actions": [action]}).encode())
