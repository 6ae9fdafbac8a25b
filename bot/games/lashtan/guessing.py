"""Words that may be a sowing: whether they are plain enough to play, or what they may mean."""

import re
from contextlib import suppress

from bot.games.lashtan import parsing
from bot.games.lashtan.parsing import COUNTS, WORDS
from bot.i18n import talk
from bot.i18n.counts import COUNT
from bot.messages.unclear import Clarity
from portside.games.lashtan.actions import Sow
from portside.games.lashtan.choices import legal_actions
from portside.games.lashtan.goods import COLOURS, Colour, heap
from portside.games.lashtan.sowing import sow
from portside.games.lashtan.state import View
from portside.games.refusals import Refusal

_COLOURS = {colour.name.lower(): colour.value for colour in Colour}
_LETTERED = re.compile(r"\b[a-d] (?:to )?[1-3]\b")
_NUMBERED = re.compile(rf"(?<!{COUNT} )(?<!capture )\b[1-3]\b")


def clarity(text: str) -> Clarity:
    """A sowing in chat names its ship and a colour, since either alone may be a remark."""
    words = parsing.words_in(text)
    line = " ".join(words)
    rest = _LETTERED.sub("", line).split()
    colours = _colours(rest)
    is_lettered = bool(_LETTERED.search(line))
    has_ship = is_lettered or bool(_NUMBERED.search(line))
    others = [word for word in rest if not _colours([word])]
    is_understood = all(word in ("to", "capture", COUNT) or word.isdecimal() for word in others)
    if has_ship and colours and is_understood and not talk.hesitates(text):
        # "Take 2 red" and "3 red goods" may tell of goods, and name no ship.
        is_about_goods = words[0] == "capture" or talk.contains(text, f"{COUNTS}.counted")
        return Clarity.DOUBTFUL if is_about_goods and not is_lettered else Clarity.PLAIN
    if any(map(str.isdecimal, words)) and _colours(talk.mended(rest, WORDS)):
        return Clarity.DOUBTFUL
    is_half = (is_lettered or any(word in _COLOURS for word in words)) and not others
    return Clarity.DOUBTFUL if is_half and any(map(str.isalpha, text)) else Clarity.TALK


def guesses(view: View, text: str) -> list[str]:
    """The sowings that agree with the most of what was said, with the largest capture first."""
    words = parsing.words_in(text)
    if not _colours(_LETTERED.sub("", " ".join(words)).split()):
        words = talk.mended(words, WORDS)
    line = " ".join(words)
    numbers = _NUMBERED.findall(line)[:1]
    # Without a ship, "gg" is no order of goods.
    order = _colours([w for w in _LETTERED.sub("", line).split() if numbers or w in _COLOURS])
    sowings = [action for action in legal_actions(view) if isinstance(action, Sow)]
    with suppress(Refusal):
        whole = parsing.sowing(view, " ".join([*numbers, order]))
        is_legal = sowings and heap(whole.order) == view.board.ships[whole.ship]
        if is_legal and len(order) > 1:
            return [str(whole)]

    def agreement(sowing: Sow) -> int:
        return 2 * (sowing.ship.name[1] in numbers) + (sowing.order[-1] == order[-1:])

    def captured(sowing: Sow) -> int:
        return len(sow(view.board, sowing.ship, sowing.order)[1].captured)

    most = max(map(agreement, sowings), default=0)
    best = [sowing for sowing in sowings if most and agreement(sowing) == most]
    return [str(sowing) for sowing in sorted(best, key=captured, reverse=True)]


def _colours(words: list[str]) -> str:
    """The initials of the colours that these words name or spell."""
    spelled = (_COLOURS.get(word, word) for word in words)
    return "".join(initials for initials in spelled if set(initials) <= set(COLOURS))
