"""Why a table says no. The catalogues put each into words, under its class's name."""

from portside.games.refusals import Refusal
from portside.games.seats import Seat


class NoTable(Refusal):
    pass


class ChannelBusy(Refusal):
    pass


class TooManyTables(Refusal):
    limit: int


class TableUnreadable(Refusal):
    pass


class NotSaved(Refusal):
    pass


class Stale(Refusal):
    """A control from an earlier decision, or one pressed twice."""


class NotStarted(Refusal):
    pass


class AlreadyStarted(Refusal):
    pass


class NotSeated(Refusal):
    pass


class AlreadySeated(Refusal):
    pass


class NewcomerSeated(Refusal):
    pass


class SatElsewhere(Refusal):
    seat: Seat


class TableFull(Refusal):
    seats: int


class TooFewPlayers(Refusal):
    least: int


class WholeLine(Refusal):
    why: Refusal


class AlreadySo(Refusal):
    pass


class NothingToUndo(Refusal):
    pass


class OthersHaveActed(Refusal):
    pass


class HiddenCardSeen(Refusal):
    pass


class DealWasMade(Refusal):
    pass


class TooLateToUndo(Refusal):
    pass


class TooManyUndos(Refusal):
    limit: int


class SeatIsHeld(Refusal):
    seat: Seat


class ComputersAreCasual(Refusal):
    pass


class NoHintsWhenRated(Refusal):
    pass


class TournamentSeat(Refusal):
    pass
