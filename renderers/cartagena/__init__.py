"""Cartagena's pictures."""
