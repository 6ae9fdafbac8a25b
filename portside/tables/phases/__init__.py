"""A game is played in turns or in auctions. Each is a `Phase`, and `current.phase_of` picks."""
