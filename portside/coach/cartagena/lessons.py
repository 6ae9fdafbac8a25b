"""Why one turn of Cartagena was better than another.

The two are played on the real rules, and the lesson is about their weightiest difference.
"""

from collections.abc import Callable, Sequence

from portside.coach.cartagena.outcome import Jump, Outcome, outcome
from portside.coach.coach import Lesson, Reason
from portside.games.cartagena.actions import Action
from portside.games.cartagena.events import Retreated
from portside.games.cartagena.state import State
from portside.games.cartagena.view import view
from portside.games.seats import Seat
from portside.opponents.cartagena.plans import SPACE_WORTH, Planner

CLEARLY = 3  # A difference of fewer spaces than this is not worth a sentence.
SHORT_STEP = 2
LONG_JUMP = 7

# Worth is in the planner's tenths of a space, and only decides which difference is told.
CARD_SHARE = 0.75  # The planner prices cards high, so as not to overlook a turn that draws.
RIVAL_JUMP_WORTH = 9
NEXT_JUMP_WORTH = 4
STRAGGLER_WORTH = 6

Teach = Callable[[Outcome, Outcome], Lesson]


def explain(
    state: State, seat: Seat, actions: Sequence[Action], better: Sequence[Action]
) -> Lesson:
    played = outcome(state, actions)
    best = outcome(state, better)
    if played.state.moves_made:
        return Lesson()  # The game was stopped in the middle of this turn.
    if best.state.over and best.is_foreseen:
        return Lesson("finish", Reason("missed-win"), Reason("win"))
    if played.rival_escape and not best.rival_escape:
        fault = Reason("gift-win", rival=played.rival)
        merit = Reason("stops-win", rival=played.rival)
        return Lesson("gifts", fault, merit, tuple(map(str, played.rival_escape)))
    worths = _differences(Planner(view(state, seat)).prices, played, best)
    if not worths:
        return Lesson(reply=_reply(played))
    return max(worths, key=worths.__getitem__)(played, best)


def _differences(prices: list[int], played: Outcome, best: Outcome) -> dict[Teach, int]:
    """What the best turn clearly does better, and what each of those things is worth."""
    worths: dict[Teach, int] = {}
    if sum(best.crew) - sum(played.crew) >= CLEARLY:
        worths[_spaces] = sum(SPACE_WORTH[at] for at in best.crew)
        worths[_spaces] -= sum(SPACE_WORTH[at] for at in played.crew)
    if best.cards > played.cards:
        worths[_cards] = round(CARD_SHARE * sum(prices[played.cards : best.cards]))
    gift = played.rival_jump.spaces - best.rival_jump.spaces
    if gift >= CLEARLY and played.rival == best.rival:
        worths[_gift] = RIVAL_JUMP_WORTH * gift
    if (behind := best.crew[0] - played.crew[0]) >= CLEARLY:
        worths[_straggler] = STRAGGLER_WORTH * behind
    if (longer := best.sure_next_jump.spaces - played.next_jump.spaces) >= CLEARLY:
        worths[_next_jump] = NEXT_JUMP_WORTH * longer
    return worths


def _spaces(played: Outcome, best: Outcome) -> Lesson:
    further = {"spaces": sum(best.crew) - sum(played.crew)}
    jump = max(best.sure_jumps, key=lambda each: each.spaces, default=Jump())
    longest = max((each.spaces for each in played.jumps), default=0)
    missed = jump.spaces >= max(longest + CLEARLY, LONG_JUMP)
    if missed:
        merit = _about(jump, "jump" if jump.symbol in best.first_hand else "draw-first")
    elif len(ladder := best.ladder) > max(len(played.ladder), 1):
        facts = {"cards": len(ladder), "spaces": sum(each.spaces for each in ladder)}
        merit = Reason("ladder", facts, {"symbol": str(ladder[0].symbol)})
    else:
        merit = Reason("further", further)

    if _stopped_early(played, best):
        return _stopped(played, merit)
    retreat = max(played.retreats, key=_length, default=None)
    if retreat and _length(retreat) >= max(map(_length, best.retreats), default=0) + CLEARLY:
        facts = {"spaces": _length(retreat), "cards": retreat.drawn}
        return Lesson("retreats", Reason("far-back", facts), merit)
    if missed:
        return Lesson("jumps", Reason("missed-jump", {"spaces": jump.spaces}), merit)
    if merit.idea == "ladder":
        return Lesson("ladders", Reason("missed-ladder", terms=merit.terms), merit)
    if len(played.retreats) > len(best.retreats):
        facts = {"cards": len(played.first_hand), **further}
        return Lesson("retreats", Reason("needless-back", facts), merit)
    return Lesson("jumps", Reason("slow", further), merit)


def _cards(played: Outcome, best: Outcome) -> Lesson:
    counts = {"cards": best.cards, "instead": played.cards}
    draws = [each.drawn for each in best.retreats]
    if draws:
        spaces = sum(map(_length, best.retreats))
        merit = Reason("draws", {"spaces": spaces, "drawn": sum(draws), **counts})
    else:
        merit = Reason("keeps", counts)

    if _stopped_early(played, best):
        return _stopped(played, merit)
    if 2 in draws and {each.drawn for each in played.retreats} == {1}:
        return Lesson("pairs", Reason("one-card"), merit)
    step = min(played.jumps, key=lambda each: each.spaces, default=None)
    if (
        step
        and step.spaces <= SHORT_STEP
        and not step.boards
        and len(played.jumps) > len(best.jumps)
    ):
        return Lesson("steps", _about(step, "short-step"), merit)
    return Lesson("cards", Reason("few-cards", {"cards": played.cards, "more": best.cards}), merit)


def _gift(played: Outcome, best: Outcome) -> Lesson:
    fault = _about(played.rival_jump, "gift-jump")._replace(rival=played.rival)
    facts = {"spaces": best.rival_jump.spaces, "instead": played.rival_jump.spaces}
    return Lesson("gifts", fault, Reason("smaller-gift", facts, rival=played.rival), _reply(played))


def _straggler(played: Outcome, best: Outcome) -> Lesson:
    fault = Reason("straggler", {"space": played.crew[0]})
    merit = Reason("brings-up", {"spaces": best.crew[0] - played.crew[0]})
    return Lesson("stragglers", fault, merit)


def _next_jump(played: Outcome, best: Outcome) -> Lesson:
    fault = Reason("no-next-jump", {"spaces": played.next_jump.spaces})
    return Lesson("planning", fault, _about(best.sure_next_jump, "next-jump"))


def _stopped_early(played: Outcome, best: Outcome) -> bool:
    return played.was_ended and played.moves < best.moves


def _stopped(played: Outcome, merit: Reason) -> Lesson:
    facts = {"moves": played.moves, "most": played.state.options.moves_per_turn}
    return Lesson("moves", Reason("stopped", facts), merit)


def _about(jump: Jump, idea: str) -> Reason:
    return Reason(idea, {"spaces": jump.spaces, "space": jump.origin}, {"symbol": str(jump.symbol)})


def _reply(played: Outcome) -> tuple[str, ...]:
    return (str(played.rival_jump.action),) if played.rival_jump.spaces else ()


def _length(retreat: Retreated) -> int:
    return retreat.origin - retreat.target
