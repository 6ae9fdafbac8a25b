"""One person's call: what has been said on the ships that await them, and their own few buttons."""

from collections.abc import Sequence

from bot.games.lashtan.auctions import buttons, last_words, parsing
from bot.i18n.catalogue import Words
from bot.messages.auction_presenter import Call, Conversation
from bot.messages.message import Button, Control, Message
from portside.games.auction_log import OPENING, Talk
from portside.games.lashtan import answers_owed
from portside.games.lashtan.answers_owed import Subject, subject_of
from portside.games.lashtan.state import State, View
from portside.games.seats import Seat

FIT_ON_A_PHONE = 2  # With more ships open than this, a call puts them one at a time.
MOST_FULL_LINES = 6  # More fit on a phone only without the offers' worth and remarks.
# A channel takes about five messages in five seconds. With more ships open than this, a rival's
# offer brings no new call, and one's own answer brings the next ship in the same message.
CROWDED = 4


def call(conversation: Conversation[View], say: Words) -> Call:
    seat = conversation.seat
    view, talk, _ = conversation.moments[-1]
    shown = first_owed(view.board, talk, seat)
    answers = _last_calling(view.board, talk, seat, shown)

    # It is drawn as things stood then, or after the seat's own answer since.
    drawn = max([answers, *(place for place, said in enumerate(talk) if said.seat == seat)])
    view, talk, _ = conversation.moments[drawn - len(talk)]
    state = view.board
    lines = last_words.own_elsewhere(state, talk, seat, shown, say)
    controls: list[Control] = []
    brief = len(shown) * len(state.seats) > MOST_FULL_LINES
    for subject in shown:
        lines += last_words.on(state, talk, seat, subject, say, brief)
        controls += buttons.for_subject(state, talk, seat, subject, say)
    if len(state.lots) > FIT_ON_A_PHONE:
        controls += _for_the_rest(view, talk, seat, shown, say)
    return Call(Message(lines, controls), answers)


def first_owed(state: State, talk: Talk, seat: Seat) -> list[Subject]:
    """One's own ships come last, by when the offers for them are in."""
    subjects = answers_owed.subjects(state)
    owed = [subject for subject in subjects if seat in answers_owed.owed_on(state, subject, talk)]
    if len(subjects) <= FIT_ON_A_PHONE:
        return owed
    return sorted(owed, key=lambda ship: ship is not None and ship.owner == seat)[:1]


def _last_calling(state: State, talk: Talk, seat: Seat, shown: Sequence[Subject]) -> int:
    """The place in the talk of the last action that puts something new before the seat."""
    still_open = answers_owed.subjects(state)
    is_crowded = len(still_open) > CROWDED
    places = [answers_owed.owed_on(state, subject, talk)[seat] for subject in shown]
    for place, said in enumerate(talk):
        subject = subject_of(said.action)
        if said.seat == seat:
            matters = not is_crowded
        elif subject in shown:
            matters = not is_crowded or (subject is not None and subject.owner == seat)
        else:
            matters = subject not in still_open
        if matters:
            places.append(place)
    return max(places, default=OPENING)


def _for_the_rest(
    view: View, talk: Talk, seat: Seat, shown: Sequence[Subject], say: Words
) -> list[Control]:
    others = [ship for ship in view.board.lots if ship not in shown]
    found: list[Control] = [*buttons.other_ships(seat, others, say)]
    awaiting = [
        answer
        for answer in parsing.answers_for_the_rest(view)
        if seat in answers_owed.owed_on(view.board, subject_of(answer), talk)
    ]
    if len(awaiting) > 1:
        found.append(
            Button(say("lashtan-button-pass-all"), buttons.code(seat, buttons.PASS_ON_THE_REST))
        )
    return found
