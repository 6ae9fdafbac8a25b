"""What a speaker had seen. Nobody is bound to terms or a ship that came while they typed."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise

from bot.games.lashtan.auctions.reader import subjects
from bot.games.lashtan.auctions.reader.clauses import Line
from bot.games.lashtan.auctions.reader.kinds import Kind
from bot.games.lashtan.auctions.reader.reading import Scene, Situation, Strength
from bot.messages.auction_presenter import Manner
from portside.games.lashtan.actions import Accept, Action, Agree, Ask, Bid, Offer, Take
from portside.games.lashtan.answers_owed import subject_of
from portside.games.lashtan.state import Phase

TOO_SOON = 2  # seconds, within which nobody has read new terms and answered them
TYPING = 15  # seconds, within which a line may have been begun before the terms changed
CONVERSATION = 120  # seconds, after which an overheard "deal" may be about pizza


def was_seen(action: Action, line: Line, situation: Situation) -> bool:
    """Whether the line means the same in every scene that the speaker may have had before them."""
    is_shown = situation.replied is not None and action in situation.replied.shown
    is_bare_deal = isinstance(action, Take | Accept | Agree) and not line.prices
    if is_bare_deal and situation.unsettled and not is_shown:
        return False  # It may answer a price that a friend has said, and has yet to confirm.
    for scene, ended in _overtaken(situation, TYPING + situation.behind):
        found = subjects.guesses(line, scene, situation)
        meant = [guess.action for guess in found if guess.strength >= Strength.LIKELY]
        same = [other for other in meant if subject_of(other) == subject_of(action)]
        if same != meant and not line.kinds & {Kind.SHIP, Kind.ALL} and not _is_only(situation):
            return False
        is_settled = ended >= max(TOO_SOON, situation.behind)
        # A command is given only for terms that exist, so it has seen the first that there were.
        is_settled |= situation.manner == Manner.COMMAND and not meant
        if not (is_shown or _has_same_terms(action, same, line, is_settled)):
            return False
    return True


def _is_only(situation: Situation) -> bool:
    """Whether the line replies to a message about one subject, and so can mean no other."""
    return situation.replied is not None and len(situation.replied.subjects) == 1


def is_timely(action: Action, line: Line, situation: Situation) -> bool:
    """An overheard closing word must reply to the terms, name its ship, or soon follow them."""
    is_offer = isinstance(action, Offer | Ask | Bid) and bool(line.prices)
    if situation.manner != Manner.OVERHEARD or situation.replied or is_offer or line.ships:
        return True
    latest = next(filter(partial(_calls_for, action, situation), reversed(situation.scenes)), None)
    return latest is not None and latest.age <= CONVERSATION


def _calls_for(action: Action, situation: Situation, scene: Scene) -> bool:
    """The scene is the auction's opening, or someone else's word on the action's subject."""
    return all(
        said.seat != situation.seat and subject_of(said.action) == subject_of(action)
        for said in scene.talk[-1:]
    )


def _overtaken(situation: Situation, within: float) -> Iterator[tuple[Scene, float]]:
    """The auction's scenes that someone else has lately ended, each with the seconds since."""
    for scene, following in pairwise(situation.scenes):
        by_speaker = bool(following.talk) and following.talk[-1].seat == situation.seat
        in_auction = scene.state.phase in (Phase.LEASE, Phase.CASTLE)
        if following.age < within and in_auction and not by_speaker:
            yield scene, following.age


def _has_same_terms(action: Action, same: Sequence[Action], line: Line, is_settled: bool) -> bool:
    """Terms that are new or better need only have stood long enough to be read."""
    if isinstance(action, Accept) and action.tenant in line.players:
        same = [
            other for other in same if isinstance(other, Accept) and other.tenant == action.tenant
        ]
    names_terms = bool(line.prices) and not isinstance(action, Accept | Agree)
    if names_terms or not isinstance(action, Take | Accept | Agree | Bid) or same[:1] == [action]:
        return True
    return is_settled and all(_is_no_worse(action, other) for other in same[:1])


def _is_no_worse(now: Action, before: Action) -> bool:
    match now, before:
        case Take(_, new), Take(_, old):
            return new.percent == old.percent and new.amount <= old.amount
        case Accept(_, tenant, new), Accept(_, earlier, old):
            return tenant == earlier and new.percent == old.percent and new.amount >= old.amount
        case Agree(new_amount, new_term), Agree(old_amount, old_term):
            return new_term == old_term and new_amount >= old_amount
    return False
