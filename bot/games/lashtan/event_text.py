"""Lashtan Castle's events in words."""

from collections.abc import Iterator, Sequence

from bot.games.lashtan.auctions import event_text as auction_events
from bot.games.lashtan.position_text import good
from bot.i18n.catalogue import Words
from bot.messages.presenter import Line
from portside.games.lashtan.events import (
    Event,
    Loaded,
    SeasonBegan,
    Settled,
    Skipped,
    Sowed,
)
from portside.games.lashtan.goods import CARGO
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
        case Settled(season, accounts, took, kept, rents):
            yield Line(say("lashtan-settled", season=season, took=took, kept=kept))
            for rent in rents:
                tenant = say.piece_of(rent.tenant)
                owner = say.piece_of(rent.ship.owner)
                facts = rent._asdict() | {"tenant": tenant, "owner": owner}
                yield Line(say("lashtan-rent-paid", **facts))
            for seat, account in zip(SEATS, accounts, strict=False):
                entries = [
                    say(f"lashtan-entry.{name}", goods=goods)
                    for name, goods in account._asdict().items()
                    if goods or name == "before"
                ]
                yield Line(say("lashtan-account", seat=seat, entries=entries, total=account.total))
        case Loaded(season, ships, left):
            loads = [
                say(
                    "lashtan-load",
                    seat=say.letter(seat),
                    ships=count,
                    goods=count * CARGO,
                    left=rest,
                )
                for seat, count, rest in zip(SEATS, ships, left, strict=False)
            ]
            yield Line(say("lashtan-loaded", season=season, loads=loads))
        case SeasonBegan(season, first):
            yield Line(say("lashtan-season-began", season=season, seat=first))
        case _:
            yield from auction_events.lines(event, say)
