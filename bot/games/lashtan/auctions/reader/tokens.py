"""From a line's text to its words, signs and amounts, each with its kind."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from bot.games.lashtan.auctions.reader import amounts
from bot.games.lashtan.auctions.reader.kinds import HARMLESS, Kind, Token
from bot.games.lashtan.auctions.reader.lexicon import lexicon
from bot.games.lashtan.auctions.reader.names import Names, seat_letters
from bot.i18n.vocabulary import simplify
from portside.games.lashtan.ships import FLEET, SHIPS
from portside.games.seats import Seat

LONGEST_LINE = 300
LONGEST_PHRASE = 8  # words

_PIECE = re.compile(
    r"""(?P<mention><@!?\d+>)
    | (?P<emoji><a?:\w+:\d+>)
    | (?P<odd><[@\#][^\s>]*>|https?://\S+|\d+[.:,٫^]\d+(?:\ ?%)?|(?<![\w%])-\d+)
    | (?P<quote>["“”«»`]|~~|^>|(?<!\w)/s\b)
    | (?P<smile>(?<![^\W\d])[:;=]-?[)dp]+(?!\w)|<3|\^\^)
    | (?P<ratio>\d+\ ?/\ ?\d+|50[-\ ]50)
    | (?P<percent>%\d+|\d+\ ?%(?!\d))
    | (?P<number>\d+)
    | (?P<word>[^\W\d_]+(?:'[^\W\d_]+)?(?:\d+(?![\d%]))?)
    | (?P<asks>[?؟])
    | (?P<stop>[,.;!\n()]|\ -+\ )
    | (?P<sign>[^\s'*_@:|\U0001f3fb-\U0001f3ff-])""",
    re.VERBOSE,
)
_BY_FORM = {
    "emoji": Kind.EMOJI,
    "odd": Kind.UNKNOWN,
    "quote": Kind.REPORT,
    "smile": Kind.SMILE,
    "asks": Kind.QUESTION_MARK,
    "stop": Kind.STOP,
}
_UNKNOWN = Token(Kind.UNKNOWN)
_ARTICLE = Token(Kind.PLAYER, Seat.A), _UNKNOWN
_DIGITS = re.compile(r"\d+")
_WORD_AND_NUMBER = re.compile(r"(\D+)(\d+)")


def tokens(text: str, names: Names) -> list[Token]:
    if len(text) > LONGEST_LINE:
        return []
    found = list(_scan(simplify(text).strip(), names))
    # The first word of "a thief" is not the player in seat A.
    followed = zip_longest(found, found[1:])
    return amounts.joined([_UNKNOWN if pair == _ARTICLE else pair[0] for pair in followed])


def _scan(text: str, names: Names) -> Iterator[Token]:
    pieces = list(_PIECE.finditer(text))
    words = [piece[0].replace("'", "") for piece in pieces]
    place = 0
    while place < len(pieces):
        piece = pieces[place]
        phrase = lexicon().phrase(words[place : place + LONGEST_PHRASE])
        if phrase and phrase[1] > 1:
            yield phrase[0]
        elif piece.lastgroup == "word":
            follows_number = place > 0 and text[piece.start() - 1] in "0123456789%'"
            yield from _word(piece[0], phrase[0] if phrase else None, follows_number, names)
        elif piece.lastgroup == "sign":
            yield phrase[0] if phrase else Token(Kind.UNKNOWN if piece[0].isascii() else Kind.EMOJI)
        else:
            yield from _by_form(piece, names)
        place += phrase[1] if phrase else 1


def _by_form(piece: re.Match[str], names: Names) -> Sequence[Token]:
    numbers = [int(digits) for digits in _DIGITS.findall(piece[0])]
    match piece.lastgroup:
        case "mention":
            seat = names.mentioned(numbers[0])
            return [_UNKNOWN if seat is None else Token(Kind.PLAYER, seat)]
        case "ratio":
            return amounts.ratio(*numbers)
        case "percent":
            return [Token(Kind.PERCENTAGE, numbers[0])]
        case "number":
            return [Token(Kind.NUMBER, numbers[0])]
    return [Token(_BY_FORM[str(piece.lastgroup)])]


def _word(text: str, known: Token | None, follows_number: bool, names: Names) -> Sequence[Token]:
    word = text.replace("'", "")
    if follows_number and lexicon().is_ending(word) and not (known and known.kind in amounts.UNITS):
        return []
    if (parts := _WORD_AND_NUMBER.fullmatch(word)) and (found := _with_number(parts, names)):
        return found
    seat = names.spelled(word)
    if known and (seat is None or known.kind not in HARMLESS | {Kind.LINK}):
        # Someone may be called Deal, or Forty.
        return [known._replace(exact=seat is None)]
    if seat is None:
        seat = names.lettered(text.partition("'")[0])
    if seat is None:
        seat = names.near(word)
    if seat is not None:
        return [Token(Kind.PLAYER, seat)]
    return [lexicon().near(word) or _UNKNOWN]


def _with_number(parts: re.Match[str], names: Names) -> Sequence[Token]:
    """A ship such as "B3", or a word and a number with no space between them."""
    letters = parts[1]
    number = int(parts[2])
    owner = seat_letters().get(letters)
    if owner is not None and 1 <= number <= FLEET:
        return [Token(Kind.SHIP, SHIPS[owner * FLEET + number - 1])]
    if names.spelled(parts[0]) is None and (known := lexicon().phrase([letters])):
        return [known[0], Token(Kind.NUMBER, number)]
    return []
