"""Cartagena's coach."""
