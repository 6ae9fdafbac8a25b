"""How Cartagena is shown, tapped, typed and taught."""
