"""Every feature's commands and controls."""

from collections.abc import Iterable

from bot.commands import (
    challenges,
    chat,
    haggling,
    holiday,
    leaderboard,
    learning,
    lobbies,
    lookup,
    moves,
    play,
    probe,
    puzzles,
    reviews,
    seats,
    settings,
    stats,
    status,
    table_list,
    tournament_officials,
    tournaments,
    voiding,
    way_in,
)
from bot.framework.routes import Routes, Slash
from bot.services import Services

FEATURES = (
    play.routes,
    challenges.routes,
    lobbies.routes,
    moves.routes,
    chat.routes,
    haggling.routes,
    lookup.routes,
    way_in.routes,
    learning.routes,
    reviews.routes,
    puzzles.routes,
    seats.routes,
    holiday.routes,
    table_list.routes,
    stats.routes,
    voiding.routes,
    leaderboard.routes,
    tournaments.routes,
    tournament_officials.routes,
    settings.routes,
    status.routes,
    probe.routes,
)


def slash_commands(services: Services, features: Iterable[Routes]) -> list[Slash]:
    """Some commands are built here, since their options depend on which games there are."""
    return [
        *(play.play_command(game) for game in services.tables.games.values()),
        tournaments.create_command(services.tables.games.values()),
        learning.rules_command(services.presenters),
        puzzles.puzzle_command(services.coach.coaches),
        *(slash for routes in features for slash in routes.commands),
    ]
