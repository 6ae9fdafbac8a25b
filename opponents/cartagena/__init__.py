"""Cartagena's computer player."""
