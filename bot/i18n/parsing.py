"""Reading what people type, in any of our languages, letter cases, accents and digits."""

import re
from collections.abc import Callable, Sequence

from bot.i18n.catalogue import LANGUAGES
from bot.i18n.vocabulary import Vocabulary, simplify, vocabulary
from portside.games.refusals import Refusal

MAX_LINE = 200
LONGEST_PHRASE = 3  # A phrase has at most this many tokens, as "twenty-one" has.

_ARROW = re.compile(r"[-=]*>|[→←⟶⇒➡⬅➔➜]")
_CUSTOM_EMOJI = re.compile(r"<:(\w+):\d+>")
_TOKEN = re.compile(r"\d+|[^\W\d_]+|[^\s.:!?؟'\"`“”«»()*_]")
# Letters that follow a number or an apostrophe directly may be a suffix, as in 9'dan or 9dan.
_ATTACHED = re.compile(r"(?:(?<=\w)'|(?<=\d))([^\W\d_]+)\b")
_POSTPOSITION = "↤"  # This sign stands for a suffix that means "to".


class TextTooLong(Refusal):
    limit: int


def fold(text: str) -> str:
    if len(text) > MAX_LINE:
        raise TextTooLong(MAX_LINE)
    return _ARROW.sub("→", _CUSTOM_EMOJI.sub(r" \1 ", simplify(text)))


def tokens(text: str) -> list[str]:
    """Numbers, words and signs, whether or not spaces part them."""
    return _TOKEN.findall(fold(text))


def meanings(text: str, *keys: str) -> list[str]:
    """The tokens, with number words as digits and other known words in English.

    Each key names a message whose attributes list words for a meaning. Fillers and suffixes are
    left out. An arrow, or a suffix that means "to", becomes "to" if that is one of the meanings.
    """
    languages = [vocabulary(code, keys) for code in LANGUAGES]
    words = _TOKEN.findall(_ATTACHED.sub(lambda found: _detach(found, languages), fold(text)))
    # "On" is ten in Turkish, and "ten" a suffix, so the line's own language is asked first.
    languages.sort(key=lambda known: _familiarity(known, words), reverse=True)
    found: list[str] = []
    while words:
        meaning, is_target, used = _first_phrase(words, languages)
        del words[:used]
        if meaning == _POSTPOSITION:
            found.insert(-1, "to")
        else:
            found += ["to"] * is_target + ["to" if meaning == "→" else meaning]
    unwanted = {"filler"} | ({"to"} - set(languages[0].meanings.values()))
    return [meaning for meaning in found if meaning not in unwanted]


def matcher(typed: str, key: str) -> Callable[[str], bool]:
    """A test of whether all that is typed so far, in any language, begins words of a text."""
    known = [item for code in LANGUAGES for item in vocabulary(code, (key,)).meanings.items()]
    # A reading pairs each typed token with the meanings of the known words that begin with it.
    readings = [
        [(token, {meant for word, meant in known if word.startswith(token)}) for token in reading]
        for reading in (tokens(typed), meanings(typed, key))
    ]

    def matches(text: str) -> bool:
        words = {"filler", "to", *tokens(text)}
        return any(
            all(words & meant or any(w.startswith(token) for w in words) for token, meant in each)
            for each in readings
        )

    return matches


def _detach(found: re.Match[str], languages: Sequence[Vocabulary]) -> str:
    for known in languages:
        if suffix := known.suffixes.fullmatch(found[1]):
            return f" {_POSTPOSITION} " if suffix[1] else " "
    return found[0]


def _familiarity(known: Vocabulary, words: Sequence[str]) -> tuple[int, int]:
    """How many of the words a language has and, to settle a tie, how many as numbers."""
    found = [read[0] for word in words if (read := known.read(word, 2))]
    return len(found), sum(meaning.isdecimal() for meaning in found)


def _first_phrase(words: Sequence[str], languages: Sequence[Vocabulary]) -> tuple[str, bool, int]:
    """The meaning of the longest known phrase, whether it is a target, and its length in tokens."""
    for used in range(min(LONGEST_PHRASE, len(words)), 0, -1):
        parts = [word for word in words[:used] if word != "-"]
        # A lone Latin letter is a seat or a colour, and never part of a phrase.
        if used > 1 and ("-" in (words[0], words[used - 1]) or any(map(_is_letter, parts))):
            continue
        phrase = "".join(parts)
        # A whole word in any language comes before a stem, which must reach into the last token.
        for shortest in (len(phrase), max(2, len(phrase) - len(words[used - 1]) + 1)):
            for known in languages:
                if read := known.read(phrase, shortest):
                    return *read, used
    return words[0], False, 1


def _is_letter(word: str) -> bool:
    return len(word) == 1 and word.isascii()
