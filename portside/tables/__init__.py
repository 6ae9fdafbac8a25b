"""Lobbies, seats, clocks and undo: one path for every action. Knows nothing of Discord."""
