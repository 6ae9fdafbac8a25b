"""One seat acts at a time, and a computer plays a turn that is missed."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import takewhile

from portside.games.auction_log import Said
from portside.games.game import AnyAction
from portside.games.seats import Seat
from portside.opponents.opponent import Level
from portside.registry import GameKit
from portside.tables.news import Actor, NewsItem, Notice, NoticeKind, Played, Undone
from portside.tables.phases.phase import Phase, Search
from portside.tables.table import Table


class Turns(Phase):
    any_order = False
    late_notice = NoticeKind.LATE

    def begin(self, table: Table, afresh: bool = False) -> None:
        """Each turn has its player's clock, and there is no other limit."""

    def is_news(self, table: Table, seat: Seat, action: AnyAction) -> bool:
        return True

    def count(self, table: Table, seat: Seat, actor: Actor) -> None:
        if table.match.mid_turn:
            return
        player = table.players[seat]
        if actor == Actor.PERSON:
            table.update_player(seat, own_turns=player.own_turns + 1)
        elif actor == Actor.CLOCK:
            table.update_player(seat, missed_turns=player.missed_turns + 1)
        table.update_player(seat, late=False)

    def next_awaited(self, table: Table) -> list[Seat]:
        return [] if table.match.mid_turn else table.awaited_people

    def undo(self, table: Table, seat: Seat, undone: Undone, ended_turn: bool) -> None:
        """One turn's undos make one notice, which names the latest."""
        if ended_turn:
            table.update_player(seat, own_turns=table.players[seat].own_turns - 1)
        this_turn = takewhile(partial(_is_in_turn, table), reversed(table.news))
        earlier = [n for n in this_turn if isinstance(n, Notice) and n.kind == NoticeKind.UNDID]
        table.news = tuple(item for item in table.news if item not in earlier)
        table.notice(NoticeKind.UNDID, seat, undone)

    def abstention(self, table: Table, seat: Seat) -> None:
        return None

    def search(
        self, table: Table, kit: GameKit, seat: Seat, level: Level, people: Collection[Seat] | None
    ) -> Search:
        choose = partial(kit.opponent, table.match.view(seat), level, salt=table.id)
        return partial(_as_said, seat, choose)


def _as_said(seat: Seat, choose: Callable[[float], AnyAction], seconds: float) -> Said:
    return Said(seat, choose(seconds))


def _is_in_turn(table: Table, item: NewsItem) -> bool:
    """Whether it is anything but a move that ended a turn."""
    match = table.match
    return not isinstance(item, Played) or match.game.mid_turn(match.step(item.number).state)
