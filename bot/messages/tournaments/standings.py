"""A tournament's one message in its channel, and the private pages of its standings."""

from bot.messages.message import Attachment, Drawing, Message
from bot.messages.tournaments import waiting
from bot.messages.tournaments.sign_up import sign_up
from bot.messages.tournaments.view import TournamentView
from portside.tournaments import entries
from portside.tournaments.standings import TIE_BREAKS, EntrantStanding, in_points
from portside.tournaments.tournament import WIN, Stage
from renderers import standings as picture

PAGE = 10
MAX_MENTIONS = 10


def public(view: TournamentView) -> Message:
    """The public message pings the champion, or else those who have no table this round."""
    tournament = view.tournament
    say = view.say
    if not tournament.rounds:
        return sign_up(view)
    called = view.champions if tournament.over else tournament.rounds[-1].byes
    people = [each.id for n in called if (each := tournament.entrants[n].person)][:MAX_MENTIONS]
    mentions = [*map(view.mention, people), *["…"] * (len(called) > MAX_MENTIONS)]
    lines = [*_heading(view), *(_line(view, row) for row in view.rows[:PAGE])]
    if len(view.rows) > PAGE:
        lines.append(say("tournament-more", count=len(view.rows) - PAGE))
    if people and tournament.over:
        lines.insert(0, say("tournament-champion", people=mentions))
    elif people:
        lines.append(say("tournament-byes", people=mentions))
    buttons = [view.button("button-tournament-mine", "page", -1)]
    if entries.takes_latecomers(tournament):
        buttons.append(view.button("button-join", "join"))
    elif _takes_back(view) and len(view.remaining) < len(view.rows):
        buttons.append(view.button("button-tournament-come-back", "join"))
    if any(row.games for row in view.rows):
        buttons.append(view.button("button-tournament-export", "export"))
    return Message(lines, buttons, _picture(view, view.rows[:PAGE]), people)


def page(view: TournamentView, number: int, reader: int) -> Message:
    """Pages are counted from 0. Page -1 is the one with the reader on it."""
    tournament = view.tournament
    me = view.tournament.find(reader)
    if not tournament.rounds:
        return sign_up(view)._replace(controls=())
    if number < 0:
        number = next((n for n, row in enumerate(view.rows) if row.entrant == me), 0) // PAGE
    last = (len(view.rows) - 1) // PAGE
    number = min(number, last)
    rows = view.rows[number * PAGE :][:PAGE]
    lines = [*_heading(view), *(_line(view, row, row.entrant == me) for row in rows)]
    turns = ("button-previous", number - 1), ("button-next", number + 1)
    buttons = [view.button(label, "page", other) for label, other in turns if 0 <= other <= last]
    if me is not None and not tournament.over:
        lines.append(_outlook(view, me))
        if _takes_back(view) and me not in view.remaining:
            buttons.append(view.button("button-tournament-come-back", "join"))
    elif entries.takes_latecomers(tournament):
        buttons.append(view.button("button-join", "join"))
    buttons.append(view.button("button-tournament-rules", "rules"))
    return Message(lines, buttons, _picture(view, rows))


def _takes_back(view: TournamentView) -> bool:
    tournament = view.tournament
    return not (tournament.over or view.knockout or len(tournament.rounds) == tournament.length)


def _heading(view: TournamentView) -> list[str]:
    tournament = view.tournament
    say = view.say
    if tournament.stage == Stage.FINISHED and not view.champions:
        return [view.title, say("tournament-stage.no-champion")]
    if tournament.over:
        return [view.title, say(f"tournament-stage.{tournament.stage}")]
    facts = {"round": len(tournament.rounds), "games": len(tournament.current)}
    round_ = say("tournament-round", **facts, rounds=tournament.length or 0)
    return [view.title, round_, *waiting.for_everyone(view)]


def _line(view: TournamentView, row: EntrantStanding, is_reader: bool = False) -> str:
    """A line does not begin "1.", since Discord would renumber shared places as a list."""
    say = view.say
    entrant = row.entrant
    if view.knockout:
        state = "won" if entrant in view.champions else "in" if entrant in view.remaining else "out"
        result = say("tournament-progress", state=state, round=row.reached)
    else:
        result = f"**{in_points(row.points)}**"
        if deciders := _tie_breaks(view, row):
            result = say("tournament-tied", points=result, deciders=deciders)
        if entrant not in view.remaining:
            result = say("tournament-withdrawn", result=result)
    name = f"**{view.name(entrant)}**" if is_reader else view.name(entrant)
    return say("tournament-row", place=row.place, name=name, result=result)


def _tie_breaks(view: TournamentView, row: EntrantStanding) -> list[str]:
    """Each tie-break that parts this entrant from someone who was level until then."""
    level = [each for each in view.rows if each.points == row.points]
    told = []
    written = {
        "opponents": in_points(row.opponents),
        "head_to_head": view.say.latin(f"{row.head_to_head:+}"),
        "wins": row.wins,
    }
    for name in TIE_BREAKS:
        still_level = [each for each in level if getattr(each, name) == getattr(row, name)]
        if still_level != level:
            told.append(view.say(f"tournament-tie-break.{name}", count=written[name]))
        level = still_level
    return told


def _outlook(view: TournamentView, me: int) -> str:
    fixture = next((fixture for fixture in view.tournament.current if me in fixture.seats), None)
    if me not in view.remaining:
        return view.say("tournament-you.out" if view.knockout else "tournament-you.withdrawn")
    if fixture and fixture.table:
        return view.say("tournament-you.playing", thread=f"<#{fixture.channel}>")
    return waiting.for_player(view, fixture) if fixture else view.say("tournament-you.waiting")


def _picture(view: TournamentView, rows: list[EntrantStanding]) -> Attachment | None:
    if view.as_text or not any(row.games for row in view.rows):
        return None
    say = view.say.plain
    played = len(view.tournament.rounds)
    first = max(played - picture.MAX_ROUNDS, 0) + 1
    shown = range(first, (view.tournament.length or played) + 1)[: picture.MAX_ROUNDS]
    lines = []
    alt = [say("tournament-picture")]
    for row in rows:
        form = [row.form.get(number, []) for number in shown]
        shares = [[points and points / WIN for points in games] for games in form]
        total = "" if view.knockout else in_points(row.points)
        lines.append(picture.Line(row.place, shares, total, row.entrant in view.champions))
        result = " ".join("+" if p is None else in_points(p) for games in form for p in games)
        name = view.name(row.entrant, plain=True)
        alt.append(say("tournament-row", place=row.place, name=name, result=result or "0"))
    return Attachment("standings.png", "\n".join(alt), Drawing.of(picture.draw, lines, first))
