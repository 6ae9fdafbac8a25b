"""Players act in any order, until nobody owes an answer or the auction's time is up."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from portside.games.auction_log import Said
from portside.games.game import AnyAction
from portside.games.seats import Seat
from portside.opponents.opponent import Level
from portside.registry import GameKit
from portside.tables import clocks
from portside.tables.news import Actor, NoticeKind, Played, Undone
from portside.tables.phases.phase import Phase, Search
from portside.tables.table import AuctionLimits, Table

MAX_TURNS = 3  # An auction lasts at most as long as this many turns.
MAX_ACTIONS = 500


class Auctions(Phase):
    any_order = True
    late_notice = NoticeKind.SILENT

    def begin(self, table: Table, afresh: bool = False) -> None:
        """An auction that an undo has reopened keeps its limits."""
        name = table.match.auction or ""
        if afresh or table.auction is None or table.auction.name != name:
            length = MAX_TURNS * clocks.TURN.get(table.setup.pace, 0)
            ends = table.clock.now + length if length else None
            table.auction = AuctionLimits(name=name, ends=ends, length=length)

    def is_news(self, table: Table, seat: Seat, action: AnyAction) -> bool:
        """Repeating one's terms is an answer only where one is owed."""
        match = table.match
        owed = match.questions.get(match.game.subject(action), {})
        return seat in owed or match.after(seat, action).state != match.state

    def count(self, table: Table, seat: Seat, actor: Actor) -> None:
        """Someone who is late stays so until the auction ends, unless they speak up."""
        if limits := table.auction:
            table.auction = limits = replace(limits, actions=limits.actions + 1)
            if limits.actions == MAX_ACTIONS:
                table.auction = replace(limits, ends=table.clock.now, length=0)
        if actor == Actor.PERSON and seat not in table.waiting_for:
            table.update_player(seat, late=False)

    def next_awaited(self, table: Table) -> list[Seat]:
        """Whoever the latest action calls on gets a whole turn."""
        latest = len(table.match.talk) - 1
        questions = table.match.questions.values()
        called = {seat for owed in questions for seat, place in owed.items() if place == latest}
        return [seat for seat in table.awaited_people if seat in called]

    def undo(self, table: Table, seat: Seat, undone: Undone, ended_turn: bool) -> None:
        table.notice(NoticeKind.UNDID_OFFER, seat, undone)

    def abstention(self, table: Table, seat: Seat) -> AnyAction:
        """Nothing is signed for an absent player."""
        match = table.match
        return match.game.abstentions(match.view(seat), match.talk)[0]

    def search(
        self, table: Table, kit: GameKit, seat: Seat, level: Level, people: Collection[Seat] | None
    ) -> Search:
        assert kit.bargainer, "a game with auctions has one"
        view = table.match.view(seat)
        return partial(kit.bargainer, view, talk(table), people, level, salt=table.id)


def talk(table: Table) -> list[Said]:
    """With what computers have said, as far back as the news goes."""
    pairs = zip(table.match.talk, news_of_talk(table), strict=True)
    return [said._replace(remark=item.remark) if item else said for said, item in pairs]


def news_of_talk(table: Table) -> list[Played | None]:
    """For each action of the talk, its item in the news, unless it is too old to have one."""
    by_number = {item.number: item for item in table.news if isinstance(item, Played)}
    first = table.played - len(table.match.talk) + 1
    return [by_number.get(number) for number in range(first, table.played + 1)]
