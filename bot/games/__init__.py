"""How each game is shown, tapped, typed and taught."""
