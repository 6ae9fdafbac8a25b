"""Which ship a line is about, or whether it is the castle. Words never land on another."""

from collections.abc import Sequence
from itertools import zip_longest

from bot.games.lashtan.auctions.reader import castle, clauses, rents
from bot.games.lashtan.auctions.reader.bidder import Bidder
from bot.games.lashtan.auctions.reader.clauses import Line
from bot.games.lashtan.auctions.reader.kinds import Kind
from bot.games.lashtan.auctions.reader.owner import Owner
from bot.games.lashtan.auctions.reader.reading import Guess, Scene, Situation, Strength
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import PassShip
from portside.games.lashtan.answers_owed import Subject, subject_of
from portside.games.lashtan.ships import Ship
from portside.games.lashtan.state import Phase
from portside.games.lashtan.terms import Lot


def guesses(line: Line, scene: Scene, situation: Situation) -> list[Guess]:
    """The best first. If any is plain, then the plain ones are all that the line means."""
    if scene.state.phase == Phase.CASTLE:
        found = castle.guesses(line, scene, situation.seat, situation.manner)
        elsewhere = line.kinds & {Kind.SHIP, Kind.SHIP_WORD} or not _is_replied_to(None, situation)
        return _ranked(_doubted(found) if elsewhere else found)
    if line.ships:
        return _on_named_ships(line, scene, situation)
    found = _on_any_ship(line, scene, situation)
    return _ranked(_doubted(found) if Kind.CASTLE in line.kinds else found)


def _on_named_ships(line: Line, scene: Scene, situation: Situation) -> list[Guess]:
    each: list[list[Guess]] = []
    meant = line
    for part in clauses.by_ship(line):
        # The second part of "40% for A3 and B3" says nothing of its own.
        meant = meant if each and part.kinds <= {Kind.AND, Kind.SHIP, Kind.FILLER} else part
        for ship in part.ships:
            is_open = ship in scene.state.lots
            found = _on(meant, scene, situation, ship) if is_open else []
            each.append(found if len(part.ships) == 1 else _doubted(found))
    return _all_or_none(each)


def _on_any_ship(line: Line, scene: Scene, situation: Situation) -> list[Guess]:
    seat = situation.seat
    lots = scene.state.lots
    ranked = sorted(lots, key=lambda ship: not scene.awaits(seat, ship))
    each = {ship: _on(line, scene, situation, ship) for ship in ranked}
    others = [ship for ship in ranked if ship.owner != seat]
    if Kind.ALL in line.kinds and others:
        awaited = [each[ship] for ship in others if scene.awaits(seat, ship)]
        together = _all_or_none(awaited or [each[ship] for ship in others])
        only_passes = all(isinstance(guess.action, PassShip) for guess in together)
        return together if only_passes else _doubted(together)

    possible = [ship for ship in ranked if _is_replied_to(ship, situation)]
    sides = {ship: lots[ship].offers if ship.owner == seat else [ship.owner] for ship in possible}
    possible = [ship for ship in possible if set(sides[ship]) & set(line.players)] or possible
    possible = [ship for ship in possible if _answers(line, lots[ship])] or possible
    fitting = [ship for ship in possible if _strength(each[ship]) >= Strength.LIKELY]
    if situation.replied is None and len(lots) > 1:
        fitting = [ship for ship in fitting if seat not in lots[ship].passed]
    if len(fitting) > 1:
        fitting = _in_focus(fitting, scene, situation)
    if len(fitting) == 1:
        return each[fitting[0]]
    if fitting:
        return _doubted(_in_turn([each[ship] for ship in fitting]))
    ranked.sort(key=lambda ship: ship not in possible)
    return _doubted([guess for ship in ranked for guess in each[ship]])


def _answers(line: Line, lot: Lot) -> bool:
    """The 60 in "60 is too much, 45%" says which ship is meant."""
    standing = set(rents.standing(lot))
    return any(standing.intersection(rents.meanings(price, lot)) for price in line.prices[:-1])


def _in_focus(fitting: Sequence[Ship], scene: Scene, situation: Situation) -> list[Ship]:
    """The one ship that awaits the speaker, if it is also the last that anyone spoke of."""
    awaited = [s for s in answers_owed.subjects(scene.state) if scene.awaits(situation.seat, s)]
    latest = [subject_of(said.action) for said in scene.talk[-1:]]
    return [ship for ship in fitting if awaited == latest == [ship]]


def _on(line: Line, scene: Scene, situation: Situation, ship: Ship) -> list[Guess]:
    side = Owner if ship.owner == situation.seat else Bidder
    return _ranked([*side(line, scene, situation.seat, ship, situation.manner).guesses()])


def _is_replied_to(subject: Subject, situation: Situation) -> bool:
    return situation.replied is None or subject in situation.replied.subjects


def _all_or_none(each: Sequence[list[Guess]]) -> list[Guess]:
    if all(_strength(found) == Strength.PLAIN for found in each):
        return [found[0] for found in each]
    return _doubted(_in_turn(each))


def _in_turn(each: Sequence[list[Guess]]) -> list[Guess]:
    """Each ship's best guess comes before any ship's second."""
    return [guess for guesses in zip_longest(*each) for guess in guesses if guess]


def _strength(found: Sequence[Guess]) -> Strength:
    return max((guess.strength for guess in found), default=Strength.POSSIBLE)


def _ranked(found: Sequence[Guess]) -> list[Guess]:
    """Two different things cannot both be plainly meant for one subject."""
    plain = {guess.action for guess in found if guess.strength == Strength.PLAIN}
    clash = len(plain) > len({subject_of(action) for action in plain})
    return sorted(_doubted(found) if clash else found, key=lambda guess: -guess.strength)


def _doubted(found: Sequence[Guess]) -> list[Guess]:
    return [guess.at_most(Strength.LIKELY) for guess in found]
