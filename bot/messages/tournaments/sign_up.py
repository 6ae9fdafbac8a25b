"""The message on which people enter a tournament, and its rules."""

from bot.i18n.text import last_that_fit
from bot.messages.message import Button, Message, code
from bot.messages.tournaments.view import TournamentView
from portside.tournaments.tournament import ENTRANTS, Stage

ROOM_FOR_NAMES = 700


def sign_up(view: TournamentView) -> Message:
    tournament = view.tournament
    say = view.say
    if tournament.stage != Stage.SIGN_UP:
        return Message([view.title, say(f"tournament-stage.{tournament.stage}")])
    count = len(tournament.entrants)
    by = tournament.organiser
    names = last_that_fit([view.name(entrant) for entrant in range(count)], ROOM_FOR_NAMES)
    organiser = view.mention(by) if by else say("forgotten")
    small_print = [
        say("tournament-needs", least=ENTRANTS[0], most=ENTRANTS[-1], organiser=organiser),
        say(f"lobby-pace-{tournament.pace}"),
        say("tournament-notice"),
    ]
    lines = [
        view.title,
        say(f"tournament-pitch.{tournament.format}", size=tournament.table_size),
        *([say("tournament-rounds", rounds=tournament.length)] if tournament.length else ()),
        say("tournament-entrants", count=count, names=names),
        *(f"-# {line}" for line in small_print),
    ]
    buttons = [
        view.button("button-join", "join")._replace(style="primary"),
        view.button("button-leave", "withdraw"),
        view.button("button-start", "start")._replace(style="success"),
        view.button("button-tournament-rules", "rules"),
        Button(say("button-learn"), code("rules", tournament.game_name, 0)),
    ]
    return Message(lines, buttons)


def rules(view: TournamentView) -> Message:
    keys = view.tournament.format.value, "points", "absence"
    lines = (line for key in keys for line in view.say(f"tournament-rules.{key}").splitlines())
    return Message([view.title, "\n\n".join(lines)])
