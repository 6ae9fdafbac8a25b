"""What a tournament says: its sign-up, its standings, and the lines for its tables."""
