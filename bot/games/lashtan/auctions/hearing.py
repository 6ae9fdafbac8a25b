"""Tells the reader how a line of chat was said, and what it replies to."""

from contextlib import suppress

from bot.games.lashtan.auctions import buttons
from bot.games.lashtan.auctions.reader import read as reader
from bot.games.lashtan.auctions.reader.clauses import Line
from bot.games.lashtan.auctions.reader.kinds import Kind
from bot.games.lashtan.auctions.reader.reading import Replied, Scene, Situation
from bot.messages.auction_presenter import Conversation, Heard, Quoted, Reading
from portside.games.lashtan import actions
from portside.games.lashtan.actions import Action, Ask, Bid, Offer
from portside.games.lashtan.answers_owed import Subject, subject_of, subjects
from portside.games.lashtan.ships import SHIPS
from portside.games.lashtan.state import View


def may_be_haggling(text: str) -> bool:
    return reader.may_be_haggling(reader.parse(text, ()))


def read(conversation: Conversation[View], heard: Heard) -> Reading[Action] | None:
    seat, names, moments = conversation
    scenes = [Scene(view.board, talk, age) for view, talk, age in moments]
    line = reader.parse(heard.text, names)
    replied = heard.quoted and _replied(heard.quoted, line, conversation)
    situation = Situation(seat, names, scenes, heard.manner, replied, heard.behind, heard.unsettled)
    return reader.read(line, situation)


def _replied(quoted: Quoted, line: Line, conversation: Conversation[View]) -> Replied | None:
    """A message of the bot's that names no ship leaves the subject open."""
    if not quoted.text:
        return Replied(())
    if quoted.author is not None:
        # In reply to a friend's other talk, "30%" may be a battery, but "I'll pay 30%" is an offer.
        offered = _named_by_friend(quoted, conversation)
        is_explicit = line.prices and line.kinds & {Kind.PAY, Kind.GIVE, Kind.ASK}
        return None if is_explicit and not offered else Replied(offered)
    shown = []
    for meaning in quoted.meanings:
        with suppress(ValueError):  # It opens a form.
            shown.append(actions.read(buttons.split_code(meaning)[1]))
    named = {ship for ship in SHIPS if ship.name in quoted.text}
    about = {subject_of(action) for action in shown} or named
    return Replied(about, shown) if about else None


def _named_by_friend(quoted: Quoted, conversation: Conversation[View]) -> list[Subject]:
    """The subjects on which that message was its author's last word."""
    view, talk, _ = conversation.moments[-1]
    amounts = {price.value for price in reader.parse(quoted.text, conversation.names).prices}
    theirs = [said for said in talk if conversation.names[said.seat].person == quoted.author]
    last = {subject_of(said.action): _amount(said.action) for said in theirs}
    return [subject for subject in subjects(view.board) if last.get(subject) in amounts]


def _amount(action: Action) -> int | None:
    if isinstance(action, Offer | Ask):
        return action.rent.amount
    return action.amount if isinstance(action, Bid) else None
