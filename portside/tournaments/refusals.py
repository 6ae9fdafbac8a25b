from portside.games.refusals import Refusal


class BadTableSize(Refusal):
    least: int
    most: int


class BadRounds(Refusal):
    most: int


class RoundsAreForSwiss(Refusal):
    pass


class TournamentNeedsClock(Refusal):
    pass


class NameTooLong(Refusal):
    most: int


class TournamentFull(Refusal):
    most: int


class TooFewEntrants(Refusal):
    least: int


class TournamentStarted(Refusal):
    pass


class TournamentOver(Refusal):
    pass


class AlreadyEntered(Refusal):
    pass


class NotEntered(Refusal):
    pass


class NoWayBack(Refusal):
    """Someone who has withdrawn from a knockout cannot come back."""


class OrganiserOnly(Refusal):
    pass


class NoTournament(Refusal):
    pass


class ChannelHasTournament(Refusal):
    pass


class TournamentUnreadable(Refusal):
    pass


class TooManySignUps(Refusal):
    most: int


class WeeklyNeedsTime(Refusal):
    pass


class TimeHasPassed(Refusal):
    pass


class TimeTooFar(Refusal):
    days: int


class StartsAtItsTime(Refusal):
    pass


class StillCheckingIn(Refusal):
    pass


class AlreadyHere(Refusal):
    pass


class NoRoundLeft(Refusal):
    pass


class RemovedFromTournament(Refusal):
    pass


class RefereedTournament(Refusal):
    """Someone who has removed a player or ended a game cannot enter."""


class EnteredInTournament(Refusal):
    """An entrant has no official powers in their own tournament."""


class PlayerNotEntered(Refusal):
    pass
