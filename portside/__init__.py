"""The engine: rules, computer players and tables. It knows nothing of Discord or pictures."""
