from random import Random
from types import SimpleNamespace

DRAW_LOTS = (
    "bot.commands.tournaments",
    "portside.tables.lobby",
    "portside.tables.starting",
    "portside.tables.table",
    "portside.tournaments.service",
)


def fix_luck(monkeypatch, seed):
    for module in DRAW_LOTS:
        monkeypatch.setattr(f"{module}.secrets", seeded_secrets(seed))


def seeded_secrets(seed):
    """Stands in for the `secrets` module. Each use has dice of its own, so their order is free."""
    seats, deals, ids = (Random(f"{seed} {use}") for use in ("seats", "deals", "ids"))
    return SimpleNamespace(
        SystemRandom=lambda: seats,
        token_hex=lambda size: deals.randbytes(size).hex(),
        randbits=ids.getrandbits,
    )
