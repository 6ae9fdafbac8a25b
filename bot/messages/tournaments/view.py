"""A tournament as one reader sees it, in their language."""

from collections.abc import Sequence
from functools import cached_property

from bot.i18n.catalogue import Words
from bot.i18n.text import clip
from bot.messages.message import Button, code
from portside.tournaments import bracket
from portside.tournaments.standings import EntrantStanding, champions, in_points, standings
from portside.tournaments.tournament import WIN, Format, Tournament

MAX_NAME = 32
MAX_MENTIONS = 10


class TournamentView:
    def __init__(self, tournament: Tournament, say: Words) -> None:
        self.tournament = tournament
        self.say = say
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

    def mentioned(self, entrants: Sequence[int]) -> list[int]:
        """The ids of as many of these entrants as one line may mention."""
        people = (self.tournament.entrants[n].person for n in entrants[:MAX_MENTIONS])
        return [person.id for person in people if person]

    def mentions(self, entrants: Sequence[int]) -> list[str]:
        people = (self.tournament.entrants[n].person for n in entrants[:MAX_MENTIONS])
        found = [self.mention(each.id) if each else self.say("forgotten") for each in people]
        return [*found, "…"] if len(entrants) > MAX_MENTIONS else found

    def some_names(self, entrants: Sequence[int], most: int) -> list[str]:
        found = [self.name(entrant) for entrant in entrants[:most]]
        return [*found, "…"] if len(entrants) > most else found

    def points(self, units: int, bold: bool = True) -> str:
        amount = self.say.decimal(in_points(units))
        amount = f"**{amount}**" if bold else amount
        # A fraction takes the plural.
        return self.say("tournament-points", points=amount, points_count=1 if units == WIN else 2)

    def round_name(self, number: int, rounds_later: int = 0) -> str:
        """Rounds are counted from 1."""
        kind = bracket.kind_of(self.tournament, self.tournament.rounds[number - 1], rounds_later)
        return self.say("round-name", kind=str(kind), round=number + rounds_later)

    def button(self, label: str, control: str, *parts: object) -> Button:
        return Button(self.say(label), code(f"tournament-{control}", self.tournament.id, *parts))
