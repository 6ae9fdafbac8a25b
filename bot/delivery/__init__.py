"""Getting messages to Discord, and keeping each channel up with its table."""
