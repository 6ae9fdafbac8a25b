"""A tournament's one message in its channel, its private pages, and the lines for its tables."""

from functools import cached_property

from bot.i18n.catalogue import Words
from bot.i18n.text import clip, last_that_fit, tidy
from bot.messages.message import Attachment, Button, Drawing, Message, code
from portside.tournaments.standings import Standing, champions, in_points, standings
from portside.tournaments.tournament import ENTRANTS, WIN, Format, Match, Stage, Tournament
from renderers import standings as picture

PAGE = 10
MAX_NAME = 32
MAX_MENTIONS = 10
SIGN_UP_NAMES = 700  # characters


class TournamentView:
    def __init__(self, tournament: Tournament, say: Words, as_text: bool = False) -> None:
        self.tournament, self.say, self.as_text = tournament, say, as_text
        self._knockout = tournament.format == Format.KNOCKOUT

    @cached_property
    def names(self) -> list[str]:
        people = (entrant.person for entrant in self.tournament.entrants)
        return [person.name if person else self.say("forgotten") for person in people]

    @cached_property
    def rows(self) -> list[Standing]:
        return standings(self.tournament)

    @cached_property
    def champions(self) -> list[int]:
        return champions(self.tournament, self.rows)

    def public(self) -> Message:
        tournament, say = self.tournament, self.say
        if not tournament.rounds:
            return self._sign_up()
        called = self.champions if tournament.over else tournament.rounds[-1].byes
        people = [p.id for n in called if (p := tournament.entrants[n].person)][:MAX_MENTIONS]
        mentions = [say.latin(f"<@{person}>") for person in people]
        mentions += ["…"] * (len(called) > MAX_MENTIONS)
        lines = [*self._heading(), *map(self._line, self.rows[:PAGE])]
        if len(self.rows) > PAGE:
            lines.append(say("tournament-more", count=len(self.rows) - PAGE))
        if people:
            key = "tournament-champion" if tournament.over else "tournament-byes"
            lines.append(say(key, people=mentions))
        buttons = [self._button("mine", "tournament-page", -1)]
        if (
            not tournament.over
            and not self._knockout
            and len(tournament.remaining) < len(self.rows)
        ):
            buttons.append(self._button("come-back", "tournament-join"))
        buttons.append(self._button("export", "tournament-export"))
        return Message(lines, buttons, self._picture(self.rows[:PAGE]), people)

    def page(self, number: int, person: int) -> Message:
        """Counted from 0. By -1 is meant the one with the reader on it."""
        tournament, me = self.tournament, self.tournament.find(person)
        if not tournament.rounds:
            return self._sign_up()._replace(controls=())
        if number < 0:
            number = next((n for n, row in enumerate(self.rows) if row.entrant == me), 0) // PAGE
        last = (len(self.rows) - 1) // PAGE
        number = min(number, last)
        rows = self.rows[number * PAGE :][:PAGE]
        lines = [*self._heading(), *(self._line(row, row.entrant == me) for row in rows)]
        if me is not None and not tournament.over:
            lines.append(self._outlook(me))
        buttons = [
            Button(self.say(label), code("tournament-page", tournament.id, other))
            for label, other in (("button-previous", number - 1), ("button-next", number + 1))
            if 0 <= other <= last
        ]
        buttons.append(self._button("rules", "tournament-rules"))
        return Message(lines, buttons, self._picture(rows))

    def rules(self) -> Message:
        tournament = self.tournament
        keys = tournament.format.value, "points", "absence"
        return Message([self._title(), *(self.say(f"tournament-rules.{key}") for key in keys)])

    def table_line(self, match: Match, named: bool) -> Message:
        """The thread of its table is made from it."""
        return Message([self._table(match, self.say, named)])

    def table_name(self, match: Match) -> str:
        """A second try leaves the names out, since AutoMod may have objected to one."""
        return self._table(match, self.say.plain, named=not match.spoilt_channels)

    def _table(self, match: Match, say: Words, named: bool) -> str:
        first = next(m for m in self.tournament.rounds[-1].matches if m.number == match.number)
        legs = 2 if self._knockout and len(first.seats) == 2 else 1
        leg = "decider" if match.leg > legs else "only" if legs == 1 else f"leg{match.leg}"
        names = [say.quote(clip(self.names[n], MAX_NAME)) for n in match.seats]
        names = names if named else [str(match.number)]
        return say("tournament-table", round=len(self.tournament.rounds), leg=leg, names=names)

    def _sign_up(self) -> Message:
        tournament, say = self.tournament, self.say
        if tournament.stage != Stage.SIGN_UP:
            return Message(self._heading())
        names = last_that_fit([self._name(n) for n in range(len(self.names))], SIGN_UP_NAMES)
        by = tournament.organiser
        organiser = say.latin(f"<@{by}>") if by else say("forgotten")
        lines = [
            self._title(),
            say(f"tournament-pitch.{tournament.format}", size=tournament.table_size),
            *([say("tournament-rounds", rounds=tournament.length)] if tournament.length else ()),
            say(f"lobby-pace-{tournament.pace}"),
            say("tournament-notice"),
            say("tournament-entrants", count=len(self.names), names=names),
            say("tournament-needs", least=ENTRANTS[0], most=ENTRANTS[-1], organiser=organiser),
        ]
        buttons = [
            Button(say("button-join"), code("tournament-join", tournament.id), "primary"),
            Button(say("button-leave"), code("tournament-withdraw", tournament.id)),
            Button(say("button-start"), code("tournament-start", tournament.id), "success"),
            self._button("rules", "tournament-rules"),
            Button(say("button-learn"), code("rules", tournament.game_name, 0)),
        ]
        return Message(lines, buttons)

    def _title(self) -> str:
        tournament, say = self.tournament, self.say
        game = say(f"{tournament.game_name}-title", **tournament.options)
        kind = say(f"tournament-kind.{tournament.format}", game=game)
        return f"**{say.quote(tournament.name)}**\n{kind}" if tournament.name else f"**{kind}**"

    def _heading(self) -> list[str]:
        tournament, say = self.tournament, self.say
        if tournament.stage == Stage.FINISHED and not self.champions:
            return [self._title(), say("tournament-stage.no-champion")]
        if tournament.over or not tournament.rounds:
            return [self._title(), say(f"tournament-stage.{tournament.stage}")]
        facts = {"round": len(tournament.rounds), "games": len(tournament.current)}
        return [self._title(), say("tournament-round", **facts, rounds=tournament.length or 0)]

    def _line(self, row: Standing, is_reader: bool = False) -> str:
        tournament, say = self.tournament, self.say
        name = f"**{self._name(row.entrant)}**" if is_reader else self._name(row.entrant)
        if self._knockout:
            still_in = row.entrant in self._remaining
            state = "won" if row.entrant in self.champions else "in" if still_in else "out"
            result = say("tournament-progress", state=state, round=row.reached)
        else:
            result = f"**{in_points(row.points)}**"
            level = sum(other.points == row.points for other in self.rows) > 1
            if tournament.format == Format.SWISS and level and len(tournament.rounds) > 1:
                opponents = in_points(row.opponents)
                result = say("tournament-opponents", points=result, opponents=opponents)
            if tournament.entrants[row.entrant].withdrawn:
                result = say("tournament-withdrawn", result=result)
        # Discord would renumber "1." as a list, and so spoil shared places.
        return say("tournament-row", place=row.place, name=name, result=result)

    def _outlook(self, me: int) -> str:
        match = next((match for match in self.tournament.current if me in match.seats), None)
        if me not in self._remaining:
            return self.say("tournament-you.out" if self._knockout else "tournament-you.withdrawn")
        if match and match.table:
            return self.say("tournament-you.playing", thread=f"<#{match.channel}>")
        return self.say("tournament-you.opening" if match else "tournament-you.waiting")

    def _picture(self, rows: list[Standing]) -> Attachment | None:
        if self.as_text or not any(row.games for row in self.rows):
            return None
        played = len(self.tournament.rounds)
        first = max(played - picture.MAX_ROUNDS, 0) + 1
        last = min(max(self.tournament.length or 0, played), first + picture.MAX_ROUNDS - 1)
        lines = [
            picture.Line(
                row.place,
                [[p and p / WIN for p in row.form.get(n, ())] for n in range(first, last + 1)],
                in_points(row.points),
                row.entrant in self.champions,
            )
            for row in rows
        ]
        say = self.say.plain
        alt = [say("tournament-picture")]
        for row, line in zip(rows, lines, strict=True):
            forms = (p for n in range(first, last + 1) for p in row.form.get(n, ()))
            result = " ".join("+" if p is None else in_points(p) for p in forms)
            name = tidy(clip(self.names[row.entrant], MAX_NAME))
            alt.append(say("tournament-row", place=line.place, name=name, result=result))
        return Attachment("standings.png", "\n".join(alt), Drawing(picture.draw, (lines, first)))

    @cached_property
    def _remaining(self) -> set[int]:
        return set(self.tournament.remaining)

    def _name(self, entrant: int) -> str:
        return self.say.quote(clip(self.names[entrant], MAX_NAME))

    def _button(self, label: str, control: str, *parts: object) -> Button:
        text = self.say(f"button-tournament-{label}")
        return Button(text, code(control, self.tournament.id, *parts))
