"""What a line does: it acts, it brings guesses for buttons or, if overheard, it is left alone."""

from bot.games.lashtan.auctions import next_steps
from bot.games.lashtan.auctions.reader import clauses, subjects, timing
from bot.games.lashtan.auctions.reader.clauses import Line
from bot.games.lashtan.auctions.reader.kinds import HARMLESS, PRICES, REFUSING, SIGNING, Kind
from bot.games.lashtan.auctions.reader.names import names_of
from bot.games.lashtan.auctions.reader.reading import Situation, Strength
from bot.games.lashtan.auctions.reader.tokens import tokens
from bot.messages.auction_presenter import Manner, Name, Reading
from portside.games.lashtan.actions import Action

_WORTH_HEARING = PRICES | SIGNING | REFUSING | {Kind.ASSENT, Kind.FINAL, Kind.MIDDLE, Kind.MATCH}
_WORTH_HEARING |= {Kind.GIVE}


def parse(text: str, names: tuple[Name, ...]) -> Line:
    return clauses.split(tokens(text, names_of(names)))


def may_be_haggling(line: Line) -> bool:
    """Talk with no price and no closing word is left alone, whatever stands."""
    return not line.kinds.isdisjoint(_WORTH_HEARING)


def read(line: Line, situation: Situation) -> Reading[Action] | None:
    """None only for what was overheard."""
    now = situation.scenes[-1]
    found = subjects.guesses(line, now, situation)
    plain = list(dict.fromkeys(guess.action for guess in found if guess.strength == Strength.PLAIN))
    if plain and all(
        timing.was_seen(action, line, situation) and timing.is_timely(action, line, situation)
        for action in plain
    ):
        return Reading(actions=plain)

    legal = next_steps.legal_among(now.state, situation.seat, [guess.action for guess in found])
    is_likely = any(guess.strength >= Strength.LIKELY for guess in found if guess.action in legal)
    # Whoever says only "deal" believes that they have one, even with nothing to take.
    expects_answer = line.kinds - HARMLESS - {Kind.EMOJI, Kind.YES, Kind.STOP} == {Kind.DEAL}
    if situation.manner == Manner.OVERHEARD and not (is_likely or expects_answer):
        return None
    return Reading(guesses=legal)
