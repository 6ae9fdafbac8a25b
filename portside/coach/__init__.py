"""Learning from a game: chances of winning, reviews and puzzles."""
