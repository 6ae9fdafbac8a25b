"""What a phrase does at a table. Nobody is bound to terms that they did not name or see."""

from collections.abc import Sequence
from typing import NamedTuple, cast

from bot.framework.context import Question
from bot.games.lashtan.auctions import resolve_phrase
from bot.games.lashtan.auctions.parse_phrase import Phrase
from bot.games.lashtan.auctions.parsing import NameTheShip
from bot.games.lashtan.auctions.text import label
from bot.messages.message import Button, Message, bound, code
from bot.messages.table_view import TableView
from portside.games.lashtan.actions import Accept, Action, Agree, Ask, Bid, Offer, Take
from portside.games.lashtan.answers_owed import subject_of
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.state import View
from portside.games.seats import Seat
from portside.tables import auctions
from portside.tables.refusals import Stale
from portside.tables.table import Table

Deal = Take | Accept | Agree

JUST_NOW = 15  # seconds: terms this new may have come while an answer was being typed

_NAMES_THE_TERMS = {Take: Ask, Accept: Offer, Agree: Bid}


class Replied(NamedTuple):
    """The message that was replied to. Its buttons say what it was about, and on what terms."""

    codes: Sequence[str]  # none, if it has been deleted
    edited_ago: float | None


def actions(
    phrase: Phrase, table_view: TableView, replied: Replied | None, now: float
) -> Sequence[Action]:
    table, view = table_view.table, cast(View, table_view.view)
    shown = _meanings(table, replied) if replied else []
    ships = {ship for ship in SHIPS for each in shown if ship.name in each.split()}
    card = ships.pop() if len(ships) == 1 else None
    if replied and not replied.codes:
        _check_is_named(phrase, view)
    found = resolve_phrase.meant(phrase, view, auctions.talk(table), card)
    if isinstance(bid := found[0], Bid) and phrase.amount is None and str(bid) not in shown:
        raise Question(confirmation(table_view, [bid]))  # "Deal", to a price that was named
    # The rules say what is wrong with a deal that cannot be made, so it is not offered.
    if not (deals := [a for a in found if isinstance(a, Deal) and a in legal_actions(view)]):
        return found

    named = phrase.amount is not None and (phrase.seasons or not isinstance(deals[0], Agree))
    seen = not has_just_changed(table, deals[0], now)
    if replied:
        steady = replied.edited_ago is None or replied.edited_ago >= JUST_NOW
        seen = str(deals[0]) in shown and (steady or seen)
    if len(deals) > 1 or not (named or seen):
        raise Question(confirmation(table_view, deals))
    return deals


def has_just_changed(table: Table, deal: Deal, now: float) -> bool:
    """Whether a bare "yes" may have been meant for earlier terms."""
    kind, changes = _NAMES_THE_TERMS[type(deal)], []
    standing: dict[Seat, Action] = {}
    for place, (seat, action, _) in enumerate(table.match.talk):
        relevant = subject_of(action) == subject_of(deal) and isinstance(action, kind)
        if relevant and standing.get(seat) != action:
            standing[seat] = action
            changes.append(place)
    return len(changes) > 1 and auctions.age(table, changes[-1], now) < JUST_NOW


def confirmation(table_view: TableView, deals: Sequence[Deal | Bid]) -> Message:
    table, view, say = table_view.table, cast(View, table_view.view), table_view.say
    buttons = [Button(label(view, d, say.naming(()).plain), str(d), "success") for d in deals]
    line = say("lashtan-confirm")
    if len(deals) > 1 and isinstance(deals[0], Accept):
        line = say("auction-whose-offer", tenant=say.letter(deals[0].tenant))
    return Message([line], bound(buttons, "act", table.id, table.decision))


def _meanings(table: Table, replied: Replied) -> list[str]:
    """A message from an earlier auction, or from another game, is out of date."""
    moves = [known for known in replied.codes if known.startswith("act:")]
    if not all(known.startswith(code("act", table.id, table.decision, "")) for known in moves):
        raise Stale
    return [known.rpartition(":")[2] for known in moves]


def _check_is_named(phrase: Phrase, view: View) -> None:
    """A card that has gone may have been about any of the ships that were empty."""
    empty: list[Ship] = [SHIPS[i] for i, cargo in enumerate(view.board.ships) if not cargo]
    if view.board.lots and len(empty) > 1 and phrase.ship is None and not phrase.rest:
        raise NameTheShip(tuple(view.board.lots))
