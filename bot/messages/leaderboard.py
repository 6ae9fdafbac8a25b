"""The leaderboard's lines: ratings, a month's wins, and the champions."""

from collections.abc import Mapping, Sequence

from bot.i18n.catalogue import Words
from bot.i18n.text import clip
from portside.tables.ratings import score_as_rating
from portside.tables.standings import Leaders
from portside.tournaments.titles import Title

NAME_LENGTH = 20  # Twenty rows of escaped names must fit in one message.
TITLE_LENGTH = 30
SHARING_A_TITLE = 3  # No more are named.


def ladders(say: Words, by_game: Mapping[str, Leaders], month: str | None) -> list[str]:
    """A row does not begin "1.", since Discord would renumber shared places as a list."""
    span = "month" if month else "all"
    when = month_name(say, month) if month else ""
    lines = []
    for game, (rows, total, own_place) in by_game.items():
        key = "leaders-heading" if total else "leaders-none"
        lines.append(say(f"{key}.{span}", game=say(f"choice-{game}"), month=when))
        for row in rows:
            rating = score_as_rating(row.score)
            facts = {"rating": rating, "won": row.won, "played": row.played}
            name = _name(say, row.name)
            lines.append(say(f"leaders-row.{span}", place=row.place, name=name, **facts))
        if own_place:
            lines.append(say("leaders-own", place=own_place, of=total))
    return lines


def month_champions(say: Words, months: Mapping[str, Mapping[str, Leaders]]) -> list[str]:
    lines = [say("champions-heading.months" if months else "champions-none.months")]
    for month, by_game in months.items():
        lines.append(f"**{month_name(say, month)}**")
        titles = []
        for game, leaders in by_game.items():
            if best := [row for row in leaders.rows if row.place == 1 and row.won]:
                names = _names(say, [row.name for row in best])
                facts = {"names": names, "won": best[0].won, "played": best[0].played}
                titles.append(say("champions-of-month", game=say(f"choice-{game}"), **facts))
        lines += titles or [say("champions-nobody")]
    return lines


def tournament_champions(say: Words, titles: Sequence[Title]) -> list[str]:
    lines = [say("champions-heading.tournaments" if titles else "champions-none.tournaments")]
    for title in titles:
        kind = say(f"tournament-kind.{title.format}", game=say(f"choice-{title.game}"))
        name = say.quote(clip(title.name, TITLE_LENGTH))
        names = _names(say, [each.name if each else say("forgotten") for each in title.champions])
        winners = f"🏆 **{say.listing(names)}**" if names else say("champions-nobody")
        when = f"<t:{round(title.time)}:d>"
        lines.append(f"{winners} · {name}" if title.name else winners)
        facts = say("champions-of-tournament", kind=kind, people=title.entrants, when=when)
        lines.append(f"-# {facts}")
    return lines


def month_name(say: Words, month: str) -> str:
    """A month is given as in 2027-01."""
    year, number = month.split("-")
    return say("leaders-month", month=int(number), year=year)


def _name(say: Words, name: str) -> str:
    return say.quote(clip(name, NAME_LENGTH))


def _names(say: Words, names: Sequence[str]) -> list[str]:
    named = [_name(say, name) for name in names[:SHARING_A_TITLE]]
    return [*named, "…"] if len(names) > SHARING_A_TITLE else named
