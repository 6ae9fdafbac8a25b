"""Cartagena: pirates race from the fortress, through a tunnel, to a boat."""
