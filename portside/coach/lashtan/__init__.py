"""Lashtan Castle's coach."""
