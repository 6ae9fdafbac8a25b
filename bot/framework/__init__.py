"""How a command or a click reaches its handler, and what the handler is given."""
