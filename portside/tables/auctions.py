"""An auction at a table: whom each action calls on, and when they are told."""

from dataclasses import replace

from portside.games.auction_log import Said
from portside.games.seats import Seat
from portside.tables import clocks
from portside.tables.news import Played
from portside.tables.table import Auction, Call, Table


def talk(table: Table) -> list[Said]:
    """With the prices that computers have named, as far back as the news goes."""
    prices = {item.number: item.price for item in table.news if isinstance(item, Played)}
    numbered = enumerate(table.match.talk, number(table, 0))
    return [said._replace(price=prices.get(played)) for played, said in numbered]


def number(table: Table, place: int) -> int:
    """In the record, of an action that has this place in the talk."""
    return table.played - len(table.match.talk) + place + 1


def age(table: Table, place: int, now: float) -> float:
    """The seconds since an action of the talk."""
    played = (item for item in table.news if isinstance(item, Played))
    return now - next((item.at for item in played if item.number == number(table, place)), 0)


def await_answers(table: Table, auction: Auction) -> None:
    """Whoever the latest action calls on gets a whole turn. Nobody's own action calls on them.

    The decision stays the same, so that one player's offer makes nobody's button stale.
    """
    latest = len(table.match.talk) - 1
    table.auction = replace(auction, actions=auction.actions + 1)
    if table.auction.actions == clocks.MAX_AUCTION_ACTIONS:
        table.auction = replace(table.auction, ends=table.clock.now)
    clocks.start_turn(table, _called_since(table, latest), ping=False)


def announce(table: Table) -> None:
    """Once the computers have had their say, each subject's card calls those who are to answer."""
    auction, match = table.auction, table.match
    if auction is None or not table.in_auction or table.computers_to_act:
        return
    if auction.announced is None and table.board_version < auction.version:
        table.ping(*table.awaited_people)  # Only computers were awaited when the auction opened.
    news = min(len(match.talk), table.played - (auction.announced or 0))
    first = len(match.talk) - news
    touched = {match.game.subject(said.action) for said in match.talk[first:]}
    calls = {subject: call for subject, call in auction.calls.items() if subject in match.questions}
    for subject in touched & match.questions.keys():
        seats = [
            s for s in _called_since(table, first, subject) if not _is_watching(table, auction, s)
        ]
        if seats or auction.typed:
            calls[subject] = Call(version=table.version, seats=tuple(seats))
    table.auction = replace(auction, calls=calls, announced=table.played, speaker=None, typed=False)


def _called_since(table: Table, place: int, subject: str | None = None) -> list[Seat]:
    questions = [owed for name, owed in table.match.questions.items() if subject in (None, name)]
    called = {seat for owed in questions for seat, asked in owed.items() if asked >= place}
    return [seat for seat in table.awaited_people if seat in called]


def _is_watching(table: Table, auction: Auction, seat: Seat) -> bool:
    """They have just spoken, or the board that opened the auction has just pinged them."""
    pinged = auction.announced is None and table.players[seat].pinged_version >= auction.version
    return clocks.is_playing_alone(table) or pinged or seat == auction.speaker
