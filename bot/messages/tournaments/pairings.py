"""Who plays whom in a round, with the results."""

from collections.abc import Sequence

from bot.i18n.text import pages, size
from bot.messages.message import MAX_TEXT, Message
from bot.messages.tournaments.view import TournamentView
from portside.tournaments import bracket
from portside.tournaments.bracket import Decision, RoundKind
from portside.tournaments.pairing import knockout
from portside.tournaments.standings import in_points
from portside.tournaments.tournament import Fixture, Round

BYES_IN_A_LINE = 10


def section(view: TournamentView, number: int, most: int) -> list[str]:
    """A round for the public message, with so many of its pairings at most."""
    round_ = view.tournament.rounds[number - 1]
    ties = round_.ties
    lines = [f"**{view.round_name(number)}**", *(_line(view, round_, t) for t in ties[:most])]
    if len(ties) > most:
        lines.append(view.say("pairings-more", count=len(ties) - most))
    if round_.byes:
        # Those who have no game in the present round are pinged by this line.
        is_now = number == len(view.tournament.rounds) and not view.tournament.over
        people = view.mentions(round_.byes) if is_now else view.some_names(round_.byes, most)
        lines.append(_byes(view, people))
    return lines


def page(view: TournamentView, number: int, index: int) -> Message:
    """A private page of a round's pairings. Round 0 is the latest, and pages count from 0."""
    rounds = view.tournament.rounds
    number = min(number or len(rounds), len(rounds))
    round_ = rounds[number - 1]
    heading = [view.title, f"**{view.round_name(number)}**"]
    lines = [_line(view, round_, legs) for legs in round_.ties]
    for start in range(0, len(round_.byes), BYES_IN_A_LINE):
        lines.append(_byes(view, [view.name(n) for n in round_.byes[start:][:BYES_IN_A_LINE]]))
    filled = pages(lines, MAX_TEXT - size(heading))
    index = min(index, len(filled) - 1)
    buttons = [
        view.button(label, "games", number, other)
        for label, other in (("button-previous", index - 1), ("button-next", index + 1))
        if 0 <= other < len(filled)
    ]
    buttons += [
        view.button("button-tournament-games", "games", other, 0)._replace(
            label=view.round_name(other), row=1
        )
        for other in (number - 1, number + 1)
        if 1 <= other <= len(rounds)
    ]
    return Message([*heading, *filled[index]], buttons)


def score(view: TournamentView, legs: Sequence[Fixture]) -> str:
    """Who plays, with their points once a game is over."""
    say = view.say
    seats = legs[0].seats
    if legs[0].places is None:
        names = [view.name(n) for n in seats]
        return versus(view, *names) if len(names) == 2 else say.listing(names)
    points = knockout.totals(list(legs))
    scores = {n: say.decimal(in_points(points[n])) for n in seats}
    if len(seats) > 2:
        ranked = sorted(seats, key=lambda n: -points[n])
        return say.listing(f"{view.name(n)} **{scores[n]}**" for n in ranked)
    one, other = seats
    facts = {"first": scores[one], "second": scores[other]}
    return say("pairing-score", one=view.name(one), other=view.name(other), **facts)


def versus(view: TournamentView, one: str, other: str) -> str:
    return view.say("pairing-versus", one=one, other=other)


def verdict(view: TournamentView, round_: Round, legs: list[Fixture]) -> str:
    """Who has won a knockout's finished tie, and how."""
    if (winner := bracket.winner(round_, legs)) is None:
        return view.say("pairing-nobody")
    is_final = bracket.kind_of(view.tournament, round_) == RoundKind.FINAL
    key = "pairing-wins" if is_final else "pairing-through"
    return view.say(key, name=view.name(winner), how=str(bracket.decision(round_, legs)))


def leg_name(legs: Sequence[Fixture]) -> str:
    """What the latest of these legs is."""
    if legs[-1].leg > knockout.ordinary_legs(legs[0]):
        return "decider"
    return "second" if legs[-1].leg == 2 else "first"


def _line(view: TournamentView, round_: Round, legs: list[Fixture]) -> str:
    say = view.say
    last = legs[-1]
    line = score(view, legs)
    if last.places is None:
        return _unfinished(view, line, legs)
    if not view.knockout:
        return f"✅ {line}" if last.played else say("pairing-unplayed", line=line)
    mark = "🎲" if bracket.decision(round_, legs) == Decision.LOT else "✅"
    return f"{mark} {line} · {verdict(view, round_, legs)}"


def _unfinished(view: TournamentView, line: str, legs: list[Fixture]) -> str:
    say = view.say
    last = legs[-1]
    if view.tournament.over:
        return say("pairing-cut-off", line=line)
    parts = [f"⏳ {line}"]
    if last.leg > 1:
        parts.append(say(f"pairing-leg.{leg_name(legs)}"))
    if not last.needs_opening:
        link = f"https://discord.com/channels/{view.tournament.server}/{last.channel}"
        parts.append(f"[{say('pairing-watch')}]({link})")
    return " · ".join(parts)


def _byes(view: TournamentView, people: list[str]) -> str:
    return view.say("pairing-byes.knockout" if view.knockout else "pairing-byes.point", who=people)
