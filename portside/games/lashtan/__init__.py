"""Lashtan Castle: traders sow goods from ship to ship, and lease empty ships and the castle."""
