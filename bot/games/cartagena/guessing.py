"""Words that may be a move: whether they are plain enough to play, and else what they may mean."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from bot.games.cartagena import parsing
from bot.games.cartagena.parsing import WORDS, Move, Phrase
from bot.games.cartagena.text import label, outline
from bot.i18n import talk
from bot.i18n.catalogue import Words
from bot.i18n.parsing import meanings
from bot.messages.unclear import Clarity
from portside.games.cartagena.actions import Action, End
from portside.games.cartagena.game import CARTAGENA
from portside.games.cartagena.view import View, landing, legal_actions
from portside.games.refusals import Refusal

BETWEEN = ", "


def clarity(text: str) -> Clarity:
    """A move in chat names its pirate's space, since "back" and "💀" are also said for fun."""
    if talk.is_only(text, "cartagena-talk-typed.ending"):
        return Clarity.DOUBTFUL if talk.hesitates(text) else Clarity.PLAIN
    if talk.contains(text, "cartagena-talk-typed.away"):
        return Clarity.TALK
    words = parsing.words_in(text)
    is_understood = all(map(parsing.is_known, words))
    moves = [phrase for phrase in _loosely(words) if phrase.kind != "end"]
    if not moves:
        return Clarity.TALK
    if is_understood and all(_is_whole(move, text) for move in moves):
        return Clarity.DOUBTFUL if talk.hesitates(text) else Clarity.PLAIN
    has_number = any(word.isdecimal() for word in words)
    names_move = any(move.kind or move.target is not None for move in moves)
    if has_number and (names_move or is_understood):
        return Clarity.DOUBTFUL
    names_card = any(move.kind not in (None, "back") for move in moves)
    is_in_words = any(map(str.isalpha, text))
    return Clarity.DOUBTFUL if names_card and is_understood and is_in_words else Clarity.TALK


def guesses(view: View, text: str) -> list[str]:
    """Lines of moves that can be made now, the likeliest first."""
    lines = (line for line in _readings(view, text) if _can_be_played(view, line))
    return list(dict.fromkeys(BETWEEN.join(map(str, line)) for line in lines))


def tapped(view: View, code: str, fields: Mapping[str, str]) -> list[Action]:
    """A guess's button may hold several moves."""
    return [CARTAGENA.read(action) for action in code.split(BETWEEN)]


def caption(view: View, code: str, say: Words) -> str:
    actions = tapped(view, code, {})
    labels = []
    for action in actions:
        is_alone = len(actions) == 1
        if is_alone or isinstance(action, End):
            labels.append(label(view, action, say))
        else:
            labels.append(outline(view, action, say))
        view = parsing.after(view, action)
    return say.listing(labels)


def _is_whole(move: Phrase, text: str) -> bool:
    """Two numbers and a dash may be a score."""
    has_target = move.target is not None and "to" in meanings(text, WORDS)
    return move.origin is not None and (move.kind is not None or has_target)


def _loosely(words: Sequence[str]) -> list[Phrase]:
    """Slips are mended, and whatever is still unknown is passed over."""
    return parsing.phrases_of(talk.mended(words, WORDS))


def _readings(view: View, text: str) -> Iterator[Sequence[Action]]:
    line = _loosely(parsing.words_in(text))
    if not line:
        if "draw" in meanings(text, WORDS):
            yield from _longest_first(view, parsing.runs(view, Phrase("back")))
        return
    with suppress(Refusal):
        whole = parsing.read(view, line)
        if _can_be_played(view, whole):
            yield whole
            return

    # The moves that are clear stay, and the first that is not is guessed at.
    clear: list[Action] = []
    for phrase in line:
        try:
            actions = parsing.read(view, [phrase])
        except Refusal:
            break
        if not _can_be_played(view, actions):
            break
        clear += actions
        for action in actions:
            view = parsing.after(view, action)
    for run in _near(view, phrase):
        yield [*clear, *run]


def _near(view: View, phrase: Phrase) -> list[list[Move]]:
    """What fits the phrase or, failing that, the most of it."""
    kind = phrase.kind
    as_space = []
    if kind and phrase.times > 1 and phrase.origin is None:
        as_space = parsing.runs(view, Phrase(kind, origin=phrase.times))
    looser = [
        phrase if kind else phrase._replace(times=1),
        Phrase(kind, phrase.origin),
        Phrase(kind, target=phrase.origin),
        Phrase(kind),
        Phrase(origin=phrase.origin),
    ]
    fits = (parsing.runs(view, each) for each in looser if each != Phrase())
    best = _longest_first(view, next(filter(None, fits), []))
    return [*best[:2], *as_space, *best[2:]]


def _longest_first(view: View, runs: Sequence[list[Move]]) -> list[list[Move]]:
    """Of several orders that lead to the same spaces, one is enough."""
    by_outcome: dict[object, tuple[int, list[Move]]] = {}
    for run in runs:
        now = view
        gain = 0
        for move in run:
            gain += landing(now, move)[0] - move.space
            now = parsing.after(now, move)
        by_outcome.setdefault((now.pirates, now.hands), (gain, run))
    return [run for _, run in sorted(by_outcome.values(), key=lambda each: -each[0])]


def _can_be_played(view: View, line: Sequence[Action]) -> bool:
    for action in line:
        if action not in legal_actions(view):
            return False
        view = parsing.after(view, action)
    return True
