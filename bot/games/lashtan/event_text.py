"""Lashtan Castle's events in words."""

from collections.abc import Iterator, Mapping, Sequence

from bot.games.lashtan.auctions import event_text as auction_events
from bot.games.lashtan.position_text import good
from bot.i18n.catalogue import Words
from bot.messages.presenter import Line
from portside.games.lashtan.events import (
    Account,
    Event,
    Loaded,
    SeasonBegan,
    Settled,
    Skipped,
    Sowed,
)
from portside.games.seats import SEATS, Seat


def tell(events: Sequence[Event], say: Words) -> list[Line]:
    """A player's skipped turn is told once, and not again until they have sown."""
    lines: list[Line] = []
    skipped: set[Seat] = set()
    for event in events:
        if not (isinstance(event, Skipped) and event.seat in skipped):
            lines += _lines(event, say)
        if isinstance(event, Skipped):
            skipped.add(event.seat)
        else:
            skipped = skipped - {event.ship.owner} if isinstance(event, Sowed) else set()
    return lines


def _lines(event: Event, say: Words) -> Iterator[Line]:
    match event:
        case Sowed(ship, order, path, captured):
            facts = {"colour": good(order[-1], say), "captured": len(captured)}
            yield Line(say("lashtan-sowed", seat=ship.owner, ship=ship, target=path[-1], **facts))
        case Skipped(seat):
            yield Line(say("lashtan-skipped", seat=seat))
        case Settled():
            yield from map(Line, _settlement(event, say))
        case Loaded(_, ships, left):
            for seat, count, rest in zip(SEATS, ships, left, strict=False):
                yield Line(say("lashtan-load", seat=seat, ships=count, left=rest))
        case SeasonBegan(season, first):
            yield Line(say("lashtan-season-began", season=season, seat=first))
        case _:
            yield from auction_events.lines(event, say)


def _settlement(settled: Settled, say: Words) -> Iterator[str]:
    accounts = dict(zip(SEATS, settled.accounts, strict=False))
    yield say("lashtan-settled", season=settled.season)
    yield _castle(settled, accounts, say)
    for rent in settled.rents:
        yield say("lashtan-rent-paid", owner=rent.ship.owner, **rent._asdict())
    for seat, account in accounts.items():
        entries = [
            say(f"lashtan-entry.{name}", goods=goods)
            for name, goods in account._asdict().items()
            if name == "before" or (goods and name != "forgiven")
        ]
        yield say("lashtan-account", seat=seat, entries=entries, total=account.total)


def _castle(settled: Settled, accounts: Mapping[Seat, Account], say: Words) -> str:
    """Shares are equal, so only a tenant can have had all that the castle collected."""
    took = settled.castle_took
    for seat, account in accounts.items():
        if 0 < account.from_castle == took:
            return say("lashtan-castle-paid-tenant", took=took, seat=seat)
    return say("lashtan-castle-shared", took=took, kept=settled.castle_kept)
