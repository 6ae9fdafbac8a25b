"""A tournament as one reader sees it, in their language."""

from functools import cached_property

from bot.i18n.catalogue import Words
from bot.i18n.text import clip
from bot.messages.message import Button, code
from portside.tournaments.standings import EntrantStanding, champions, standings
from portside.tournaments.tournament import Format, Tournament

MAX_NAME = 32


class TournamentView:
    def __init__(self, tournament: Tournament, say: Words, as_text: bool = False) -> None:
        self.tournament = tournament
        self.say = say
        self.as_text = as_text
        self.knockout = tournament.format == Format.KNOCKOUT
        people = (entrant.person for entrant in tournament.entrants)
        self.names = [person.name if person else say("forgotten") for person in people]

    @cached_property
    def rows(self) -> list[EntrantStanding]:
        return standings(self.tournament)

    @cached_property
    def champions(self) -> list[int]:
        return champions(self.tournament, self.rows)

    @cached_property
    def remaining(self) -> set[int]:
        return set(self.tournament.remaining)

    @property
    def title(self) -> str:
        tournament = self.tournament
        say = self.say
        game = say(f"{tournament.game_name}-title", **tournament.options)
        kind = say(f"tournament-kind.{tournament.format}", game=game)
        return f"**{say.quote(tournament.name)}**\n-# {kind}" if tournament.name else f"**{kind}**"

    def name(self, entrant: int, plain: bool = False) -> str:
        return (self.say.plain if plain else self.say).quote(clip(self.names[entrant], MAX_NAME))

    def mention(self, person: int) -> str:
        return self.say.latin(f"<@{person}>")

    def button(self, label: str, control: str, *parts: object) -> Button:
        return Button(self.say(label), code(f"tournament-{control}", self.tournament.id, *parts))
