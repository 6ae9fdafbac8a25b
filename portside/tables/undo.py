from collections.abc import Sequence

from portside.games.record import Step
from portside.tables import clocks, play
from portside.tables.happenings import Happening, Notice
from portside.tables.refusals import CannotUndo, NothingToUndo, OthersHaveActed
from portside.tables.table import Actor, Table


def undo(table: Table, person: int, history: Sequence[Step], actors: Sequence[str]) -> None:
    """Take back the person's last move and, if they are alone with computers, the replies."""
    table.check_playing()
    seat, game = table.seat_of(person), table.game
    mine = [i for i, s in enumerate(history) if s.seat == seat and actors[i] == Actor.PERSON]
    if not mine:
        raise NothingToUndo
    kept, replies = mine[-1], actors[mine[-1] + 1 :]
    if replies and (len(table.people) > 1 or any(actor != Actor.COMPUTER for actor in replies)):
        raise OthersHaveActed
    if any(game.bars_undo(s.state, event, seat) for s in history[kept:] for event in s.events):
        raise CannotUndo

    waited, auction = table.awaited_people, game.auction(table.state)
    table.state = history[kept - 1].state if kept else table.first_state()
    table.position, table.played = game.position(table.state), kept
    table.news = [item for item in table.news if isinstance(item, Notice)]
    table.holding = False
    table.notice(Happening.UNDID_OFFER if table.in_auction else Happening.UNDID, seat)
    for player in table.players:
        player.late = False
    if auction is None or auction != game.auction(table.state):
        table.decision = table.version
        clocks.open_auction(table)
    play.attend(table, seat)
    clocks.call(table, [other for other in table.awaited_people if other not in waited])
