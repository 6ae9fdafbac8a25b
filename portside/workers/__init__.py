"""Other processes, for search and drawing: in threads they would starve the event loop."""
