"""How Lashtan Castle is shown, tapped, typed and taught."""
