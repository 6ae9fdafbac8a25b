"""A tournament's one message in its channel, and the private pages of its standings."""

from collections.abc import Iterator

from bot.i18n.text import size
from bot.messages.message import MAX_TEXT, Button, Message
from bot.messages.tournaments import pairings, waiting
from bot.messages.tournaments.bracket import rounds_ahead
from bot.messages.tournaments.sign_up import sign_up
from bot.messages.tournaments.view import TournamentView
from portside.tournaments import bracket, entries
from portside.tournaments.standings import TIE_BREAKS, EntrantStanding
from portside.tournaments.tournament import Stage

PAGE = 8
MOST_ROWS = 10  # The public message has no more standings than this, nor pairings in a round.
EARLIER_ROUNDS = 4  # A bracket begins no further back.


def public(view: TournamentView) -> Message:
    """The public message pings the champion, or else those who have no table this round."""
    tournament = view.tournament
    if not tournament.rounds:
        return sign_up(view)
    heading = _heading(view)
    if view.champions:
        heading.insert(0, view.say("tournament-champion", people=view.mentions(view.champions)))
    for body in _bodies(view):
        lines = [*heading, *body]
        if size(lines) <= MAX_TEXT:
            break
    buttons = [view.button("button-tournament-mine", "page", -1), _all_games(view)]
    if entries.takes_latecomers(tournament):
        buttons.append(view.button("button-join", "join"))
    elif _takes_back(view) and len(view.remaining) < len(view.rows):
        buttons.append(view.button("button-tournament-come-back", "join"))
    if any(row.games for row in view.rows):
        buttons.append(view.button("button-tournament-export", "export"))
    called = view.champions if tournament.over else tournament.rounds[-1].byes
    return Message(lines, buttons, pings=view.mentioned(called))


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
    buttons += [_all_games(view), view.button("button-tournament-rules", "rules")]
    return Message(lines, buttons)


def _bodies(view: TournamentView) -> Iterator[list[str]]:
    """What may follow the heading, from the fullest. Earlier rounds are the first to go."""
    rounds = view.tournament.rounds
    now = len(rounds)
    back = EARLIER_ROUNDS if view.knockout else int(not view.tournament.over)
    # A round is recalled only if all of it can be shown.
    earlier = [n for n in range(max(now - back, 1), now) if len(rounds[n - 1].ties) <= MOST_ROWS]
    for start in range(len(earlier)):
        yield _body(view, earlier[start:], MOST_ROWS)
    for most in range(MOST_ROWS, 0, -1):
        yield _body(view, [], most)


def _body(view: TournamentView, earlier: list[int], most: int) -> list[str]:
    before = [line for number in earlier for line in pairings.section(view, number, most)]
    name, *present = pairings.section(view, len(view.tournament.rounds), most)
    if view.knockout:
        return [*before, name, *present, *rounds_ahead(view, most)]
    if view.tournament.over:
        return [*_top(view, most), name, *present]
    # The heading has just named this round.
    rows = _top(view, most)
    return [*present, view.say("standings-heading"), *rows, *before] if rows else present


def _top(view: TournamentView, most: int) -> list[str]:
    if not any(row.games for row in view.rows):
        return []
    rows = [_line(view, row) for row in view.rows[:most]]
    more = len(view.rows) - most
    return [*rows, view.say("tournament-more", count=more)] if more > 0 else rows


def _all_games(view: TournamentView) -> Button:
    return view.button("button-tournament-games", "games", 0, 0)


def _takes_back(view: TournamentView) -> bool:
    return not view.tournament.over and not view.knockout


def _heading(view: TournamentView) -> list[str]:
    tournament = view.tournament
    say = view.say
    number = len(tournament.rounds)
    if tournament.stage == Stage.FINISHED and not view.champions:
        return [view.title, say("tournament-stage.no-champion")]
    if tournament.over:
        return [view.title, say(f"tournament-stage.{tournament.stage}")]
    if view.knockout:
        round_ = say("bracket-now", round=view.round_name(number), people=len(view.remaining))
    else:
        facts = {"round": number, "games": len(tournament.current)}
        round_ = say("tournament-round", **facts, rounds=tournament.length or 0)
    return [view.title, round_, *waiting.for_everyone(view)]


def _line(view: TournamentView, row: EntrantStanding, is_reader: bool = False) -> str:
    """A line does not begin "1.", since Discord would renumber shared places as a list."""
    say = view.say
    name = f"**{view.name(row.entrant)}**" if is_reader else view.name(row.entrant)
    if row.annulled:
        return say("standings-annulled", name=name)
    result = _progress(view, row) if view.knockout else _points(view, row)
    return say("tournament-row", place=row.place, name=name, result=result)


def _progress(view: TournamentView, row: EntrantStanding) -> str:
    if row.entrant in view.champions:
        return view.say("standings-progress.won")
    if row.entrant in view.remaining:
        return view.say("standings-progress.in")
    number = max(row.reached, 1)
    kind = bracket.kind_of(view.tournament, view.tournament.rounds[number - 1])
    return view.say("standings-progress.out", kind=str(kind), round=number)


def _points(view: TournamentView, row: EntrantStanding) -> str:
    result = view.points(row.points)
    if row.left_early:
        result = view.say("tournament-withdrawn", result=result)
    if deciders := _tie_breaks(view, row):
        result = view.say("tournament-tied", points=result, deciders=deciders)
    return result


def _tie_breaks(view: TournamentView, row: EntrantStanding) -> list[str]:
    """Each tie-break that parts this entrant from someone who was level until then."""
    say = view.say
    peers = (each for each in view.rows if each.left_early == row.left_early and not each.annulled)
    level = [each for each in peers if each.points == row.points]
    lead = "ahead" if row.head_to_head > 0 else "behind" if row.head_to_head else "level"
    written = {
        "opponents": say("tie-break.opponents", points=view.points(row.opponents, bold=False)),
        "head_to_head": say(f"tie-break.{lead}", games=abs(row.head_to_head)),
        "wins": say("tie-break.wins", wins=row.wins),
    }
    told = []
    for name in TIE_BREAKS:
        still_level = [each for each in level if getattr(each, name) == getattr(row, name)]
        if still_level != level:
            told.append(written[name])
        level = still_level
    return told


def _outlook(view: TournamentView, me: int) -> str:
    fixture = next((fixture for fixture in view.tournament.current if me in fixture.seats), None)
    if me not in view.remaining:
        return view.say("tournament-you.out" if view.knockout else "tournament-you.withdrawn")
    if fixture and not fixture.needs_opening:
        return view.say("tournament-you.playing", thread=f"<#{fixture.channel}>")
    return waiting.for_player(view, fixture) if fixture else view.say("tournament-you.waiting")
