"""Any one turn, with its grade and the chart's chances before and after it."""

from bot.i18n.text import last_that_fit
from bot.messages.history import page_turns
from bot.messages.message import Control, Message
from bot.messages.review.reviewed import Reviewed
from portside.coach.coach import NOTICEABLE

STORY_LENGTH = 700  # A turn's story is kept this short to leave room for a text board.


def step(reviewed: Reviewed, number: int) -> Message:
    table_view, turns, review, *_ = reviewed
    say = table_view.say_for(turns[number].last)
    played = reviewed.played(number)
    story = [line.text for line in played.presenter.tell(played.events, say)]
    before, after = review.chances[number : number + 2]
    chances = [
        say(
            "review-chance",
            letter=say.piece_of(seat),
            before=round(100 * before[seat]),
            after=round(100 * after[seat]),
        )
        for seat in table_view.table.seats
    ]
    lines = [
        f"{reviewed.heading(number)} · {reviewed.graded(number)}",
        *last_that_fit(story, STORY_LENGTH),
        say("review-chances", chances=chances),
    ]
    return reviewed.showing([played], lines, _controls(reviewed, number))


def _controls(reviewed: Reviewed, number: int) -> list[Control]:
    table_view, turns, review, seat, *_ = reviewed
    jumps = []
    own = review.own(seat, reviewed.played_by_others())
    for name, page, targets in (
        ("next-own-turn", "own-step", own),
        ("next-slip", "costly-step", reviewed.costly()),
    ):
        later = [target for target in targets if target > number]
        jumps += [reviewed.button(name, page, target) for target in later[:1]]

    more = []
    if review.verdicts[number].loss >= NOTICEABLE:
        more.append(reviewed.button("see-why", "slip", number, main=True))
    if table_view.presenter.game.waiting_for(reviewed.played(number).state):
        more.append(reviewed.button("play-on-here", "play-from", turns[number].last))
    return [
        *page_turns(reviewed.say, number, len(turns), "step", table_view.table.id, int(seat)),
        *(each._replace(row=1) for each in jumps),
        *(each._replace(row=2) for each in (*more, reviewed.home())),
    ]
