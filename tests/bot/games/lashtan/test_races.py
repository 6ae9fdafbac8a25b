"""Raced against changes on several ships, "deal" and "no thanks" bind nobody to the unseen."""

from collections import Counter
from random import Random

from bot.games.lashtan.auctions import calls, hearing, next_steps
from bot.games.lashtan.auctions.reader.timing import TOO_SOON, TYPING
from bot.i18n.catalogue import Words, language
from bot.messages.auction_presenter import Conversation, Heard, Manner, Moment, Name, Quoted
from portside.games.auction_log import Said
from portside.games.lashtan import answers_owed, rules
from portside.games.lashtan.actions import Accept, Ask, Decline, Offer, PassShip, Take
from portside.games.lashtan.answers_owed import in_goods
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.state import View
from portside.games.seats import Seat
from tests.portside.games.auction_positions import ship_auction

ME = Seat.A
NAMES = (Name("Ada", 1), Name("Bo", 2), Name("Cy", 3))
SAY = Words(language("en"), names=tuple(name.shown for name in NAMES))
START = ship_auction(20, 20, 20)  # A3, B3 and C3


def haggle(dice, moments, seats, actions):
    """Each moment's age is here the time at which it came about."""
    for _ in range(actions):
        (_, state), talk, time = moments[-1]
        seat = dice.choice(seats)
        options = legal_actions(View(seat, state))
        weights = [3 if isinstance(option, Ask | Offer) else 4 for option in options]
        [action] = dice.choices(options, weights)
        after, _ = rules.apply(state, seat, action)
        if after.lots:
            time += dice.choice([0.2, 1, 4, 30]) if ME in seats else dice.uniform(0.1, 4)
            moments.append(Moment(View(ME, after), (*talk, Said(seat, action)), time))


def at(moments, now):
    return Conversation(ME, NAMES, [m._replace(age=now - m.age) for m in moments if m.age <= now])


def deals(moment):
    return [action for action in legal_actions(moment.view) if isinstance(action, Take | Accept)]


def races(count):
    """What each line did, when it was begun, the last moment seen, and the ships it was for."""
    for seed in range(count):
        dice = Random(seed)
        moments = [Moment(View(ME, START), (), 0)]
        haggle(dice, moments, list(START.seats), dice.randint(2, 8))
        begun = moments[-1]
        looked = begun.age + dice.choice([3, 40])
        moments.append(begun._replace(age=looked))
        haggle(dice, moments, [Seat.B, Seat.C], dice.randint(0, 3))
        moments.remove(begun._replace(age=looked))
        sent = min(max(moments[-1].age, looked) + dice.uniform(0, 3), looked + TYPING)

        state = begun.view.board
        awaited = [s for s in state.lots if ME in answers_owed.owed_on(state, s, begun.talk)]
        owes = calls.first_owed(begun.view.board, begun.talk, ME)
        for text in ("deal", "no thanks"):
            ways = [Heard(text), Heard(text, Manner.OVERHEARD)]
            if owes:
                message = calls.call(at(moments, looked), SAY).message
                codes = [control.code for control in message.controls] * dice.randint(0, 1)
                quoted = Quoted("\n".join(message.lines), codes)
                ways.append(Heard(text, quoted=quoted, behind=sent - begun.age))
            for heard in ways:
                seen = begun if heard.quoted else at(moments, sent - TOO_SOON).moments[-1]
                for action in (hearing.read(at(moments, sent), heard) or ((), ()))[0]:
                    if next_steps.is_legal(moments[-1].view.board, ME, action):
                        raced = len(moments[-1].talk) > len(begun.talk)
                        yield seed, action, begun, seen, owes if heard.quoted else awaited, raced


def test_nobody_is_bound_to_what_they_did_not_see():
    acted = Counter()
    for seed, action, begun, seen, awaited, raced in races(1500):
        acted[type(action), raced] += 1
        assert not isinstance(action, Decline), seed
        if isinstance(action, PassShip):
            others = [ship for ship in awaited if ship.owner != ME]
            assert not others or action.ship in others, seed
            continue
        assert action in deals(seen), seed
        if meant := [deal for deal in deals(begun) if deal.ship in awaited]:
            assert {deal.ship for deal in meant} == {action.ship}, seed
            sign = 1 if isinstance(action, Accept) else -1
            rents = [sign * in_goods(deal.rent) for deal in meant]
            assert sign * in_goods(action.rent) >= min(rents), seed
    assert all(acted[kind, raced] >= 5 for kind in (Take, Accept, PassShip) for raced in (0, 1)), (
        acted
    )
