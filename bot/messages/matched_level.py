"""What `level:match` tells its player: the level, and why."""

from bot.i18n.catalogue import Words
from portside.opponents.opponent import LADDER
from portside.tables.past_games import MatchedLevel


def explained(matched: MatchedLevel, say: Words) -> str:
    level = matched.level.number
    before = matched.before.number
    if matched.last is None:
        return say("match-first", level=level, levels=len(LADDER))
    why = say(f"match-why.{matched.last.outcome}", level=matched.last.level.number)
    change = "up" if level > before else "down" if level < before else "same"
    return say(f"match-level.{change}", why=why, level=level, before=before, levels=len(LADDER))
