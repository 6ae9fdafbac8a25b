"""Every reason for a hint is true, as the rules themselves show once the move is made."""

import re
from collections import Counter
from itertools import permutations

from bot.games.cartagena import hint_reasons as cartagena
from bot.games.cartagena.tutorial import staged
from bot.games.lashtan import hint_reasons as lashtan
from bot.i18n.catalogue import LANGUAGES, Words, language
from portside.coach.lashtan.outcome import largest_capture, size
from portside.games.cartagena.actions import Back, End, Forward
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.tunnel import BOAT, crowd_of
from portside.games.lashtan.events import Settled
from portside.games.lashtan.game import LASHTAN
from portside.games.lashtan.sowing import sow, sowable
from tests.bot.games.positions import harbours, tunnels
from tests.bot.i18n.catalogues import patterns

SAY = Words(language("en"))


def holds(state, action, kind, facts):
    seat = state.turn
    after, (move, *_) = CARTAGENA.apply(state, seat, action)

    def then(following):
        return CARTAGENA.apply(after, seat, following)[1][0]

    def rivals():
        legal = CARTAGENA.legal_actions(CARTAGENA.view(state, seat))
        return [CARTAGENA.apply(state, seat, a)[1][0] for a in legal if type(a) is type(action)]

    if "spaces" in facts:
        assert facts["spaces"] == abs(move.target - move.origin)
    if "drawn" in facts:
        assert facts["drawn"] == move.drawn
    if "held" in facts:
        assert facts["held"] == len(after.hands[seat])
    match kind:
        case "boat":
            return move.target == BOAT and facts["left"] == 6 - after.pirates[seat].count(BOAT)
        case "leap":
            crowd = crowd_of(after.pirates)
            between = range(move.origin + 1, move.target)
            taken = [at for at in between if crowd[at] and state.track[at - 1] == move.symbol]
            return facts["passed"] == len(taken) > 0
        case "ladder":
            leap = then(Forward(facts["origin"], facts["symbol"]))
            return leap.origin < move.target < leap.target == facts["onward"]
        case "draw":
            back = then(Back(move.target))
            return (back.target, back.drawn) == (facts["pair"], 2)
        case "farthest":
            return facts["spaces"] == max(other.target - other.origin for other in rivals())
        case "rear":
            return move.origin == min(state.pirates[seat])
        case "rebound":
            onward = then(Forward(move.target, facts["symbol"])).target
            return onward == facts["onward"] >= move.origin
        case "cheapest":
            prices = [(other.origin - other.target) / other.drawn for other in rivals()]
            return facts["spaces"] / move.drawn == min(prices)
    return type(action) is {"end": End, "step": Forward, "back": Back}[kind]


def test_every_reason_for_every_move_in_the_tunnel_is_true():
    kinds = Counter()
    for state in tunnels(every=3):
        view = CARTAGENA.view(state, state.turn)
        for action in CARTAGENA.legal_actions(view):
            kind, facts = cartagena.explain(view, action)
            assert holds(state, action, kind, facts), (state.pirates, action, kind)
            kinds[f"cartagena-why-{kind}"] += 1
            if kinds[f"cartagena-why-{kind}"] < 9:
                assert all(cartagena.reason(view, action, Words(language(c))) for c in LANGUAGES)
    assert set(kinds) == {key for key in patterns("en") if key.startswith("cartagena-why-")}


def test_a_pirate_that_leaves_three_behind_is_sent_back_to_the_pair_that_remains():
    state = staged([0, 0, 8, 12, 19, 19], [0, 0, 0, 8, 12, 12], "hat")
    said = cartagena.reason(
        CARTAGENA.view(state, state.turn), CARTAGENA.read("forward 12 hat"), SAY
    )
    assert "back to space 8" not in said and "4 spaces" in said


def largest_by_trial(state, seat):
    """Over every order, so None where a ship holds too many goods to try them all."""
    ships = sowable(state, seat)
    if any(len(state.ships[ship]) > 7 for ship in ships):
        return None
    sowings = {
        (ship, "".join(order)) for ship in ships for order in permutations(state.ships[ship])
    }
    return max(len(sow(state, *sowing)[1].captured) for sowing in sowings)


def test_every_reason_for_a_sowing_is_true():
    claims = Counter()
    for state in harbours(every=2):
        seat = state.turn
        view = LASHTAN.view(state, state.turn)
        for action in LASHTAN.legal_actions(view)[::3]:
            said = lashtan.reason(view, action, SAY).replace("nothing", "0")
            after, (sowed, *events) = LASHTAN.apply(state, seat, action)
            ended = any(isinstance(event, Settled) for event in events)
            assert re.match(rf"You capture {len(sowed.captured)}\b", said)
            assert ("ends the season" in said) == ended
            assert ("go again" in said) == (not ended and after.turn == seat)
            if (
                "the most you can get" in said
                and (most := largest_by_trial(state, seat)) is not None
            ):
                claims["most"] += 1
                assert len(sowed.captured) == most
            reply = re.search(r"Then (\w) can capture (\d+)", said)
            if reply and (most := largest_by_trial(after, after.turn)) is not None:
                claims["reply"] += 1
                assert reply.groups() == (after.turn.name, str(most))
            if (fed := re.search(r"put (\d+)", said)) and not ended:
                claims["leased"] += 1
                mine = [ship for ship, lease in state.leases.items() if lease.tenant == seat]
                assert int(fed[1]) == sum(len(after.ships[s]) - len(state.ships[s]) for s in mine)
    assert set(claims) == {"most", "reply", "leased"}


def test_the_largest_capture_counts_goods_that_go_round_the_ring():
    state = harbours(every=2)[0]
    state = state._replace(ships=("rrrryyggb", "rr", "", "", "", ""), turn=state.seats[0])
    assert size(largest_capture(state, state.turn)) == 4
