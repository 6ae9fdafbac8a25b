"""The answer to what is not plain: the terms that stand, the guesses, and the other choices."""

from bot.games.lashtan.auctions import buttons, calls, text
from bot.i18n.catalogue import Words
from bot.messages.auction_presenter import Conversation
from bot.messages.message import Control, Message
from bot.messages.unclear import Unclear
from portside.games.lashtan import answers_owed
from portside.games.lashtan.actions import read
from portside.games.lashtan.state import View

GUESSES_ROW = -1  # No ship has this number.


def choices(conversation: Conversation[View], unclear: Unclear, say: Words) -> Message:
    seat = conversation.seat
    view, talk, _ = conversation.moments[-1]
    state = view.board
    guesses = [read(guess) for guess in unclear.guesses]
    subjects = answers_owed.subjects(state)
    guessed = {answers_owed.subject_of(guess) for guess in guesses}
    named = [
        each for each in subjects if each in guessed or answers_owed.name(each) == unclear.subject
    ]
    shown = named or calls.first_owed(state, talk, seat) or subjects[:1]

    controls: list[Control] = [
        buttons.button(state, seat, guess, say)._replace(row=GUESSES_ROW) for guess in guesses
    ]
    # Where the doubt is which ship was meant, the guesses are choice enough.
    if len(guessed) <= 1:
        for subject in shown:
            controls += buttons.for_subject(state, talk, seat, subject, say, guesses)
    if not guesses:
        controls += buttons.other_ships(seat, [s for s in state.lots if s not in shown], say)
    standing = [line for subject in shown for line in text.standing(state, subject, say)]
    return Message([say(f"auction-question.{'guess' if guesses else 'open'}"), *standing], controls)
