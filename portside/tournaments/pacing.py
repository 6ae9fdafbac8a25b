"""How fast a round's tables can be opened."""

TABLES_AT_ONCE = 4
REST_SECONDS = 5  # Discord lets a channel have about a message a second.
THREADS_IN_A_WINDOW = 50  # Discord does not publish this limit, so it serves only for estimates.
WINDOW_SECONDS = 300


def seconds_to_open(tables: int) -> int:
    """The seconds from opening the first of so many tables to opening the last."""
    windows, in_last = divmod(max(tables - 1, 0), THREADS_IN_A_WINDOW)
    return windows * WINDOW_SECONDS + in_last // TABLES_AT_ONCE * REST_SECONDS
