"""What a computer says as it haggles: a line in its character, and its reason for refusing."""

from bot.i18n.catalogue import Words
from portside.games.auction_log import Said, Talk
from portside.games.lashtan.answers_owed import price_named, subject_of, subjects
from portside.games.lashtan.state import View
from portside.games.seats import Seat


def spoken(said: Said, say: Words) -> str:
    """The words in quotation marks, or nothing if the action came without a remark."""
    if (remark := said.remark) is None:
        return ""
    sentences = [say(f"character-{remark.character}.{remark.mood}-{remark.wording}")]
    if remark.reason:
        price = price_named(said)
        terms = {"amount": price.amount, "seasons": price.seasons} if price else {}
        sentences.append(say(f"character-reason.{remark.reason}", **terms))
    return say("character-says", words=" ".join(sentences))


def with_last_remark(line: str, seat: Seat, talk: Talk, say: Words) -> str:
    """The line that tells of the seat's latest action in this talk, and what it said then."""
    latest = next((said for said in reversed(talk) if said.seat == seat), None)
    return f"{line} {spoken(latest, say)}".rstrip() if latest else line


def closing_remark(after: View, said: Said, say: Words) -> str | None:
    """A computer's words as it settles a ship or the castle, since no call will show them."""
    if said.remark is None or subject_of(said.action) in subjects(after.board):
        return None
    return say("auction-quoted", seat=said.seat, words=spoken(said, say))
