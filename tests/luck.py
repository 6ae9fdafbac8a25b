from random import Random
from types import SimpleNamespace


def seeded_secrets(seed):
    """Stands in for the `secrets` module. Each use has dice of its own, so their order is free."""
    seats, deals, ids = (Random(f"{seed} {use}") for use in ("seats", "deals", "ids"))
    return SimpleNamespace(
        SystemRandom=lambda: seats,
        token_hex=lambda size: deals.randbytes(size).hex(),
        randbits=ids.getrandbits,
    )
