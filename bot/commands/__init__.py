"""Slash commands and the controls that do the same, one module for each feature."""
