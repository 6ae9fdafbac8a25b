"""Every feature's commands and controls."""

from bot.commands import (
    auctions,
    leaderboard,
    learning,
    lobbies,
    lookup,
    moves,
    plain_words,
    play,
    puzzles,
    reviews,
    seats,
    settings,
    stats,
    table_list,
    tournaments,
)
from bot.framework.routes import Slash
from bot.services import Services

FEATURES = (
    play.routes,
    lobbies.routes,
    moves.routes,
    auctions.routes,
    plain_words.routes,
    lookup.routes,
    learning.routes,
    reviews.routes,
    puzzles.routes,
    seats.routes,
    table_list.routes,
    stats.routes,
    leaderboard.routes,
    tournaments.routes,
    settings.routes,
)


def slash_commands(services: Services) -> list[Slash]:
    """The options of the first ones depend on which games there are."""
    return [
        *(play.play_command(game) for game in services.tables.games.values()),
        tournaments.create_command(services.tables.games.values()),
        learning.rules_command(services.presenters),
        puzzles.puzzle_command(services.coach.coaches),
        *(slash for routes in FEATURES for slash in routes.commands),
    ]
