"""Reading what people type, in any of our languages, letter cases, accents and digits."""

import re
import unicodedata
from functools import cache

from bot.i18n.catalogue import LANGUAGES, language
from portside.games.refusals import Refusal

MAX_LINE = 200

# Turkish dotless i, Arabic forms of Persian letters, and Persian punctuation.
_ALIKE = str.maketrans("ıيىكةە٪،؛−", "iییکهه%,;-", "ـ")
_TOKEN = re.compile(r"\d+|[^\W\d_]+|[^\s.:!?'\"`’‘“”«»()>→←]")


class TextTooLong(Refusal):
    limit: int


def fold(text: str) -> str:
    if len(text) > MAX_LINE:
        raise TextTooLong(MAX_LINE)
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_ALIKE)
    kept = (c for c in letters if unicodedata.category(c) not in ("Mn", "Cf"))
    return "".join(str(unicodedata.decimal(c, c)) for c in kept)


def tokens(text: str) -> list[str]:
    """Numbers, words and signs, whether or not spaces part them."""
    return _TOKEN.findall(fold(text))


@cache
def vocabulary(key: str) -> dict[str, str]:
    """Each language's words in a message's attributes, to the attribute that lists them."""
    return {
        word: meaning
        for code in LANGUAGES
        for meaning in language(code).bundle.get_message(key).attributes
        for word in fold(language(code).format(f"{key}.{meaning}")).split()
    }


def meanings(text: str, key: str) -> list[str]:
    """The tokens, with known words put into English and words that add nothing left out."""
    found = (vocabulary(key).get(token, token) for token in tokens(text))
    return [token for token in found if token != "filler"]


def matches(typed: str, key: str, *texts: str) -> bool:
    """Whether everything typed so far, in any language, begins a word of these texts."""
    known, words = vocabulary(key), {token for text in texts for token in tokens(text)}
    words |= {word for word, meaning in known.items() if meaning in words or meaning == "filler"}
    return all(any(word.startswith(token) for word in words) for token in tokens(typed))
