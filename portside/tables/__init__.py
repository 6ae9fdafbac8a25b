"""Lobbies, seats, clocks, undo and results. Every change goes through `service`."""
