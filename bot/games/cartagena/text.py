"""Cartagena in words: moves, the news, hands and the text board."""

from collections import defaultdict
from collections.abc import Sequence

from bot.i18n.catalogue import Words
from bot.messages.presenter import Line, Place
from portside.games.cartagena.actions import Action, Back, End, Forward
from portside.games.cartagena.cards import SYMBOLS, Cards, Symbol
from portside.games.cartagena.events import (
    Advanced,
    Escaped,
    Event,
    Reshuffled,
    Retreated,
    RowLaid,
    Stranded,
)
from portside.games.cartagena.tunnel import BOAT, START, crowd_of
from portside.games.cartagena.view import View, landing
from portside.games.seats import SEATS, Seat, round_from

BACK = "↩️"
NO_BREAK = "\N{NO-BREAK SPACE}"


def space(number: int, say: Words) -> str | int:
    return say("cartagena-boat") if number == BOAT else number


def card(symbol: Symbol, say: Words) -> str:
    return say.icon(f"card_{symbol}", symbol)


def cards(symbols: Cards, say: Words) -> str:
    """The cards in their order. Emoji need no commas between them."""
    shown = [card(symbol, say) for symbol in symbols]
    return "".join(shown) if say.icon("card_back") else say.listing(shown)


def outline(view: View, move: Forward | Back, say: Words) -> str:
    """A move without what it draws."""
    ends = {"origin": space(move.space, say), "target": space(landing(view, move)[0], say)}
    if isinstance(move, Forward):
        return say("cartagena-forward", card=say(f"cartagena-card.{move.symbol}"), **ends)
    return say("cartagena-back", **ends)


def label(view: View, action: Action, say: Words) -> str:
    if isinstance(action, End):
        return say("cartagena-end")
    move = outline(view, action, say)
    drawn = landing(view, action)[1]
    if isinstance(action, Forward):
        return move
    if drawn and len(view.row) >= drawn:
        return say("cartagena-back-for", move=move, cards=view.row[:drawn])
    return say("cartagena-back-draws", move=move, drawn=drawn)


def tell(events: Sequence[Event], say: Words) -> list[Line]:
    """One line for each turn. The picture's plates show the same moves."""
    lines: list[Line] = []
    moves: list[str] = []
    upkeep: list[str] = []
    mover = Seat.A
    for event in [*events, None]:
        if isinstance(event, Advanced | Retreated):
            mover = event.seat
            moves.append(_move(event, say))
        elif isinstance(event, RowLaid | Reshuffled):
            upkeep.append(
                say(f"cartagena-{'row-laid' if isinstance(event, RowLaid) else 'reshuffled'}")
            )
        else:
            turn = [say("cartagena-turn", seat=mover, moves=moves)] if moves else []
            lines += [Line(line, Place.PICTURED) for line in (*turn, *upkeep)]
            moves = []
            upkeep = []
        if isinstance(event, Stranded):
            lines.append(Line(say("cartagena-stranded", seat=event.seat, draw=_drawn(event, say))))
        elif isinstance(event, Escaped):
            lines.append(Line(say("cartagena-escaped", seat=event.seat)))
    return lines


def just_drawn(view: View, events: Sequence[Event], say: Words) -> list[str]:
    """The secret cards that the reader's last move drew, while their turn goes on."""
    last = next((e for e in reversed(events) if isinstance(e, Advanced | Retreated)), None)
    mid_turn = view.options.variant == "jamaica" and view.moves_made
    if mid_turn and isinstance(last, Retreated) and last.cards:
        return [say("cartagena-you-drew", cards=cards(last.cards, say))]
    return []


def counted(hand: Cards, say: Words) -> str:
    counts = {symbol: hand.count(symbol) for symbol in SYMBOLS if symbol in hand}
    if hand and say.icon("card_back"):
        return " ".join(card(s, say) + (f"×{n}" if n > 1 else "") for s, n in counts.items())
    held = [say("cartagena-count", symbol=symbol, count=count) for symbol, count in counts.items()]
    return say.listing(held) or say("cartagena-no-cards")


def roster(view: View, say: Words) -> list[str]:
    """The cards, which the picture leaves out: how many in Jamaica, and which in Tortuga."""
    seats = SEATS[: len(view.pirates)]
    if view.options.variant == "jamaica":
        held = [say("cartagena-cards", count=count) for count in view.hand_sizes]
        return [say("cartagena-holds", seat=seat, cards=held[seat]) for seat in seats]
    # The hand of whoever is on turn comes last, nearest to the picture.
    order = seats if view.turn is None else round_from(view.turn + 1, len(seats))
    hands = [say("cartagena-holds", seat=s, cards=counted(view.hands[s] or (), say)) for s in order]
    return [say("cartagena-next-cards", cards=cards(view.row, say)), *hands] if view.row else hands


def describe(view: View, say: Words) -> list[str]:
    """The text board. The players come first, and then the spaces on which moves can land."""
    lines = []
    crowd = crowd_of(view.pirates)
    for seat, crew in zip(SEATS, view.pirates, strict=False):
        hand = view.hands[seat] if view.options.variant == "tortuga" else None
        lines.append(
            say(
                "cartagena-crew",
                seat=seat,
                aboard=crew.count(BOAT),
                waiting=crew.count(START),
                spaces=[at for at in crew if START < at < BOAT],
                cards=say("cartagena-cards", count=view.hand_sizes[seat])
                if hand is None
                else counted(hand, say),
            )
        )
    if view.row:
        lines.append(say("cartagena-row", cards=view.row))
    taken = []
    free = defaultdict(list)
    for at, symbol in enumerate(view.track, 1):
        if crowd[at]:
            taken.append(say("cartagena-taken", space=at, symbol=symbol, pirates=crowd[at]))
        else:
            free[symbol].append(at)
    lines += [say("cartagena-occupied", spaces=taken)] if taken else []
    for symbol, spaces in sorted(free.items()):
        lines.append(say("cartagena-spaces", card=say(f"cartagena-card.{symbol}"), spaces=spaces))
    return [*lines, say("cartagena-deck", count=view.deck_size)]


def _move(event: Advanced | Retreated, say: Words) -> str:
    """A line breaks only between moves. The text board, which has no emoji, keeps plain spaces."""
    ends = {"origin": space(event.origin, say), "target": space(event.target, say)}
    if isinstance(event, Advanced):
        move = say("cartagena-advanced", symbol=event.symbol, **ends)
    else:
        move = say("cartagena-went-back", **ends)
    move = move.replace(" ", NO_BREAK) if say.icon("card_back") else move
    if isinstance(event, Advanced):
        return move
    return say("cartagena-retreated", move=move, draw=_drawn(event, say))


def _drawn(event: Retreated | Stranded, say: Words) -> str:
    if event.cards:
        return say("cartagena-drew-these", cards=event.cards)
    return say("cartagena-drew", count=event.drawn)
