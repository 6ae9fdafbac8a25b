"""How the auctions of ships and of the castle are told, tapped and typed."""
