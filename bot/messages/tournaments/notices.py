"""What a tournament tells particular people, and the vote on cancelling it."""

from bot.messages.message import Message
from bot.messages.tournaments.sign_up import after_too_few, when
from bot.messages.tournaments.view import TournamentView
from portside.tournaments import entries, officials
from portside.tournaments.tournament import Notice, Reason, Stage, Tournament

PEOPLE_IN_A_MESSAGE = 50
_IN_THE_STANDINGS = (Reason.BYE, Reason.CHAMPION)
_OF_THE_SIGN_UP = (Reason.REMINDER, Reason.POSTPONED, Reason.TOO_FEW_HERE)


def messages(view: TournamentView, notice: Notice) -> list[Message]:
    if notice.reason in _IN_THE_STANDINGS or _is_overtaken(view.tournament, notice):
        return []
    lines = [view.title, *_lines(view, notice)]
    people = [person for person in notice.people if person]
    starts = range(0, len(people), PEOPLE_IN_A_MESSAGE)
    groups = [people[start : start + PEOPLE_IN_A_MESSAGE] for start in starts]
    return [Message([*lines, " ".join(map(view.mention, each))], pings=each) for each in groups]


def cancel_vote(view: TournamentView) -> Message | None:
    tournament = view.tournament
    if tournament.over or tournament.cancel_votes is None:
        return None
    everyone = len(tournament.remaining)
    agreed = everyone - len(officials.holdouts(tournament))
    line = view.say("tournament-cancel-vote", agreed=agreed, everyone=everyone)
    return Message([line], [view.button("button-tournament-agree", "cancel")])


def _is_overtaken(tournament: Tournament, notice: Notice) -> bool:
    """A notice that could not be posted in time may no longer be true."""
    if notice.reason == Reason.CHECK_IN:
        return tournament.check_in is None or tournament.over
    if notice.reason == Reason.ASKED_TO_CANCEL:
        return tournament.cancel_votes is None or tournament.over
    if notice.reason == Reason.REMINDER and not tournament.reminded:
        return True
    return notice.reason in _OF_THE_SIGN_UP and tournament.stage != Stage.SIGN_UP


def _lines(view: TournamentView, notice: Notice) -> list[str]:
    tournament = view.tournament
    say = view.say
    key = f"tournament-tell.{notice.reason}"
    match notice.reason:
        # A notice stays in the chat, so it gives a time of day and does not count down.
        case Reason.REMINDER:
            return [say(key, when=f"<t:{tournament.starts_at}:t>")]
        case Reason.CHECK_IN if tournament.check_in:
            return [say(key, when=f"<t:{tournament.check_in.until}:t>")]
        case Reason.POSTPONED if tournament.starts_at:
            return [say(key), say("tournament-time.next", when=when(tournament))]
        case Reason.POSTPONED:
            return [say(key), say("tournament-time.by-hand")]
        case Reason.TOO_FEW:
            return [say(key), *after_too_few(view)]
        case Reason.LEFT_OUT if entries.takes_latecomers(tournament):
            return [say(key), say("tournament-latecomers")]
        case Reason.CANCELLED:
            games = [say("tournament-games-go-on")] if tournament.cut_off else []
            return [say(key), *games]
        case Reason.REMOVED | Reason.ASKED_TO_CANCEL:
            return [say(key, by=view.mention(notice.by) if notice.by else say("forgotten"))]
    return [say(key)]
