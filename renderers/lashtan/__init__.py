"""Lashtan Castle's pictures."""
