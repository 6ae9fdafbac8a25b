"""The castle's live card: the standing bid, each player's answer, and one tap for the next."""

from collections.abc import Collection

from bot.games.lashtan.auctions import text
from bot.games.lashtan.auctions.event_text import haggled, in_character
from bot.i18n.catalogue import Words
from bot.messages.message import Button, Message
from portside.games.auction_log import Talk
from portside.games.lashtan import answers_owed, castle_auction
from portside.games.lashtan.actions import Agree, Bid, PassCastle
from portside.games.lashtan.events import Haggled
from portside.games.lashtan.state import State
from portside.games.seats import Seat
from portside.opponents.lashtan.forecast import castle_takings

FIRST_BID = 0.75  # of the castle's likely takings


def card(state: State, talk: Talk, computers: Collection[Seat], say: Words) -> Message:
    (bid, agreed, passed), takings = state.castle_auction, round(castle_takings(state))
    lines = [say("auction-castle", took=state.castle_took, goods=takings)]
    if bid is None:
        lines.append(say("lashtan-no-bid", least=len(state.seats)))
    else:
        lines.append(haggled(Haggled(bid.bidder, Bid(bid.amount, bid.seasons)), say))
        if bid.bidder in computers:
            bids = sum(by == bid.bidder and isinstance(action, Bid) for by, action, _ in talk)
            lines[-1] += " " + in_character(bid.bidder, "raise" if bids > 1 else "offer", say)
        lines.append(text.standing_bid("auction-bid-terms", state, bid, say))

    prices = answers_owed.prices(state, talk)
    for seat in sorted(agreed | passed):
        answer = Agree(bid.amount, bid.seasons) if bid and seat in agreed else PassCastle()
        lines.append(haggled(Haggled(seat, answer, bid), say))
        if bid and seat in prices:
            lines[-1] += " " + say("auction-price", amount=prices[seat], seasons=bid.seasons)
        if seat in computers:
            mood = "deal" if seat in agreed else "price" if seat in prices else "no"
            lines[-1] += " " + in_character(seat, mood, say)

    awaited = castle_auction.awaited(state)
    if bid and awaited == [bid.bidder]:
        lines.append(say("auction-raise-or-withdraw", seat=bid.bidder))
    people = [seat for seat in state.seats if seat not in computers]
    wanted = max(prices.values(), default=round(FIRST_BID * takings) if bid is None else 0)
    return Message(lines, _buttons(state, people, wanted, say.naming(()).plain))


def _buttons(state: State, people: list[Seat], wanted: int, say: Words) -> list[Button]:
    """`wanted` is an amount worth suggesting: a fair first bid, or the price that was named."""
    bid, awaited, buttons = state.castle_auction.bid, castle_auction.awaited(state), []
    if bid and set(people) - {bid.bidder}:
        label = say("auction-button.agree", share=bid.share(len(state.seats)))
        buttons.append(Button(label, str(Agree(bid.amount, bid.seasons)), "success"))

    seasons, players = bid.seasons if bid else 1, len(state.seats)
    ranges = [castle_auction.amounts(state, seat, seasons) for seat in awaited if seat in people]
    if allowed := max(ranges, key=len, default=None):
        fair = max(min(wanted, allowed[-1]) // players * players, allowed[0])
        for amount in dict.fromkeys([allowed[0], fair] if bid else [fair]):
            label = say("auction-button.bid", amount=amount, seasons=seasons)
            buttons.append(Button(label, str(Bid(amount, seasons)), "primary"))

    no = "no-bid" if bid is None else "withdraw" if awaited == [bid.bidder] else "refuse"
    other = Button(say("auction-button.bid-other"), "bid")
    return [*buttons, other, Button(say(f"auction-button.{no}"), str(PassCastle()))]
