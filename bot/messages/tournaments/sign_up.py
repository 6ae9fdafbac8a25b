"""The message on which people enter a tournament, and its rules."""

from bot.i18n.text import last_that_fit
from bot.messages.message import Button, Message, code
from bot.messages.tournaments.view import TournamentView
from portside.tables.setup import Pace
from portside.tournaments import schedule
from portside.tournaments.tournament import ENTRANTS, Stage, Tournament

ROOM_FOR_NAMES = 450


def sign_up(view: TournamentView) -> Message:
    tournament = view.tournament
    say = view.say
    if tournament.stage == Stage.TOO_FEW:
        return Message([view.title, say("tournament-tell.too-few"), *after_too_few(view)])
    if tournament.stage != Stage.SIGN_UP:
        return Message([view.title, say(f"tournament-stage.{tournament.stage}")])
    by = tournament.organiser
    organiser = view.mention(by) if by else say("forgotten")
    by_itself = tournament.starts_at or tournament.check_in
    needs = "tournament-size" if by_itself else "tournament-needs"
    small_print = [
        say(needs, least=ENTRANTS[0], most=ENTRANTS[-1], organiser=organiser),
        say(f"lobby-pace-{tournament.pace}"),
        say("tournament-notice"),
    ]
    lines = [
        view.title,
        say(f"tournament-pitch.{tournament.format}", size=tournament.table_size),
        *([say("tournament-rounds", rounds=tournament.length)] if tournament.length else ()),
        *_time(view),
        *_entrants(view),
        *(f"-# {line}" for line in small_print),
    ]
    join = "button-tournament-here" if tournament.check_in else "button-join"
    start = view.button("button-start", "start")._replace(style="success")
    buttons = [
        view.button(join, "join")._replace(style="primary"),
        view.button("button-leave", "withdraw"),
        *([] if by_itself else [start]),
        view.button("button-tournament-rules", "rules"),
        Button(say("button-learn"), code("rules", tournament.game_name, 0)),
    ]
    return Message(lines, buttons)


def when(tournament: Tournament) -> str:
    """Discord shows each reader a timestamp in their own time zone."""
    return f"<t:{tournament.starts_at}:F> · <t:{tournament.starts_at}:R>"


def after_too_few(view: TournamentView) -> list[str]:
    tournament = view.tournament
    key = "next-week" if schedule.goes_on(tournament) else "last-week"
    return [view.say(f"tournament-time.{key}")] if tournament.weekly else []


def _time(view: TournamentView) -> list[str]:
    tournament = view.tournament
    say = view.say
    if tournament.check_in:
        return [say("tournament-check-in", when=f"<t:{tournament.check_in.until}:R>")]
    if tournament.starts_at is None:
        return []
    lines = [say("tournament-time.starts", when=when(tournament))]
    if tournament.weekly:
        lines.append(say("tournament-time.weekly"))
    if tournament.pace == Pace.LIVE:
        lines.append(say("tournament-time.check-in-later"))
    return lines


def _entrants(view: TournamentView) -> list[str]:
    def line(key: str, entrants: list[int]) -> str:
        names = last_that_fit([view.name(entrant) for entrant in entrants], ROOM_FOR_NAMES)
        return view.say(key, count=len(entrants), names=names)

    tournament = view.tournament
    if not tournament.check_in:
        return [line("tournament-entrants", tournament.remaining)]
    here = [n for n, entrant in enumerate(tournament.entrants) if entrant.here]
    lines = [line("tournament-here", here)]
    if awaited := [n for n in tournament.remaining if n not in here]:
        lines.append(line("tournament-not-here", awaited))
    return lines


def rules(view: TournamentView) -> Message:
    keys = view.tournament.format.value, "points", "absence"
    lines = (line for key in keys for line in view.say(f"tournament-rules.{key}").splitlines())
    return Message([view.title, "\n\n".join(lines)])
