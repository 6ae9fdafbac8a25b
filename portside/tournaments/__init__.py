"""Tournaments: who plays whom, who stands where, and the service that runs them on tables."""
