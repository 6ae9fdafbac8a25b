"""What chat does in an auction. Nobody is bound to terms that they did not name or see."""

from collections.abc import Sequence

from bot.games.lashtan.auctions import parse_phrase, resolve_phrase
from bot.games.lashtan.auctions.parse_phrase import Phrase
from bot.games.lashtan.auctions.parsing import NameTheShip
from bot.games.lashtan.auctions.text import label
from bot.i18n.catalogue import Words
from bot.messages.auction_presenter import Heard, Reading
from bot.messages.message import Button, Message
from portside.games.auction_log import Talk
from portside.games.lashtan.actions import Accept, Action, Agree, Ask, Bid, Offer, Take
from portside.games.lashtan.answers_owed import subject_of
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.ships import SHIPS, Ship
from portside.games.lashtan.state import View
from portside.games.refusals import Refusal
from portside.games.seats import Seat

Deal = Take | Accept | Agree

JUST_NOW = 15  # seconds: terms this new may have come while an answer was being typed

_NAMES_THE_TERMS = {Take: Ask, Accept: Offer, Agree: Bid}


class NotHaggling(Refusal):
    pass


def is_haggling(text: str) -> bool:
    return parse_phrase.read(text) is not None


def read(view: View, talk: Talk, heard: Heard, say: Words) -> Reading[Action]:
    if (phrase := parse_phrase.read(heard.text)) is None:
        raise NotHaggling
    replied = heard.replied
    shown = replied.meanings if replied else []
    ships = {ship for ship in SHIPS for each in shown if ship.name in each.split()}
    card = ships.pop() if len(ships) == 1 else None
    if replied and not replied.has_buttons:
        _check_is_named(phrase, view)
    found = resolve_phrase.meant(phrase, view, talk, card)
    if isinstance(bid := found[0], Bid) and phrase.amount is None and str(bid) not in shown:
        return Reading(question=confirmation(view, [bid], say))  # "Deal", to a named price
    # The rules say what is wrong with a deal that cannot be made, so it is not offered.
    if not (deals := [a for a in found if isinstance(a, Deal) and a in legal_actions(view)]):
        return Reading(found)

    named = phrase.amount is not None and (phrase.seasons or not isinstance(deals[0], Agree))
    seen = not has_just_changed(talk, heard.ages, deals[0])
    if replied:
        steady = replied.edited_ago is None or replied.edited_ago >= JUST_NOW
        seen = str(deals[0]) in shown and (steady or seen)
    if len(deals) > 1 or not (named or seen):
        return Reading(question=confirmation(view, deals, say))
    return Reading(deals)


def has_just_changed(talk: Talk, ages: Sequence[float], deal: Deal) -> bool:
    """Whether a bare "yes" may have been meant for earlier terms."""
    changes = []
    standing: dict[Seat, Action] = {}
    for (seat, action, _), age in zip(talk, ages, strict=True):
        names_terms = isinstance(action, _NAMES_THE_TERMS[type(deal)])
        if names_terms and subject_of(action) == subject_of(deal) and standing.get(seat) != action:
            standing[seat] = action
            changes.append(age)
    return len(changes) > 1 and changes[-1] < JUST_NOW


def confirmation(view: View, deals: Sequence[Deal | Bid], say: Words) -> Message:
    buttons = [Button(label(view, d, say.naming(()).plain), str(d), "success") for d in deals]
    line = say("lashtan-confirm")
    if len(deals) > 1 and isinstance(deals[0], Accept):
        line = say("auction-whose-offer", tenant=say.letter(deals[0].tenant))
    return Message([line], buttons)


def _check_is_named(phrase: Phrase, view: View) -> None:
    """A card that has gone may have been about any of the ships that were empty."""
    empty: list[Ship] = [SHIPS[i] for i, cargo in enumerate(view.board.ships) if not cargo]
    if view.board.lots and len(empty) > 1 and phrase.ship is None and not phrase.rest:
        raise NameTheShip(tuple(view.board.lots))
